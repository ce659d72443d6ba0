"""Scores as the first release stored them, in English. Words that fit exactly one kind are read as it."""

from typing import Literal

from pydantic import BaseModel

from canasta.engine.bonuses import labels_of
from canasta.engine.breaches import PILE_TAKEN, twist_breaches
from canasta.engine.options import Rules
from canasta.server.games.scores import StoredBreach, StoredLine, StoredOutcome

_SPECIAL = "Special hand: "


class ScoredInWords(BaseModel):
    kind: Literal["score"]
    sheet: list[list[tuple[str, int, int | None]]] | None  # label, points and times
    outcome: tuple[int, Literal["points", "resignation", "auto-win", "disqualification"], str] | None

    def lines(self, rules: Rules) -> list[list[StoredLine]] | None:
        return [[_line(rules, *line) for line in side] for side in self.sheet] if self.sheet else None

    def ending(self, rules: Rules, round_number: int) -> StoredOutcome | None:
        if not self.outcome:
            return None
        winner, won_by, words = self.outcome
        if words and won_by == "resignation":
            return StoredOutcome(winner=winner, won_by="forfeit", breach=StoredBreach(kind="time-outs"))
        breach = _breach(rules, round_number, words) if words else None
        return StoredOutcome(winner=winner, won_by=won_by, breach=breach)


def _line(rules: Rules, label: str, points: int, times: int | None) -> StoredLine:
    if label.startswith(_SPECIAL) and times is None:
        return StoredLine(kind="special", points=points, name=label.removeprefix(_SPECIAL))
    match [kind for kind, known in labels_of(rules).items() if str(known) == label]:
        case [kind]:
            return StoredLine(kind=kind, points=points, times=times)
        case _:
            return StoredLine(kind="other", points=points, times=times, name=label)


def _breach(rules: Rules, round_number: int, words: str) -> StoredBreach:
    match [each for each in (PILE_TAKEN, *twist_breaches(rules, round_number)) if str(each.text) == words]:
        case [breach]:
            return StoredBreach(kind=breach.kind, clause=breach.clause)
        case _:
            return StoredBreach(kind="other", words=words)
