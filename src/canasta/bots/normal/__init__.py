"""`normal`: a good club player. Each decision has a module, which gathers the facts for `judgement`."""

from canasta.bots.advice import Advice
from canasta.bots.common import forced_way_out, keep_last_card
from canasta.bots.normal import discarding, going_out, melding, taking
from canasta.bots.normal.situation import Situation
from canasta.bots.weights import Weights, weights_for
from canasta.engine.view import View


def advise(view: View, *, asks_partner: bool = False, weights: Weights | None = None) -> Advice:
    weights = weights or weights_for(view.rules)
    if view.turn.phase == "draw":
        return taking.take_or_draw(view, weights, asks_partner=asks_partner)
    now = Situation(view, weights)
    if view.turn.phase == "answer":
        return going_out.answer(now)
    return (
        forced_way_out(view)
        or going_out.go_out_or_ask(now, asks_partner=asks_partner)
        or melding.next_meld(now)
        or keep_last_card(view)
        or discarding.best_discard(now)
    )
