"""Scoring a round, and deciding the game."""

from collections.abc import Iterator, Sequence

from canasta.engine.cards import points
from canasta.engine.options import Rules
from canasta.engine.state import Outcome, ScoreLine, Sheet, Side, State


def score_round(state: State) -> Sheet:
    rules, out = state.rules, state.went_out
    sheet = []
    for number, side in enumerate(state.sides, 1):
        seats = [seat for seat in rules.seats if rules.side_of(seat) == number]
        lines = list(table_score(rules, side))
        if out in seats:
            lines.append(going_out_score(rules, concealed=out not in state.melded))
        lines.append(ScoreLine("Cards left in hand", -sum(points(state.hands[seat - 1]) for seat in seats)))
        sheet.append(tuple(lines))
    return tuple(sheet)


def decide_game(rules: Rules, round_number: int, totals: Sequence[int]) -> Outcome | None:
    best = max(totals)
    is_last = best >= rules.scoring.target or 0 < rules.scoring.last_round <= round_number
    if is_last and totals.count(best) == 1:
        return Outcome(totals.index(best) + 1, "points")
    return None


def table_score(rules: Rules, side: Side) -> Iterator[ScoreLine]:
    """What a side's cards on the table are worth."""
    canastas = [meld for meld in side.melds if meld.is_canasta]
    mixed = sum(meld.wilds > 0 for meld in canastas)
    natural = len(canastas) - mixed
    yield ScoreLine("Natural canastas", natural * rules.scoring.natural_canasta, natural)
    yield ScoreLine("Mixed canastas", mixed * rules.scoring.mixed_canasta, mixed)
    yield ScoreLine("Red threes", red_three_points(rules, side), len(side.threes))
    yield ScoreLine("Melded cards", sum(points(meld.cards) for meld in side.melds))


def going_out_score(rules: Rules, *, concealed: bool) -> ScoreLine:
    if concealed:
        return ScoreLine("Going out concealed", rules.scoring.going_out_concealed)
    return ScoreLine("Going out", rules.scoring.going_out)


def red_three_points(rules: Rules, side: Side) -> int:
    count = len(side.threes)
    has_all = count == 2 * rules.deal.decks
    worth = rules.scoring.all_red_threes if has_all else count * rules.scoring.red_three
    return worth if side.melds else -worth
