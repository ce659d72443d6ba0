"""A score pad as it is stored, and as it adds up."""

from collections.abc import Iterator
from typing import Final

from canasta.engine.deal import next_first
from canasta.engine.options import Rules
from canasta.engine.scoring import decide_game, score
from canasta.rulebook.checking import rules_from_json
from canasta.server.games.protocol import ScoreLineView
from canasta.server.pads.counting import count_of, items_of, problems
from canasta.server.pads.protocol import PadRound, PadView, RoundEntry, SideEntry
from canasta.server.refusal import Refusal
from canasta.server.storage.papers import BasePaper

MOST_ROUNDS: Final = 100


class Pad(BasePaper):
    KIND = "Pad"

    """A new field needs a default."""

    id: str
    keeper: str  # the device that may write
    rules_json: str
    names: list[str]  # by seat; seat 1 deals first
    rounds: list[list[SideEntry]] = []
    version: int = 0

    @property
    def rules(self) -> Rules:
        return rules_from_json(self.rules_json)

    @property
    def sides(self) -> list[str]:
        count = self.rules.sides
        return [" & ".join(self.names[side::count]) for side in range(count)]


def with_round(pad: Pad, entry: RoundEntry) -> Pad:
    """A new round, a corrected one, or one struck out."""
    if entry.version != pad.version:
        raise Refusal("stale", "The pad has changed since you opened this round. Look at it again.")
    if entry.round > len(pad.rounds) + bool(entry.sides) or len(entry.sides) not in (0, pad.rules.sides):
        raise Refusal(
            "no-such-round", f"The pad has no round {entry.round} for {len(entry.sides)} sides.", 422
        )
    if entry.round > MOST_ROUNDS:
        raise Refusal("pad-full", f"A pad holds {MOST_ROUNDS} rounds. Start another.")
    rounds = list(pad.rounds)
    rounds[entry.round - 1 : entry.round] = [entry.sides] if entry.sides else []
    return pad.model_copy(update={"rounds": rounds, "version": pad.version + 1})


def added_up(pad: Pad) -> Iterator[PadRound]:
    rules, totals = pad.rules, [0] * pad.rules.sides
    for number, entries in enumerate(pad.rounds, 1):
        found = problems(
            rules, entries, pad.sides, [rules.opening.minimum_at(total, number) for total in totals]
        )
        sheets = [score(rules, count_of(rules, entry)) for entry in entries]
        scores = [sum(line.points for line in lines) for lines in sheets]
        totals = list(map(int.__add__, totals, scores))
        shown = [[ScoreLineView(**line._asdict()) for line in lines] for lines in sheets]
        yield PadRound(entries=entries, sheets=shown, scores=scores, totals=totals, problems=found)


def pad_view(pad: Pad, device: str, url: str | None) -> PadView:
    rules, rounds = pad.rules, list(added_up(pad))
    totals, first = rounds[-1].totals if rounds else [0] * rules.sides, rules.left_of(1)
    for _ in rounds:
        first = next_first(rules, first)
    outcomes = (decide_game(rules, number, each.totals) for number, each in enumerate(rounds, 1))
    outcome, scoring = next(filter(None, outcomes), None), rules.scoring
    return PadView(
        id=pad.id,
        version=pad.version,
        url=url,
        may_write=device == pad.keeper,
        rules=rules.name,
        goal=f"to {scoring.target:,}" if scoring.target else f"ends after round {scoring.rounds}",
        sides=pad.sides,
        items=items_of(rules),
        specials=[hand.name for hand in rules.special.hands],
        rounds=rounds,
        openings=[_opening(rules, total, len(rounds) + 1) for total in totals],
        dealer=pad.names[rules.right_of(first) - 1],
        winner=outcome.winner if outcome else None,
    )


def _opening(rules: Rules, total: int, round_number: int) -> str:
    opening, minimum = rules.opening, rules.opening.minimum_at(total, round_number)
    canasta = (
        "a clean canasta"
        if 0 < opening.clean_canasta_from <= total
        else "a canasta" * (0 < opening.canasta_from <= total)
    )
    return " and ".join(filter(None, (str(minimum or ""), canasta))) or "any meld"


def pad_rows(pad: Pad) -> Iterator[list[str | int]]:
    yield ["Round", "Item", *pad.sides]
    for number, each in enumerate(added_up(pad), 1):
        for label in dict.fromkeys(line.label for lines in each.sheets for line in lines):
            yield [
                number,
                label,
                *(sum(line.points for line in lines if line.label == label) for lines in each.sheets),
            ]
        yield [number, "This round", *each.scores]
        yield [number, "Total", *each.totals]
