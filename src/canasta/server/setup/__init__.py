"""Choosing a game: rule sets, house rules and rule files."""
