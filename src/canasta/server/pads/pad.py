"""A score pad as it is stored, and as it adds up."""

from collections.abc import Iterator
from typing import Final

from canasta.engine.deal import next_first
from canasta.engine.opening import terms_at
from canasta.engine.options import Rules
from canasta.engine.scoring import decide_game, score
from canasta.rulebook.checking import rules_from_json
from canasta.rulebook.presets import rules_name
from canasta.server.games.protocol import ScoreLineView
from canasta.server.pads.counting import count_of, faults, items_of
from canasta.server.pads.entries import Entry
from canasta.server.pads.protocol import CardCount, PadRound, PadView, RoundEntry, SideEntry
from canasta.server.refusal import Refusal
from canasta.server.spreadsheet import Row
from canasta.server.storage.papers import BasePaper
from canasta.text import Text, catalogued, t, verbatim

MOST_ROUNDS: Final = 100


class Pad(BasePaper):
    KIND = "Pad"

    id: str
    keeper: str  # the device that may write
    rules_json: str
    names: list[str]  # by seat; seat 1 deals first
    rounds: list[list[Entry]] = []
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
        raise Refusal("stale", t("The pad has changed since you opened this round. Look at it again."))
    if entry.round > len(pad.rounds) + bool(entry.sides) or len(entry.sides) not in (0, pad.rules.sides):
        why = t("The pad has no round {round} for {sides} sides.", round=entry.round, sides=len(entry.sides))
        raise Refusal("no-such-round", why, 422)
    if entry.round > MOST_ROUNDS:
        raise Refusal("pad-full", t("A pad holds {most} rounds. Start another.", most=MOST_ROUNDS))
    rounds, entries = list(pad.rounds), [Entry.model_validate(side.model_dump()) for side in entry.sides]
    rounds[entry.round - 1 : entry.round] = [entries] if entries else []
    return pad.model_copy(update={"rounds": rounds, "version": pad.version + 1})


def added_up(pad: Pad) -> Iterator[PadRound]:
    rules, totals = pad.rules, [0] * pad.rules.sides
    for number, entries in enumerate(pad.rounds, 1):
        found = faults(rules, entries, pad.sides, totals, number)
        sheets = [score(rules, count_of(rules, entry)) for entry in entries]
        scores = [sum(line.points for line in lines) for lines in sheets]
        totals = list(map(int.__add__, totals, scores))
        shown = [[ScoreLineView(**line._asdict()) for line in lines] for lines in sheets]
        yield PadRound(
            entries=list(map(_as_entered, entries)),
            sheets=shown,
            scores=scores,
            totals=totals,
            problems=[fault.text for fault in found],
            faults=found,
        )


def _as_entered(entry: Entry) -> SideEntry:
    """Unchecked: the limits on a request do not bind what is stored."""
    melded, held = (CardCount.model_construct(**cards.model_dump()) for cards in (entry.melded, entry.held))
    return SideEntry.model_construct(counts=entry.counts, melded=melded, held=held, special=entry.special)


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
        rules=rules_name(rules),
        goal=t("to {target:,}", target=scoring.target)
        if scoring.target
        else t("ends after round {round}", round=scoring.rounds),
        sides=pad.sides,
        items=items_of(rules),
        specials=[hand.name for hand in rules.special.hands],
        special_labels=[catalogued(hand.name) for hand in rules.special.hands],
        rounds=rounds,
        openings=[_opening(rules, total, len(rounds) + 1) for total in totals],
        dealer=pad.names[rules.right_of(first) - 1],
        winner=outcome.winner if outcome else None,
    )


def _opening(rules: Rules, total: int, round_number: int) -> Text:
    minimum, needs = terms_at(rules, total, round_number)[0]
    if needs.clean_canastas:
        return t("{minimum} and a clean canasta", minimum=minimum) if minimum else t("a clean canasta")
    if needs.canastas:
        return t("{minimum} and a canasta", minimum=minimum) if minimum else t("a canasta")
    return verbatim(str(minimum)) if minimum else t("any meld")


def pad_rows(pad: Pad) -> Iterator[Row]:
    yield [t("Round"), t("Item"), *pad.sides]
    for number, each in enumerate(added_up(pad), 1):
        for label in dict.fromkeys(line.label for lines in each.sheets for line in lines):
            yield [
                number,
                label,
                *(sum(line.points for line in lines if line.label == label) for lines in each.sheets),
            ]
        yield [number, t("This round"), *each.scores]
        yield [number, t("Total"), *each.totals]
