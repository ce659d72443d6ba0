"""Scoring a round, and deciding the game."""

from collections.abc import Iterator, Sequence

from canasta.engine.cards import points
from canasta.engine.options import Rules
from canasta.engine.state import Outcome, ScoreLine, Sheet, Side, State


def score_round(state: State) -> Sheet:
    return tuple(tuple(_score_side(state, number)) for number in range(1, len(state.sides) + 1))


def decide_game(rules: Rules, round_number: int, totals: Sequence[int]) -> Outcome | None:
    best = max(totals)
    is_last = best >= rules.scoring.target or 0 < rules.scoring.last_round <= round_number
    if is_last and totals.count(best) == 1:
        return Outcome(totals.index(best) + 1, "points")
    return None


def _score_side(state: State, number: int) -> Iterator[ScoreLine]:
    rules, side = state.rules, state.sides[number - 1]
    scoring = rules.scoring
    canastas = [meld for meld in side.melds if meld.is_canasta]
    mixed = sum(meld.wilds > 0 for meld in canastas)
    natural = len(canastas) - mixed
    yield ScoreLine("Natural canastas", natural * scoring.natural_canasta, natural)
    yield ScoreLine("Mixed canastas", mixed * scoring.mixed_canasta, mixed)
    yield ScoreLine("Red threes", red_three_points(rules, side), len(side.threes))
    out = state.went_out
    if out and rules.side_of(out) == number:
        if out in state.melded:
            yield ScoreLine("Going out", scoring.going_out)
        else:
            yield ScoreLine("Going out concealed", scoring.going_out_concealed)
    yield ScoreLine("Melded cards", sum(points(meld.cards) for meld in side.melds))
    held = sum(points(state.hands[seat - 1]) for seat in rules.seats if rules.side_of(seat) == number)
    yield ScoreLine("Cards left in hand", -held)


def red_three_points(rules: Rules, side: Side) -> int:
    count = len(side.threes)
    has_all = count == 2 * rules.deal.decks
    worth = rules.scoring.all_red_threes if has_all else count * rules.scoring.red_three
    return worth if side.melds else -worth
