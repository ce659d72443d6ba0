"""A first, quick pass over a record: its header, and which lines belong to which round."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Final, NamedTuple

from canasta.engine.options import Rules
from canasta.records.decoding import decode
from canasta.records.header import HEADER_KEYS, Header
from canasta.records.limits import MAX_LINES_ON_TOP, MAX_MOVES, MAX_MOVES_A_ROUND, MAX_ROUNDS
from canasta.records.notation import FIELD, NotationError, at_line, note_field, plain, suggestion
from canasta.records.position import POSITION_KEYS
from canasta.records.titles import line_meant_by
from canasta.rulebook.checking import OPTION_NAMES
from canasta.rulebook.commas import comma_suspicion
from canasta.rulebook.errors import RulesError
from canasta.rulebook.text import quoted
from canasta.text import joined, t

_ROUND: Final = re.compile(r"round ?([0-9]{1,4}) ?:?")


class Line(NamedTuple):
    number: int
    text: str  # made plain, with no comment
    raw: str


@dataclass
class Section:
    """A round's lines, as yet unread."""

    line: int
    number: int
    lines: list[Line] = field(default_factory=list)
    moves: int = 0


class Outline(NamedTuple):
    header: Header
    rules: Rules
    sections: list[Section]


def outline_of(data: str | bytes) -> Outline:
    """Raises NotationError for a fault in the header, and at the first line that is past a limit."""
    top, lines = _Top(), _lines_of(decode(data))
    for count, line in enumerate(lines):
        if match := _ROUND.fullmatch(line.text):
            if int(match[1]) == 0:
                raise NotationError(t("Rounds count from 1."), line.number)
            return Outline(top.header, top.rules(), _sections(Section(line.number, int(match[1])), lines))
        with at_line(line.number):
            if count == MAX_LINES_ON_TOP:
                raise NotationError(
                    t("No round has begun within the limit of {limit} lines.", limit=MAX_LINES_ON_TOP)
                )
            top.read_line(line)
    raise NotationError(t("The record has no round. Each starts with a line such as “round 1”."), 1)


def _lines_of(record: str) -> Iterator[Line]:
    for number, raw in enumerate(record.splitlines(), 1):
        # Spreadsheets pad rows with commas, and DOS ends a file with a control character.
        if (code := raw.partition("#")[0].strip(" ,")) and (text := plain(code).strip(" ,\x1a")):
            yield Line(number, text, raw)


def _sections(section: Section, lines: Iterator[Line]) -> list[Section]:
    sections, moves = [section], 0
    for line in lines:
        if match := _ROUND.fullmatch(line.text):
            sections.append(section := Section(line.number, int(match[1])))
            if len(sections) > MAX_ROUNDS:
                raise NotationError(
                    t("The record has more than the limit of {limit} rounds.", limit=MAX_ROUNDS), line.number
                )
            continue
        section.lines.append(line)
        if (
            line.text[0].isdigit() or len(section.lines) > len(POSITION_KEYS) * 4
        ):  # more than any position has
            section.moves += 1
            moves += 1
        if section.moves > MAX_MOVES_A_ROUND:
            raise NotationError(
                t(
                    "Round {round} has more than the limit of {limit:,} moves.",
                    round=section.number,
                    limit=MAX_MOVES_A_ROUND,
                ),
                line.number,
            )
        if moves > MAX_MOVES:
            raise NotationError(
                t("The record has more than the limit of {limit:,} moves.", limit=MAX_MOVES), line.number
            )
    return sections


class _Top:
    """The lines above the first round: any titles, and then the header."""

    def __init__(self) -> None:
        self.header = Header()
        self._titles: list[Line] = []
        self._lines_of: dict[str, int] = {}
        self._options: dict[int, str] = {}  # by line

    def read_line(self, line: Line) -> None:
        match = FIELD.fullmatch(line.text)
        if match and not self._lines_of and _is_a_heading(match[1], match[2], match[3]):
            match = None
        if match and match[1] in HEADER_KEYS:
            note_field(self._lines_of, f"{match[1]} {match[2]}".strip(), line.number)
            self.header.read_line(match[1], match[2], match[3].strip(" ,"), line.raw.partition(":")[2])
            if match[1] == "options":
                self._options[line.number] = line.text
        elif match and match[1] in POSITION_KEYS:
            raise NotationError(
                t("“{key}” belongs in a round. Put a line such as “round 1” above it.", key=match[1])
            )
        elif self._lines_of:
            raise NotationError(
                joined(
                    [
                        t("{line} is not a header line.", line=quoted(line.text)),
                        suggestion(line.text, HEADER_KEYS),
                    ]
                )
            )
        else:
            self._titles.append(line)

    def rules(self) -> Rules:
        try:
            rules = self.header.rules()
        except RulesError as error:
            keys = {key.partition(".")[0] for key in (error.about, *error.also)}
            number = next((at for name, at in self._lines_of.items() if name.split()[-1] in keys), 0)
            raise NotationError(
                joined([error.text, comma_suspicion(self._options.get(number, ""))]), number or None
            ) from None
        for title in self._titles:
            if meant := line_meant_by(title.text, rules, "rules" in self._lines_of):
                raise NotationError(
                    t(
                        "{title} is not a header line. If it gives the rules, write “{meant}”. "
                        "If it is only a title, put # before it.",
                        title=quoted(title.raw.strip()),
                        meant=meant,
                    ),
                    title.number,
                )
        return rules


def _is_a_heading(key: str, qualifier: str, value: str) -> bool:
    """Such as “Rules question: may she take it?”, which only starts like a line of the notation."""
    if key == "options":
        return qualifier.isalpha() and qualifier not in OPTION_NAMES and "=" not in value
    return qualifier.isalpha()
