"""Reading a record into its header, positions and moves. Whether the moves are legal is the referee's job."""

import re
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Final, NamedTuple

from canasta.engine.moves import Move
from canasta.engine.options import Rules
from canasta.records.decoding import decode
from canasta.records.header import HEADER_KEYS, Header
from canasta.records.notation import NotationError, plain, read_move
from canasta.records.position import POSITION_KEYS, Position, read_seat
from canasta.rulebook.errors import RulesError, did_you_mean
from canasta.rulebook.text import quoted

_ROUND: Final = re.compile(r"round ?([0-9]{1,4}) ?:?")
_FIELD: Final = re.compile(r"([a-z]+) ?([a-z_0-9]{0,20}) ?: ?(.*)")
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
    reader = _Reader()
    for number, raw in enumerate(decode(data).splitlines(), 1):
        try:
            reader.read_line(number, raw)
        except (NotationError, RulesError) as error:
            if isinstance(error, NotationError) and error.line:
                raise
            raise NotationError(str(error), number) from None
    return reader.finish()


class _Reader:
    def __init__(self) -> None:
        self.header = Header()
        self.rounds: list[RoundLines] = []
        self.lines_of: dict[str, int] = {}  # the header's or this round's fields

    def read_line(self, number: int, raw: str) -> None:
        # Spreadsheets pad rows with commas, and DOS ends a file with a control character.
        text = plain(raw.partition("#")[0]).strip(" ,\x1a")
        if not text:
            return
        if match := _ROUND.fullmatch(text):
            self._start_round(number, int(match[1]))
        elif not self.rounds:
            self._read_above_rounds(number, text, raw)
        elif match := _MOVE.fullmatch(text):
            current = self.rounds[-1]
            seat = read_seat(match[1], current.position.rules)
            current.moves.append(MoveLine(number, seat, read_move(match[2])))
        else:
            self._read_position_line(number, text)

    def finish(self) -> Record:
        if not self.rounds:
            raise NotationError("The record has no round. Each starts with a line such as “round 1”.", 1)
        self._close_round()
        return Record(self.header, self.rounds[0].position.rules, self.rounds)

    def _read_above_rounds(self, number: int, text: str, raw: str) -> None:
        match = _FIELD.fullmatch(text)
        if match and match[1] in HEADER_KEYS:
            self._note_field(f"{match[1]} {match[2]}".strip(), number)
            self.header.read_line(match[1], match[2], match[3].strip(" ,"), raw.partition(":")[2])
        elif match and match[1] in POSITION_KEYS:
            raise NotationError(f"“{match[1]}” belongs in a round. Put a line such as “round 1” above it.")
        elif self.lines_of or _is_mistyped_header(text):
            raise NotationError(f"{quoted(text)} is not a header line.{_suggestion(text, HEADER_KEYS)}")
        # What is left is a title.

    def _read_position_line(self, number: int, text: str) -> None:
        current = self.rounds[-1]
        match = _FIELD.fullmatch(text)
        if match and match[1] in HEADER_KEYS:
            raise NotationError(f"“{match[1]}” belongs above the first round.")
        if not match or match[1] not in POSITION_KEYS or not re.fullmatch("[0-9]*", match[2]):
            advice = _suggestion(text, POSITION_KEYS) or " A move starts with its seat, as in “1 draw”."
            raise NotationError(f"{quoted(text)} is neither part of a position nor a move.{advice}")
        if current.moves:
            raise NotationError(f"“{match[1]}” must come before the round's first move.")
        owner = int(match[2]) if match[2] else None
        self._note_field(f"{match[1]} {owner or ''}".strip(), number)
        current.position.read_line(match[1], owner, match[3].strip(" ,"))

    def _note_field(self, name: str, number: int) -> None:
        if name in self.lines_of:
            raise NotationError(f"“{name}:” is given twice; the first is on line {self.lines_of[name]}.")
        self.lines_of[name] = number

    def _start_round(self, line: int, round_number: int) -> None:
        if self.rounds:
            self._close_round()
            before = self.rounds[-1].position
            if round_number != before.round_number + 1:
                raise NotationError(f"Round {round_number} cannot follow round {before.round_number}.")
            rules = before.rules
        elif round_number == 0:
            raise NotationError("Rounds count from 1.")
        else:
            rules = self._resolve_rules()
        self.lines_of = {}
        self.rounds.append(RoundLines(line, Position(rules, round_number)))

    def _resolve_rules(self) -> Rules:
        try:
            return self.header.rules()
        except RulesError as error:
            named = (line for name, line in self.lines_of.items() if name.split()[-1] in str(error))
            raise NotationError(str(error), next(named, None)) from None

    def _close_round(self) -> None:
        try:
            self.rounds[-1].position.check_complete()
        except NotationError as error:
            raise NotationError(str(error), self.rounds[-1].line) from None


def _first_word(text: str) -> str:
    return re.split("[^a-z]", text[:40], maxsplit=1)[0]


def _suggestion(text: str, keys: tuple[str, ...]) -> str:
    return did_you_mean(_first_word(text) + ":", [key + ":" for key in keys])


def _is_mistyped_header(text: str) -> bool:
    """Such a line must not pass for a title, or the game would be judged by the wrong rules."""
    is_short = len(text.replace(":", " ").replace("=", " ").split()) == 2
    return is_short and bool(get_close_matches(_first_word(text), ("rules", "players", "mode"), cutoff=0.75))
