"""What binds a seat to go out in this turn: melds that are legal no other way, or its partner's yes."""

from canasta.engine.cards import THREE
from canasta.engine.melds import Melds
from canasta.engine.moves import IllegalMove
from canasta.engine.opening import minimum_may_be_waived, opening_fault
from canasta.engine.shapes import CANASTA_SIZE, OUT_WITH_BLACK_THREES
from canasta.engine.view import View
from canasta.text import t


def only_going_out(view: View, melds: Melds) -> IllegalMove | None:
    """Why these melds are legal only as a step in going out."""
    rules = view.rules
    for meld in melds:
        if meld.rank == THREE and rules.threes.black_melded == "going-out":
            return IllegalMove("black-threes", OUT_WITH_BLACK_THREES)
        if meld.is_sequence and rules.melds.sequences == "natural" and len(meld.cards) > CANASTA_SIZE:
            return IllegalMove("meld-full", t("A sequence passes seven cards only as you go out."))
    return None


def is_bound_to_go_out(view: View) -> bool:
    """Whether this turn's melds were legal only as steps in going out."""
    if only_going_out(view, view.melds):
        return True
    if view.turn.before or not view.melds or not minimum_may_be_waived(view):
        return False
    fault = opening_fault(view.with_own(view.own._replace(melds=())), view.melds)
    return fault is not None and fault.rule == "opening-minimum"


def must_go_out() -> IllegalMove:
    return IllegalMove("partner-said-yes", t("Your partner said yes, so you must go out in this turn."))
