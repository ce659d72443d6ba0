"""League nights: entrants, pairings, their tables and results."""
