"""Computer players. Each sees only a seat's view, keeps no state, and says why it moves."""
