"""Finished rounds: replays, records and reviews."""
