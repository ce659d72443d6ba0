"""What is worth comparing at each stage of a turn. `normal`'s choice comes first."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Final, NamedTuple

from canasta.bots import normal
from canasta.bots.advice import Advice
from canasta.bots.aims import Aims
from canasta.bots.common import discardable, draw_or_pass, is_legal, meld_move
from canasta.bots.kernel import layout as k
from canasta.bots.kernel.encoding import Script, script_for
from canasta.bots.normal.melding import next_meld
from canasta.bots.normal.situation import Situation
from canasta.bots.weights import weights_for
from canasta.engine.cards import WILD, without
from canasta.engine.finishing import can_stay_in
from canasta.engine.going_out.search import way_out
from canasta.engine.laying import after_laying
from canasta.engine.moves import Move, discard
from canasta.engine.pile import haul_of
from canasta.engine.shapes import CANASTA_SIZE, SMALLEST_MELD
from canasta.engine.taking import legal_takes
from canasta.engine.view import View
from canasta.text import BLANK, Text

_MOST_PLANS: Final = 10
_OPENINGS: Final = 3

Plan = tuple[Advice, ...]


class Candidate(NamedTuple):
    moves: tuple[Move, ...]  # none, for melding nothing more
    script: Script
    reason: Text = BLANK  # if `normal` has one
    goes_out: bool = False


def starts(view: View, *, asks_partner: bool) -> list[Candidate]:
    usual = normal.advise(view, asks_partner=asks_partner)
    gained = len(haul_of(view.rules, view.pile).cards)
    takes = [
        take
        for take in legal_takes(view)
        if view.rules.pile.taken == "freely"
        or view.has_foot
        or len(view.hand) - len(take.cards) + gained >= 2
    ]
    moves = dict.fromkeys([usual.move, draw_or_pass(view), *takes] if view.can_draw else [usual.move])
    return [
        Candidate(
            (move,), script_for(view, [move], k.FREE_PLAY), usual.reason if move == usual.move else BLANK
        )
        for move in moves
    ]


def discards(view: View, usual: Advice) -> list[Candidate]:
    cards = {card.kind: card for card in (*reversed(discardable(view)), *usual.move.cards)}
    if "2" in cards:
        cards.pop("JK", None)
    moves = dict.fromkeys([usual.move, *map(discard, cards.values())])
    return [
        Candidate((move,), script_for(view, [move], k.END), usual.reason if move == usual.move else BLANK)
        for move in moves
    ]


def meld_plans(view: View, usual: Advice) -> list[Candidate]:
    """Each is all that this turn is to lay down."""
    own = _completed(view, ())
    plans = [own, (), *(own[:at] + own[at + 1 :] for at in range(len(own)))]
    if (after := _after(view, own)) and after.hand:
        plans += [(*own, Advice(move, BLANK)) for move in _further_melds(after)]
    if not view.melds:
        openings = (move for cost in (1, 1000) for move in islice(Aims(view).openings(cost), _OPENINGS))
        plans[2:2] = [_completed(view, (Advice(move, BLANK),)) for move in dict.fromkeys(openings)]
    found: dict[object, Candidate] = {}
    for plan in plans:
        if len(found) < _MOST_PLANS and (after := _after(view, plan)):
            moves = tuple(advice.move for advice in plan)
            script = script_for(view, moves, k.END if after.hand else k.FREE_PLAY)
            reason = plan[0].reason if plan else BLANK
            found.setdefault(frozenset(meld.shape for meld in after.melds), Candidate(moves, script, reason))
    candidates = list(found.values())
    if out := way_out(view, once_asked=True):
        reason = usual.reason if usual.goes_out else BLANK
        leaving = Candidate(out, script_for(view, out, k.END), reason, goes_out=True)
        candidates.insert(0 if usual.goes_out else len(candidates), leaving)
    return candidates


def answers() -> list[Script]:
    """For yes, and for no."""
    return [[(k.GO_OUT, 0, 0, 0, 0)], [(k.STAY_IN, 0, 0, 0, 0)]]


def _after(view: View, plan: Sequence[Advice]) -> View | None:
    """None unless the plan is legal, and leaves the seat free to stay in."""
    for move, *_ in plan:
        if not view.hand or not is_legal(view, move):
            return None
        view = after_laying(view, move.groups, without(view.hand, move.cards)).view
    return view if can_stay_in(view) or view.own.may_claim else None


def _completed(view: View, begun: Plan) -> Plan:
    """With the melds that `normal` would go on to make."""
    plan, after = begun, _after(view, begun)
    while after and after.hand and not after.own.may_claim:
        advice = next_meld(Situation(after, weights_for(view.rules)))
        if advice is None or (after := _after(after, [advice])) is None:
            break
        plan += (advice,)
    return plan


def _further_melds(view: View) -> Iterator[Move]:
    """What `normal` holds back. Some of it may be illegal."""
    if not view.melds:
        return
    aims = Aims(view)
    wilds = aims.wilds[::-1]
    for rank in sorted(
        {*aims.melds, *aims.by_rank, WILD} - aims.useless, key=lambda rank: (-aims.reach(rank), rank)
    ):
        meld = aims.growing(rank)
        held, is_new = aims.held(rank)[: aims.room(meld)], not meld.cards
        missing = CANASTA_SIZE - len(meld.cards) - len(held)
        if rank != WILD and 0 < missing <= min(len(wilds), view.rules.melds.max_wilds):
            yield meld_move(view, rank, held + wilds[:missing], anew=is_new)
        if held and aims.reach(rank) >= SMALLEST_MELD:
            yield meld_move(view, rank, held, anew=is_new)
        elif wilds and rank != WILD and aims.reach(rank) >= 2 and (missing > 1 or len(view.hand) <= 4):
            yield meld_move(view, rank, held + wilds[:1], anew=is_new)
