"""Whether to end the round: by the score of the game first, then by who gains from playing on."""

from typing import NamedTuple

from canasta.bots.advice import Advice
from canasta.bots.common import is_legal
from canasta.bots.normal.situation import Situation
from canasta.engine.cards import plural, points
from canasta.engine.judge import way_out
from canasta.engine.melds import CANASTA_SIZE, Melds, lay
from canasta.engine.moves import ASK, NO, YES
from canasta.engine.scoring import decide_game, table_score
from canasta.engine.view import canastas_needed


class _Opinion(NamedTuple):
    go_out: bool
    reason: str


def go_out_or_ask(now: Situation, *, asks_partner: bool) -> Advice | None:
    view = now.view
    moves = way_out(view)
    if not moves:
        return None
    melds = view.melds
    for group in moves[0].groups:
        melds, _ = lay(melds, group)
    opinion = _opinion(now, melds, leaver=view.seat)
    if not opinion.go_out:
        return None
    if asks_partner and view.rules.partner_of(view.seat):
        reason = f"{opinion.reason} Ask your partner first."
        return Advice(ASK, reason) if is_legal(view, ASK) else None
    return Advice(moves[0], f"{opinion.reason} Go out.")


def answer(now: Situation) -> Advice:
    opinion = _opinion(now, now.view.melds, leaver=now.view.turn.seat)
    return (
        Advice(YES, f"{opinion.reason} Say yes.")
        if opinion.go_out
        else Advice(NO, f"{opinion.reason} Say no.")
    )


def _opinion(now: Situation, melds: Melds, leaver: int) -> _Opinion:
    view = now.view
    outcome = decide_game(view.rules, view.round, _totals_if_out(now, melds, leaver))
    if outcome and outcome.winner == view.side:
        return _Opinion(True, "Ending the round now should win the game.")
    if outcome:
        return _Opinion(False, "Ending the round now would hand the opponents the game.")
    if now.is_ending:
        return _Opinion(True, f"{now.why_ending}.")
    if leaver != view.seat and (rank := _canasta_in_hand(now)):
        return _Opinion(False, f"You can make a canasta of {plural(rank)} in your next turn.")
    theirs = sum(view.hand_sizes[seat - 1] for seat in now.opponents)
    ours = sum(view.hand_sizes) - theirs
    can_be_caught = any(
        not canastas_needed(view.rules, view.sides[view.rules.side_of(seat) - 1].melds)
        for seat in now.opponents
    )
    if (ours - theirs) * now.weights.card_to_come > view.rules.scoring.going_out * (1 + can_be_caught):
        return _Opinion(False, "Your side has the cards to win more piles and make more canastas.")
    if theirs >= ours:
        return _Opinion(True, f"The opponents would be caught with {theirs} cards.")
    return _Opinion(True, "Your side has little more to gain from this round.")


def _totals_if_out(now: Situation, melds: Melds, leaver: int) -> list[int]:
    """Each side's likely total. Hidden hands are taken at an average value."""
    view, rules = now.view, now.view.rules
    totals = []
    for number, side in enumerate(view.sides, 1):
        if number == view.side:
            side = side._replace(melds=melds, total=side.total + rules.scoring.going_out)
        totals.append(side.total + sum(line.points for line in table_score(rules, side)))
    for seat, size in enumerate(view.hand_sizes, 1):
        likely = round(size * now.weights.card_in_hand)
        if seat != leaver:
            totals[rules.side_of(seat) - 1] -= points(view.hand) if seat == view.seat else likely
        elif seat != view.seat:
            # The partner's cards will be on the table, and so will any canasta still missing.
            totals[view.side - 1] += likely + canastas_needed(rules, melds) * rules.scoring.mixed_canasta
    return totals


def _canasta_in_hand(now: Situation) -> str | None:
    for rank, meld in now.melds.items():
        wilds = min(len(now.wilds), now.view.rules.melds.max_wilds - meld.wilds)
        if not meld.is_canasta and len(meld.cards) + len(now.by_rank.get(rank, ())) + wilds >= CANASTA_SIZE:
            return rank
    return None
