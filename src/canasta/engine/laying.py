"""Judging the moves that put cards on the table: the melds, the opening, and what is left in the hand."""

from collections.abc import Sequence

from canasta.engine.cards import THREE, Card, Cards, counted, points
from canasta.engine.melds import Melds, lay_legally, rank_of
from canasta.engine.moves import Group, IllegalMove
from canasta.engine.solver import can_go_out
from canasta.engine.view import View, canastas_needed


def hand_without(view: View, cards: Sequence[Card]) -> Cards:
    left = list(view.hand)
    for card in cards:
        try:
            left.remove(card)
        except ValueError:
            which = "other " if card in view.hand else ""
            raise IllegalMove("card-not-held", f"You hold no {which}{card.label}.") from None
    return tuple(left)


def check_laying(view: View, groups: Sequence[Group], hand_after: Cards) -> None:
    melds = lay_legally(view.rules.melds, view.melds, groups)
    if len(hand_after) > 1 and any(rank_of(group) == THREE for group in groups):
        raise IllegalMove("black-threes", "Black threes are melded only as you go out.")
    if needed := view.minimum:
        laid = sum(points(group.cards) for group in groups)
        if laid < needed:
            raise IllegalMove("opening-minimum", f"Your opening is {laid}; you need {needed}.")
    _check_turn_can_end(view, melds, hand_after)


def _check_turn_can_end(view: View, melds: Melds, hand: Cards) -> None:
    permission = view.turn.permission
    if len(hand) >= 2 and not permission:
        return
    if permission is False:
        raise IllegalMove(
            "partner-said-no", "Your partner said no, so keep two cards: one to discard, one to hold."
        )
    if can_go_out(view.rules, melds, hand):
        return
    if permission:
        raise must_go_out()
    raise IllegalMove(
        "turn-cannot-end", f"{lacks_canastas(view, melds)} Keep two cards: one to discard, one to hold."
    )


def must_go_out() -> IllegalMove:
    return IllegalMove("partner-said-yes", "Your partner said yes, so you must go out in this turn.")


def lacks_canastas(view: View, melds: Melds) -> str:
    missing = canastas_needed(view.rules, melds)
    wanted = "a canasta" if view.rules.going_out.canastas == 1 else counted(missing, "more canasta")
    return f"Your side needs {wanted} before you can go out."
