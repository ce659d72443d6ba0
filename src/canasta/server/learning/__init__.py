"""The list of courses, and the reference."""
