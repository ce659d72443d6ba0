"""The answers to "Why can't I take the pile?" and "Why can't I go out?"."""

from canasta.engine.going_out.explaining import why_no_way_out
from canasta.engine.taking import NO_TOUCH, legal_takes, why_no_take
from canasta.engine.view import View
from canasta.text import Text, t


def explain(view: View, about: str) -> Text:
    if view.to_act is None:
        return t("The round is over.")
    if about != "pile":
        return why_no_way_out(view)
    if view.rules.pile.taken == "never":
        return NO_TOUCH
    if view.to_act != view.seat or view.turn.phase != "draw":
        return t("The pile is taken at the start of your turn, in place of a draw.")
    return t("You can! Tap the pile.") if any(legal_takes(view)) else why_no_take(view).text
