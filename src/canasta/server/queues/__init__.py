"""Slow work, which waits its turn and tells its asker how far it has got."""
