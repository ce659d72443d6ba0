"""Turning plain values into checked rules, and back."""

import json
import re
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from functools import lru_cache
from typing import Any, Final

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from canasta.engine.options import Clauses, Rules, SpecialHand
from canasta.rulebook.clashes import first_clash
from canasta.rulebook.errors import RulesError, did_you_mean
from canasta.rulebook.text import quoted

Options = dict[str, dict[str, Any]]  # group, then option

_ADAPTER: Final = TypeAdapter(Rules)
OPTION_NAMES: Final = {
    group.name: [option.name for option in fields(group.type)]
    for group in fields(Rules)
    if is_dataclass(group.type)
}
_TABLES_IN_LISTS: Final = {
    "twist.by_round": [option.name for option in fields(Clauses)],
    "special.hands": [option.name for option in fields(SpecialHand)],
}
_EXPECTED: Final = {
    "int_type": "must be a whole number",
    "bool_type": "must be true or false",
    "string_type": "must be text in quotes",
    "tuple_type": "must be a list in [brackets]",
    "dataclass_type": "must be a table",
    "missing": "is missing",
}


def options_of(rules: Rules) -> Options:
    plain = _ADAPTER.dump_python(rules, mode="json")
    return {group: plain[group] for group in OPTION_NAMES}


def stated_options(rules: Rules) -> Options:
    """Without those that have their defaults, which never change."""
    plain = _ADAPTER.dump_python(rules, mode="json", exclude_defaults=True)
    return {group: plain[group] for group in OPTION_NAMES if plain.get(group)}


def merged(base: Options, changes: Options) -> Options:
    return {group: base.get(group, {}) | changes.get(group, {}) for group in base | changes}


def differences(base: Options, options: Options) -> Options:
    changed = {
        group: {name: value for name, value in values.items() if base[group][name] != value}
        for group, values in options.items()
    }
    return {group: values for group, values in changed.items() if values}


def rules_to_json(rules: Rules) -> str:
    return _ADAPTER.dump_json(rules).decode()


@lru_cache(maxsize=1024)
def rules_from_json(text: str) -> Rules:
    """Equal rules come back as one object, which makes the engine's caches quick to search."""
    return _ADAPTER.validate_json(text)


def build_rules(heading: Mapping[str, object], options: Options) -> Rules:
    """`heading` has the id, name, players and mode. Raises RulesError."""
    for group, values in options.items():
        _check_names(group, values)
    return _checked(json.dumps({**options, **heading}, default=str))


@lru_cache(maxsize=1024)
def _checked(document: str) -> Rules:
    try:
        # By way of JSON, where strict checking still lets a table be a group and a list a tuple.
        rules = _ADAPTER.validate_json(document, strict=True)
    except ValidationError as error:
        raise _wrong_value(error.errors()[0]) from None
    if clash := first_clash(rules):
        named = re.search(r"\w+\.\w+", clash)
        raise RulesError(clash, about=named[0] if named else "")
    return rules_from_json(rules_to_json(rules))


def _wrong_value(problem: ErrorDetails) -> RulesError:
    path = [str(part) for part in problem["loc"] if not isinstance(part, int)]
    cause = _EXPECTED.get(problem["type"]) or problem["msg"].replace("'", '"').replace(
        " after validation", ""
    )
    cause = re.sub(r"^(Input|Tuple|String) should", "must", cause)
    given = problem["input"]
    if problem["type"] == "literal_error":
        cause += f", not {json.dumps(given)[:40]}." + did_you_mean(
            str(given), re.findall('"([a-z-]+)"', cause)
        )
    name = ".".join(path) or "value"
    return RulesError(f"Option {name} {cause}" + "." * (cause[-1] not in ".?"), about=name)


def _check_names(group: str, values: Mapping[str, object]) -> None:
    if group not in OPTION_NAMES:
        advice = did_you_mean(group, OPTION_NAMES)
        raise RulesError(f"There is no group of options {quoted(group)}.{advice}", about=group)
    for option, value in values.items():
        name = f"{group}.{option}"
        if option not in OPTION_NAMES[group]:
            elsewhere = [f"{other}.{option}" for other, names in OPTION_NAMES.items() if option in names]
            advice = did_you_mean(name, elsewhere) or did_you_mean(option, OPTION_NAMES[group])
            raise RulesError(f"There is no option {quoted(name)}.{advice}", about=name)
        tables = value if name in _TABLES_IN_LISTS and isinstance(value, list) else ()
        for key in (key for table in tables if isinstance(table, dict) for key in table):
            if key not in _TABLES_IN_LISTS[name]:
                advice = did_you_mean(key, _TABLES_IN_LISTS[name])
                raise RulesError(
                    f"There is no option {quoted(f'{name}.{key}')}.{advice}", about=f"{name}.{key}"
                )
