"""What a bot gives: one move, and the reason for it."""

from typing import NamedTuple

from canasta.engine.moves import Move
from canasta.text import Text


class Advice(NamedTuple):
    move: Move
    reason: Text  # addressed to the player, and naming no hidden card
    goes_out: bool = False  # the move is a step in going out, or asks to
