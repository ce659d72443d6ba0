"""What the seat to act can do, so that the client needs no rules."""

from canasta.engine.judge import refusal_of, way_out
from canasta.engine.moves import ASK, DRAW, PASS
from canasta.engine.taking import legal_takes, why_no_take
from canasta.engine.view import View
from canasta.server.protocol.game import Offers, TakeOffer


def offers_for(view: View, *, undo: bool, hint: bool) -> Offers:
    if view.turn.phase == "answer":
        return Offers(answer=True, hint=hint)
    if view.turn.phase == "play":
        go_out = way_out(view) is not None
        return Offers(go_out=go_out, ask=go_out and refusal_of(view, ASK) is None, undo=undo, hint=hint)
    takes = [
        TakeOffer(
            move=str(move), groups=[[str(card) for card in group.cards] for group in move.groups] or [[]]
        )
        for move in legal_takes(view)
    ]
    return Offers(
        draw=refusal_of(view, DRAW) is None,
        takes=tuple(takes),
        why_no_take=None if takes else why_no_take(view).message,
        can_pass=refusal_of(view, PASS) is None,
        hint=hint,
    )
