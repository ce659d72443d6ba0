"""A game's stored log, its result, and what each seat is shown of it."""
