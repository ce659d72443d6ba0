"""Cutting the deck by eye."""

from random import Random
from typing import Final

from canasta.engine.deal import deck_of
from canasta.engine.moves import Move
from canasta.engine.options import Rules

_SHAKE: Final = 2.0  # the standard deviation in cards: a perfect aim is exact about one time in five


def cut_near(rules: Rules, aim: float, chance: Random) -> Move:
    count = round(chance.gauss(aim, _SHAKE))
    return Move("cut", argument=str(min(max(count, 1), len(deck_of(rules)) - 1)))
