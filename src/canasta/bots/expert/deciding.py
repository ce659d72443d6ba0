"""A turn in stages: take or draw, then the melds, then the discard."""

from random import Random

from canasta.bots import normal
from canasta.bots.advice import Advice
from canasta.bots.common import forced_way_out, is_legal, keep_last_card
from canasta.bots.expert import Budget, candidates, explaining
from canasta.bots.expert.candidates import Candidate
from canasta.bots.expert.search import Worlds
from canasta.bots.normal.discarding import best_discard
from canasta.bots.normal.situation import Situation
from canasta.bots.weights import weights_for
from canasta.engine.going_out.conditions import permission_fault
from canasta.engine.moves import ASK, NO, YES, Move
from canasta.engine.view import View
from canasta.text import joined, t


def advise(view: View, budget: Budget, chance: Random, *, asks_partner: bool) -> Advice:
    if view.turn.phase == "draw":
        starts = candidates.starts(view, asks_partner=asks_partner)
        chosen = _best(view, starts, budget, chance)
        return Advice(chosen.moves[0], chosen.reason or explaining.why(view, chosen.moves[0]))
    usual = normal.advise(view, asks_partner=asks_partner)
    if view.turn.phase == "answer":
        return _answer(view, usual, budget, chance)
    if forced_way_out(view):
        return usual
    plans = candidates.meld_plans(view, usual)
    if asks_partner and view.rules.partner_of(view.seat) and not is_legal(view, ASK):
        plans = [plan for plan in plans if not plan.goes_out]
    if len(plans) > 1 and budget.seconds:
        budget = budget._replace(seconds=budget.seconds / 2)  # the discard may follow in this decision
    plan = _best(view, plans, budget, chance)
    if plan.goes_out:
        must_ask = bool(permission_fault(view) or (asks_partner and view.rules.partner_of(view.seat)))
        reason = joined(
            [explaining.why_go_out(view), t("Ask your partner first.") if must_ask else t("Go out.")]
        )
        return Advice(ASK if must_ask else plan.moves[0], plan.reason or reason, goes_out=True)
    if plan.moves:
        return _as_one_move(view, plan)
    return keep_last_card(view) or _discard(view, usual, budget, chance)


def _best(view: View, choices: list[Candidate], budget: Budget, chance: Random) -> Candidate:
    if len(choices) == 1:
        return choices[0]
    return choices[Worlds(view, chance).best([choice.script for choice in choices], budget)]


def _as_one_move(view: View, plan: Candidate) -> Advice:
    """So that the next decision need not find the rest of the plan again."""
    whole = Move("meld", tuple(group for move in plan.moves for group in move.groups))
    move = whole if is_legal(view, whole) else plan.moves[0]
    if not view.melds and move is whole and len(plan.moves) > 1:
        return Advice(move, t("Open now, and lay down what else fits."))
    return Advice(move, plan.reason or explaining.why(view, plan.moves[0]))


def _discard(view: View, usual: Advice, budget: Budget, chance: Random) -> Advice:
    own = usual if usual.move.kind == "discard" else best_discard(Situation(view, weights_for(view.rules)))
    chosen = _best(view, candidates.discards(view, own), budget, chance)
    reason = chosen.reason or explaining.why(view, chosen.moves[0], instead_of=own.move)
    is_held_back = usual is not own and chosen.moves[0].cards[0].rank not in {
        card.rank for card in usual.move.cards
    }
    if is_held_back:
        reason = joined([explaining.why_hold_back(view, usual.move), reason])
    return Advice(chosen.moves[0], reason)


def _answer(view: View, usual: Advice, budget: Budget, chance: Random) -> Advice:
    order = [0, 1] if usual.move == YES else [1, 0]
    scripts = candidates.answers()
    if Worlds(view, chance).best([scripts[index] for index in order], budget) == 0:
        return usual
    if usual.move == YES:
        return Advice(NO, t("Your side stands to gain more than the opponents from playing on. Say no."))
    return Advice(YES, joined([explaining.why_go_out(view), t("Say yes.")]))
