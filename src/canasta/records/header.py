"""The lines above a record's first round: reading them, and writing them."""

import json
import re
import tomllib
from collections.abc import Iterator
from typing import Final

from canasta.engine.options import Rules
from canasta.records.game import GameLog
from canasta.records.notation import FORMAT_VERSION, NotationError, quoted
from canasta.rulebook.checking import Options, RulesError, options_of
from canasta.rulebook.loading import DEFAULT_RULES, rule_set

HEADER_KEYS: Final = ("format", "rules", "players", "mode", "date", "name", "options")

_IN_QUOTES: Final = re.compile(r'"(?:[^"\\]|\\.)*"')
_MAX_OPTIONS_LENGTH: Final = 2000


class Header:
    """A header as it is read, a line at a time."""

    def __init__(self) -> None:
        self._rule_set = rule_set(DEFAULT_RULES)
        self._players: int | None = None
        self._options: Options = {}
        self.names: dict[int, str] = {}
        self.date = ""

    def read_line(self, key: str, qualifier: str, value: str, raw: str) -> None:
        """`value` is the text after the colon made plain, and `raw` the same as typed, with any comment."""
        if key == "name":
            if not re.fullmatch("[1-9]", qualifier):
                raise NotationError("“name” needs the number of a seat, as in “name 1:”.")
            self.names[int(qualifier)] = _read_text(raw)
        elif key == "options":
            self._options[qualifier] = _read_options(value)
        elif qualifier:
            raise NotationError(f"Nothing goes between “{key}” and its colon.")
        elif key == "date":
            self.date = _read_text(raw)
        elif key == "rules":
            self._rule_set = rule_set(value[:60])
        elif key == "players":
            self._players = _read_count(key, value)
        elif key == "mode" and value not in ("guided", "strict"):
            raise NotationError(f"The mode is “guided” or “strict”, not {quoted(value)}.")
        elif key == "format" and _read_count(key, value) > FORMAT_VERSION:
            raise NotationError(f"This record has format {value}. Upgrade Canasta to read it.")

    def rules(self) -> Rules:
        """Raises RulesError."""
        return self._rule_set.resolve(self._players, self._options)


def _read_count(key: str, value: str) -> int:
    if not re.fullmatch("[1-9][0-9]{0,2}", value):
        raise NotationError(f"“{key}:” needs a whole number from 1, not {quoted(value)}.")
    return int(value)


def _read_options(value: str) -> dict[str, object]:
    try:
        if len(value) <= _MAX_OPTIONS_LENGTH:
            return dict(tomllib.loads(f"options = {{ {value} }}")["options"])
    except (tomllib.TOMLDecodeError, RecursionError):
        pass
    raise RulesError("Options are written as in “options deal: hand_size = 13, draw = 2”.")


def _read_text(raw: str) -> str:
    in_quotes = _IN_QUOTES.match(raw.strip())
    if not in_quotes:
        return raw.partition("#")[0].strip().strip("“”")
    try:
        text: str = json.loads(in_quotes[0], strict=False)
    except ValueError:
        text = in_quotes[0][1:-1]
    return text.encode(errors="replace").decode()


def _write_text(text: str) -> str:
    """In quotes, with line breaks and the like escaped, so that a name can never pass for notation."""
    written = json.dumps(text, ensure_ascii=False)
    return "".join(char if char.isprintable() else json.dumps(char)[1:-1] for char in written)


def write_header(game: GameLog) -> Iterator[str]:
    yield f"format: {FORMAT_VERSION}"
    yield f"rules: {game.rules.id}"
    yield f"players: {game.rules.players}"
    if game.date:
        yield f"date: {_write_text(game.date)}"
    for seat, name in sorted(game.names.items()):
        yield f"name {seat}: {_write_text(name)}"
    for group, values in options_of(game.rules).items():
        yield f"options {group}: " + ", ".join(
            f"{name} = {json.dumps(value)}" for name, value in values.items()
        )
