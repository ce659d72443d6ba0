"""The score pad: the engine's scoring, for a game played with real cards."""
