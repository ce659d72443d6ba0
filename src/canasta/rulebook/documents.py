"""What a rule file holds besides its options, and how it builds on its parent."""

from typing import Any, Final, get_args
from unicodedata import category

from canasta.engine.options import Mode
from canasta.rulebook.checking import OPTION_NAMES, Options, merged
from canasta.rulebook.errors import RulesError, did_you_mean
from canasta.rulebook.rule_set import PLAYER_COUNTS, RuleSet, Shelf
from canasta.rulebook.text import quoted

FORMAT_VERSION: Final = 1
NAME_LENGTH: Final = 40

_HEADINGS: Final = (
    "format",
    "name",
    "summary",
    "extends",
    "players",
    "mode",
    "shelf",
    "for_players",
    "ready_made",
)

Document = dict[str, Any]


def built_on(parent: RuleSet | None, rules_id: str, document: Document) -> RuleSet:
    """Raises RulesError."""
    _check_headings(document)
    own = _groups({key: value for key, value in document.items() if key not in _HEADINGS})
    for_players = _tables_of_groups(document, "for_players")
    for count in for_players.keys() - map(str, PLAYER_COUNTS):
        raise RulesError(f"for_players is for 2, 3 or 4, not {quoted(count)}.", about=f"for_players.{count}")
    options = {
        count: merged(merged(parent.options[count] if parent else {}, own), for_players.get(str(count), {}))
        for count in PLAYER_COUNTS
    }
    return RuleSet(
        id=rules_id,
        name=plain_name(document["name"]),
        summary=document.get("summary", ""),
        players=tuple(document.get("players") or (parent.players if parent else ())),
        options=options,
        generation=parent.generation + 1 if parent else 0,
        shelf=document.get("shelf", "league" if parent and parent.shelf == "league" else "more"),
        mode=document.get("mode", "guided"),
        ready_made=_tables_of_groups(document, "ready_made"),
    )


def plain_name(text: str) -> str:
    """On one line, with no control characters."""
    return " ".join("".join(" " if category(char) in ("Cc", "Cs") else char for char in text).split())


def _check_headings(document: Document) -> None:
    def require(key: str, is_fine: bool, wanted: str) -> None:
        if not is_fine:
            raise RulesError(f"“{key}” must be {wanted}.", about=key)

    version, name, players = document.get("format", 1), document.get("name", ""), document.get("players", [2])
    require("format", type(version) is int and version > 0, "a whole number")
    if version > FORMAT_VERSION:
        raise RulesError(f"This rule file has format {version}. Upgrade Canasta to read it.", about="format")
    require("name", isinstance(name, str) and bool(plain_name(name)), "text in quotes, and not empty")
    require("name", len(plain_name(name)) <= NAME_LENGTH, f"at most {NAME_LENGTH} characters long")
    require("summary", isinstance(document.get("summary", ""), str), "text in quotes")
    is_list = isinstance(players, list) and len(players) > 0
    are_counts = is_list and all(type(count) is int and count in PLAYER_COUNTS for count in players)
    require("players", are_counts and len(players) <= len(PLAYER_COUNTS), "a list of 2, 3 or 4, as in [4, 2]")
    require("mode", document.get("mode", "guided") in get_args(Mode), '"guided" or "strict"')
    require("shelf", document.get("shelf", "more") in get_args(Shelf), '"main", "more" or "league"')


def _groups(tables: Document) -> Options:
    for key, value in tables.items():
        if key in OPTION_NAMES and not isinstance(value, dict):
            raise RulesError(f"“{key}” is a group of options. Start it with a line [{key}].", about=key)
        if key not in OPTION_NAMES:
            home = next((group for group, names in OPTION_NAMES.items() if key in names), None)
            advice = (
                f" It belongs under [{home}]." if home else did_you_mean(key, (*_HEADINGS, *OPTION_NAMES))
            )
            raise RulesError(f"A rule file has no {quoted(key)} here.{advice}", about=key)
    return tables


def _tables_of_groups(document: Document, key: str) -> dict[str, Options]:
    tables = document.get(key, {})
    if not isinstance(tables, dict) or not all(isinstance(table, dict) for table in tables.values()):
        raise RulesError(f"“{key}” holds groups of options, as in [for_players.2.deal].", about=key)
    return {name: _groups(table) for name, table in tables.items()}
