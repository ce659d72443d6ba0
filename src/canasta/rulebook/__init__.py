"""The rule files: loading them, and checking their options."""
