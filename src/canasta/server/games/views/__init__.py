"""A game as its players and watchers are shown it."""
