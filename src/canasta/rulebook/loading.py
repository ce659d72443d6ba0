"""The rule sets that come with the package."""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from canasta.engine.options import Rules
from canasta.rulebook.checking import Options, RulesError, build_rules, did_you_mean, merged

DEFAULT_RULES = "classic"


@dataclass(frozen=True)
class RuleSet:
    """A rule file with its parents' options filled in."""

    id: str
    name: str
    summary: str
    players: tuple[int, ...]  # the usual number first
    options: Options

    def resolve(self, players: int | None = None, changes: Options | None = None) -> Rules:
        if players is None:
            players = self.players[0]
        if players not in self.players:
            counts = " or ".join(map(str, sorted(self.players)))
            raise RulesError(f"{self.name} is for {counts} players, not {players}.")
        return build_rules(self.id, self.name, players, merged(self.options, changes or {}))


@cache
def rule_sets() -> dict[str, RuleSet]:
    documents = {
        file.name.removesuffix(".toml"): tomllib.loads(file.read_text(encoding="utf-8"))
        for file in files(__package__).joinpath("presets").iterdir()
    }
    return {rules_id: _inherit(rules_id, documents) for rules_id in sorted(documents)}


def rule_set(rules_id: str) -> RuleSet:
    known = rule_sets()
    if rules_id not in known:
        advice = did_you_mean(rules_id, known) or " “canasta rules list” shows them all."
        raise RulesError(f"There is no rule set “{rules_id}”.{advice}")
    return known[rules_id]


def load_rules(rules_id: str = DEFAULT_RULES, players: int | None = None) -> Rules:
    """A rule set by its id, for its usual number of players unless another is given. Raises RulesError."""
    return rule_set(rules_id).resolve(players)


def _inherit(rules_id: str, documents: dict[str, dict[str, Any]]) -> RuleSet:
    document = documents[rules_id]
    options = {group: values for group, values in document.items() if isinstance(values, dict)}
    players = document.get("players")
    if "extends" in document:
        parent = _inherit(document["extends"], documents)
        options, players = merged(parent.options, options), players or parent.players
    return RuleSet(rules_id, document["name"], document["summary"], tuple(players or ()), options)
