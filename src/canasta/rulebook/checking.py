"""Turning plain values into checked rules, and back."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict, fields, is_dataclass
from difflib import get_close_matches
from typing import Any, Final

from pydantic import TypeAdapter, ValidationError

from canasta.engine.options import Rules

Options = dict[str, dict[str, Any]]  # group, then option

_ADAPTER: Final = TypeAdapter(Rules)
OPTION_NAMES: Final = {
    group.name: [option.name for option in fields(group.type)]
    for group in fields(Rules)
    if is_dataclass(group.type)
}


class RulesError(ValueError):
    """A rule set that does not exist, or that cannot be played."""


def did_you_mean(word: str, known: Iterable[str]) -> str:
    close = get_close_matches(word, list(known), n=1)
    return f" Did you mean “{close[0]}”?" if close else ""


def options_of(rules: Rules) -> Options:
    return {group: asdict(getattr(rules, group)) for group in OPTION_NAMES}


def merged(base: Options, changes: Options) -> Options:
    return {group: base.get(group, {}) | changes.get(group, {}) for group in base | changes}


def rules_to_json(rules: Rules) -> str:
    return _ADAPTER.dump_json(rules).decode()


def rules_from_json(text: str) -> Rules:
    return _ADAPTER.validate_json(text)


def build_rules(rules_id: str, name: str, players: int, options: Options) -> Rules:
    for group, values in options.items():
        _check_names(group, values)
    document = {"id": rules_id, "name": name, "players": players, **options}
    try:
        # By way of JSON, where strict checking still lets a table be a group and a list a tuple.
        rules = _ADAPTER.validate_json(json.dumps(document, default=str), strict=True)
    except ValidationError as error:
        problem = error.errors()[0]
        where = ".".join(map(str, problem["loc"][:2]))
        raise RulesError(f"Option {where}: {problem['msg'].lower()}.") from None
    _check_playable(rules)
    return rules


def _check_names(group: str, values: Mapping[str, object]) -> None:
    if group not in OPTION_NAMES:
        raise RulesError(f"There is no group of options “{group}”.{did_you_mean(group, OPTION_NAMES)}")
    for option in values:
        if option not in OPTION_NAMES[group]:
            raise RulesError(
                f"There is no option {group}.{option}.{did_you_mean(option, OPTION_NAMES[group])}"
            )


def _check_playable(rules: Rules) -> None:
    opening, deal = rules.opening, rules.deal
    if len(opening.minimums) != len(opening.rises_at) + 1 or list(opening.rises_at) != sorted(
        opening.rises_at
    ):
        raise RulesError("opening.rises_at must be rising totals, one fewer than opening.minimums.")
    possible_upcards = deal.decks * 46  # neither wild nor a red three
    if rules.players * deal.hand_size >= possible_upcards:
        raise RulesError(f"deal.decks is too few for {rules.players} hands of deal.hand_size cards.")
