"""Canasta for programs. The names here are public and stay; every submodule is private."""

from canasta.api import Advice, Game, View, advise, read_game
from canasta.engine.moves import IllegalMove
from canasta.engine.options import Rules
from canasta.records.notation import NotationError
from canasta.rulebook.errors import RulesError
from canasta.rulebook.loading import load_rules

__all__ = [
    "Advice",
    "Game",
    "IllegalMove",
    "NotationError",
    "Rules",
    "RulesError",
    "View",
    "advise",
    "load_rules",
    "read_game",
]
