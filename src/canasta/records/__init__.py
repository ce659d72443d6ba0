"""Games as logs of deals and moves, and their notation."""
