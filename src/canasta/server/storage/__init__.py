"""The database. Memory is only a cache of it."""
