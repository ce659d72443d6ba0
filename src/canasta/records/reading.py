"""Reading a record into its header, positions and moves. Whether the moves are legal is the referee's job."""

import re
from dataclasses import dataclass, field
from typing import Final, NamedTuple

from canasta.engine.moves import Move
from canasta.engine.options import Rules
from canasta.records.header import HEADER_KEYS, Header
from canasta.records.notation import FIELD, NotationError, at_line, note_field, read_move, suggestion
from canasta.records.outline import Outline, Section, outline_of
from canasta.records.position import POSITION_KEYS, Position, read_scores, read_seat
from canasta.rulebook.text import quoted
from canasta.text import joined, t

_MOVE: Final = re.compile(r"([0-9]+)[ ,]+(.*)")


class MoveLine(NamedTuple):
    line: int
    seat: int
    move: Move


@dataclass
class RoundLines:
    line: int
    position: Position
    moves: list[MoveLine] = field(default_factory=list)


class Record(NamedTuple):
    header: Header
    rules: Rules
    rounds: list[RoundLines]


def read_record(data: str | bytes) -> Record:
    return read_rounds(outline_of(data))


def read_rounds(outline: Outline, part: slice = slice(None)) -> Record:
    reader = _Reader(outline.rules)
    for section in outline.sections[part]:
        reader.read_round(section)
    return Record(outline.header, outline.rules, reader.rounds)


def stated_totals(section: Section, rules: Rules) -> list[int] | None:
    """What a round's `scores:` line says, with no other line read."""
    for number, text, _ in section.lines:
        if (match := FIELD.fullmatch(text)) and match[1] == "scores":
            with at_line(number):
                return read_scores(match[3].strip(" ,"), rules)
    return None


class _Reader:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.rounds: list[RoundLines] = []
        self._lines_of: dict[str, int] = {}  # this round's fields
        self._known: dict[str, tuple[int, Move]] = {}  # most lines of a game repeat an earlier one

    def read_round(self, section: Section) -> None:
        if self.rounds and section.number != (before := self.rounds[-1].position.round_number) + 1:
            raise NotationError(
                t("Round {round} cannot follow round {before}.", round=section.number, before=before),
                section.line,
            )
        self.rounds.append(current := RoundLines(section.line, Position(self.rules, section.number)))
        self._lines_of = {}
        for number, text, _ in section.lines:
            if text not in self._known:
                with at_line(number):
                    self._read_new_line(number, text)
            if text in self._known:
                current.moves.append(MoveLine(number, *self._known[text]))
        with at_line(section.line):
            current.position.check_complete()

    def _read_new_line(self, number: int, text: str) -> None:
        if match := _MOVE.fullmatch(text):
            self._known[text] = read_seat(match[1], self.rules), read_move(match[2])
            return
        current = self.rounds[-1]
        match = FIELD.fullmatch(text)
        if match and match[1] in HEADER_KEYS:
            raise NotationError(t("“{key}” belongs above the first round.", key=match[1]))
        if not match or match[1] not in POSITION_KEYS or not re.fullmatch("[0-9]*", match[2]):
            advice = suggestion(text, POSITION_KEYS) or t("A move starts with its seat, as in “1 draw”.")
            raise NotationError(
                joined([t("{text} is neither part of a position nor a move.", text=quoted(text)), advice])
            )
        if current.moves:
            raise NotationError(t("“{key}” must come before the round's first move.", key=match[1]))
        owner = int(match[2]) if match[2] else None
        note_field(self._lines_of, f"{match[1]} {owner or ''}".strip(), number)
        current.position.read_line(match[1], owner, match[3].strip(" ,"))
