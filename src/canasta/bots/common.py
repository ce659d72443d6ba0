"""The moves that the rules leave no choice about, and small helpers for building moves."""

from collections.abc import Sequence

from canasta.bots.advice import Advice
from canasta.engine.cards import Card, Rank
from canasta.engine.judge import refusal_of, way_out
from canasta.engine.moves import DRAW, PASS, Group, Move
from canasta.engine.view import View


def is_legal(view: View, move: Move) -> bool:
    return refusal_of(view, move) is None


def draw_or_pass(view: View) -> Move:
    return DRAW if view.stock_size else PASS


def meld_move(rank: Rank, cards: Sequence[Card]) -> Move:
    """Lay cards on the meld of a rank, naming it if they are all wild."""
    named = rank if all(card.is_wild for card in cards) else None
    return Move("meld", (Group(tuple(cards), named),))


def forced_way_out(view: View) -> Advice | None:
    """The next step out, for a player in mid-turn who may no longer stay in."""
    if not view.turn.permission and len(view.hand) > 1:
        return None
    moves = way_out(view)
    assert moves, "the engine allows only moves after which the turn can be finished"
    if view.turn.permission:
        return Advice(moves[0], "Your partner said yes, so go out now.")
    return Advice(moves[0], "This is your last card. Play it and go out.")
