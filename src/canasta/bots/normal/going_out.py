"""Whether to end the round: by the score of the game first, then by who gains from playing on."""

from typing import NamedTuple

from canasta.bots import judgement
from canasta.bots.advice import Advice
from canasta.bots.common import is_legal
from canasta.bots.normal.situation import Situation
from canasta.engine.bonuses import is_penalised
from canasta.engine.cards import WILD
from canasta.engine.going_out.conditions import permission_fault
from canasta.engine.going_out.needs import still_needed
from canasta.engine.going_out.search import Plan, way_out
from canasta.engine.melds import Melds, lay
from canasta.engine.melds import joined as joined_melds
from canasta.engine.moves import ASK, NO, YES
from canasta.engine.naming import plural
from canasta.engine.scoring import count_cards, decide_game, score
from canasta.engine.shapes import CANASTA_SIZE
from canasta.text import Text, joined, t, tn


class _Opinion(NamedTuple):
    go_out: bool
    reason: Text


def go_out_or_ask(now: Situation, *, asks_partner: bool) -> Advice | None:
    view = now.view
    moves = way_out(view, once_asked=True)
    if not moves:
        return None
    opinion = _opinion(now, _melds_after(now, moves), leaver=view.seat)
    if not opinion.go_out:
        return None
    if permission_fault(view) or (asks_partner and view.rules.partner_of(view.seat)):
        reason = joined([opinion.reason, t("Ask your partner first.")])
        return Advice(ASK, reason, goes_out=True) if is_legal(view, ASK) else None
    return Advice(moves[0], joined([opinion.reason, t("Go out.")]), goes_out=True)


def answer(now: Situation) -> Advice:
    opinion = _opinion(now, now.view.melds, leaver=now.view.turn.seat)
    move, words = (YES, t("Say yes.")) if opinion.go_out else (NO, t("Say no."))
    return Advice(move, joined([opinion.reason, words]))


def _melds_after(now: Situation, moves: Plan) -> Melds:
    melds, moment = now.view.melds, now.view.moment(cards_left=0)
    for move in moves:
        if move.kind == "join":
            melds = joined_melds(melds, move.argument)
        for group in move.groups:
            melds, _ = lay(moment, melds, group)
    return melds


def _opinion(now: Situation, melds: Melds, leaver: int) -> _Opinion:
    view, weights = now.view, now.weights
    totals = _totals_if_out(now, melds, leaver)
    outcome = decide_game(view.rules, view.round, totals)
    if outcome and outcome.winner == view.side:
        return _Opinion(True, t("Ending the round now should win the game."))
    if outcome:
        return _Opinion(False, t("Ending the round now would hand the opponents the game."))
    if now.is_ending:
        return _Opinion(True, now.why_ending)
    if max(now.auto_wins.values(), default=0) > weights.auto_win_chance:
        return _Opinion(False, t("An auto win is within reach."))
    if leaver == view.seat and any(is_penalised(view.rules, meld.shape) for meld in melds):
        return _Opinion(False, t("Your side has a meld that is a penalty until it grows."))
    if leaver != view.seat and (rank := _canasta_in_hand(now)):
        return _Opinion(False, t("You can make a canasta of {ranks} in your next turn.", ranks=plural(rank)))
    theirs = sum(view.hand_sizes[seat - 1] + view.foot_sizes[seat - 1] for seat in now.opponents)
    ours = sum(view.hand_sizes) + sum(view.foot_sizes) - theirs
    can_be_caught = any(map(now.could_go_out, now.opponents))
    rivals = view.sides[view.side % view.rules.sides].melds
    leads = (
        _near_canastas(view.melds) - _near_canastas(rivals),
        _ranks_melded(view.melds) - _ranks_melded(rivals),
    )
    if (
        judgement.gain_from_playing_on(weights, ours, theirs // (view.rules.sides - 1), *leads, can_be_caught)
        > 0
    ):
        return _Opinion(False, t("Your side has more to gain from this round than the opponents have."))
    if theirs >= ours:
        reason = tn(
            "The opponents would be caught with {count} card.",
            "The opponents would be caught with {count} cards.",
            theirs,
        )
        return _Opinion(True, reason)
    return _Opinion(True, t("Your side has little more to gain from this round."))


def _near_canastas(melds: Melds) -> int:
    return sum(CANASTA_SIZE - 2 <= len(meld.cards) < CANASTA_SIZE for meld in melds)


def _ranks_melded(melds: Melds) -> int:
    return len({meld.rank for meld in melds})


def _totals_if_out(now: Situation, melds: Melds, leaver: int) -> list[int]:
    """Each side's likely total. Hidden hands are taken at an average value."""
    view, rules = now.view, now.view.rules
    totals = []
    for number, side in enumerate(view.sides, 1):
        count = count_cards(rules, side)
        if number == view.side:
            count = count_cards(
                rules, side._replace(melds=melds), [view.hand] * (leaver != view.seat), ["out"]
            )
        totals.append(side.total + sum(line.points for line in score(rules, count)))
    for seat in rules.seats:
        likely = round((view.hand_sizes[seat - 1] + view.foot_sizes[seat - 1]) * now.weights.card_in_hand)
        if seat == view.seat:
            continue
        if seat == leaver:  # the partner's cards will be on the table, and so will any canasta still missing
            totals[view.side - 1] += (
                likely + still_needed(rules, melds).canastas * rules.scoring.mixed_canasta
            )
        else:
            totals[rules.side_of(seat) - 1] -= likely
    return totals


def _canasta_in_hand(now: Situation) -> str | None:
    for rank, meld in now.melds.items():
        wilds = 0 if rank == WILD or rank in now.clean else now.view.rules.melds.max_wilds - meld.wilds
        if not meld.is_canasta and now.reach(rank) + min(wilds, len(now.wilds)) >= CANASTA_SIZE:
            return rank
    return None
