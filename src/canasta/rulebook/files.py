"""People's own rule files: reading them, with the line of any fault, and writing them."""

import re
import tomllib
import unicodedata
from collections.abc import Mapping
from itertools import pairwise, takewhile
from typing import Any, Final

import tomlkit
from tomlkit.items import Item

from canasta.engine.options import Rules
from canasta.rulebook.checking import differences, options_of, stated_options
from canasta.rulebook.commas import comma_fault, comma_suspicion
from canasta.rulebook.documents import FORMAT_VERSION, NAME_LENGTH, Document, built_on
from canasta.rulebook.errors import RulesError
from canasta.rulebook.presets import DEFAULT_RULES, rule_set
from canasta.rulebook.rule_set import RuleSet
from canasta.rulebook.text import NOT_TEXT, text_of

MAX_RULE_FILE_BYTES: Final = 64_000

_LONG_TEXT: Final = re.compile(r"(\"{3}|'{3}).*?\1", re.DOTALL)
# What word processors, mail and web pages do to a file.
_PLAIN_SIGNS: Final = str.maketrans(
    {
        **dict.fromkeys("\u201c\u201d\u201e", '"'),
        **dict.fromkeys("\u2018\u2019", "'"),
        **dict.fromkeys("\u00a0\u2007\u202f\u3000", " "),
        **dict.fromkeys("\u200b\u200e\u200f\u2060\ufeff\x1a"),
    }
)


def read_rule_file(data: str | bytes, name: str = "House rules") -> RuleSet:
    """`name` is for a file that gives none. Raises RulesError."""
    if len(data) > MAX_RULE_FILE_BYTES:
        raise RulesError("The rule file is larger than the limit of 64 kB.")
    text = text_of(data)
    if text is None:
        raise RulesError(NOT_TEXT)
    text = re.sub(r"\r\n?", "\n", text)
    document = {"name": name[:NAME_LENGTH]} | _parse(text)
    try:
        if len(document) == 1 and document["name"] == name[:NAME_LENGTH]:
            raise RulesError('The rule file is empty. It starts with lines such as extends = "classic".')
        parent_id = document.get("extends", DEFAULT_RULES)
        if not isinstance(parent_id, str):
            raise RulesError("“extends” must be the id of a rule set, in quotes.", about="extends")
        parent_id = unicodedata.normalize("NFKC", parent_id).strip().lower()
        found = built_on(rule_set(parent_id), parent_id, document)
        for players in found.players:
            _check_threes(found.resolve(players))
    except RulesError as error:
        line = _line_of(text, error.about)
        raise RulesError(f"Line {line}: {error}{_suspicion(text, line)}" if line else str(error)) from None
    for number, code in enumerate(
        _LONG_TEXT.sub(lambda each: "\n" * each[0].count("\n"), text).split("\n"), 1
    ):
        if fault := comma_fault(code):
            raise RulesError(f"Line {number}: {fault}")
    return found


def _check_threes(rules: Rules) -> None:
    """Not among the clashes, since stored games and their records must open with whatever they played by."""
    for count, (fewer, more) in enumerate(pairwise(rules.threes.worth), 1):
        if more < fewer:
            raise RulesError(
                f"Option threes.worth holds totals, which cannot fall: it gives {fewer} for {count} "
                f"and {more} for {count + 1}.",
                about="threes.worth",
            )


def _suspicion(text: str, line: int) -> str:
    """Of a comma in the value that starts on a line. A list may run over several."""
    first, *rest = text.split("\n")[line - 1 :]
    further = takewhile(lambda each: re.match(r"\s*[0-9#]", each), rest)
    return next(filter(None, map(comma_suspicion, [first, *further])), "")


def _parse(text: str) -> Document:
    try:
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            return tomllib.loads(re.sub(r"(?m)^```.*$", "", text.translate(_PLAIN_SIGNS)))
    except (ValueError, RecursionError) as error:
        cause, _, where = str(error).partition(" (at ")
        line = re.match(r"line (\d+)", where)
        number = int(line[1]) if line else text.rstrip().count("\n") + 1
        if suspicion := comma_suspicion(text.split("\n")[number - 1]):
            raise RulesError(f"Line {number}: This is not valid TOML.{suspicion}") from None
        advice = " Text needs quotes; true and false are in lower case." if cause == "Invalid value" else ""
        cause = (
            cause[:100] if isinstance(error, tomllib.TOMLDecodeError) else "A value is too long or too deep"
        )
        raise RulesError(f"Line {number}: This is not valid TOML. {cause}.{advice}") from None


def _line_of(text: str, path: str) -> int | None:
    """The line that gives a key, or failing that, the nearest table around it."""
    wanted, table = path.split("."), ""
    best: tuple[int, int | None] = (0, None)
    for number, line in enumerate(text.split("\n"), 1):
        code = re.sub(r"[\s\"']", "", line.partition("#")[0])
        if re.fullmatch(r"\[+[^=,]*\]+", code):
            key = table = code.strip("[]")
        elif "=" in code:
            key = f"{table}.{code.partition('=')[0]}".strip(".")
        else:
            continue
        parts = key.split(".")
        if parts[0] == "for_players" and wanted[0] != "for_players":
            parts = parts[2:]
        depth = min(len(parts), len(wanted))
        if parts[:depth] == wanted[:depth] and depth > best[0]:
            best = (depth, number)
    return best[1]


def _item(value: Any) -> Item:
    """On one line, whatever it holds."""
    if isinstance(value, Mapping):
        table = tomlkit.inline_table()
        table.update({key: _item(each) for key, each in value.items()})
        return table
    if isinstance(value, list):
        array = tomlkit.array()
        array.extend(map(_item, value))
        return array
    item: Item = tomlkit.item(value)
    return item


def written_value(value: Any) -> str:
    return _item(value).as_string()


def write_rule_file(rules: Rules) -> str:
    """Every option that matters, so that the file plays the same even if its parent is corrected."""
    heading = {"format": FORMAT_VERSION, "name": rules.name, "extends": rules.id, "players": [rules.players]}
    lines = [f"{key} = {written_value(value)}" for key, value in (heading | {"mode": rules.mode}).items()]
    parent = options_of(rule_set(rules.id).resolve(rules.players, name=rules.name))
    changed, stated = differences(parent, options_of(rules)), stated_options(rules)
    for group in parent:
        if values := changed.get(group, {}) | stated.get(group, {}):
            lines += [
                "",
                f"[{group}]",
                *(f"{name} = {written_value(value)}" for name, value in values.items()),
            ]
    return "\n".join(lines) + "\n"
