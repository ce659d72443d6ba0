"""What is said to a player, as values. They become words only for a reader, in that reader's language."""

from canasta.text.message import BLANK, Text, catalogued, either, joined, listed, t, tn, tp, verbatim

__all__ = ["BLANK", "Text", "catalogued", "either", "joined", "listed", "t", "tn", "tp", "verbatim"]
