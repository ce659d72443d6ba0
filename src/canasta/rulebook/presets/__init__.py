"""The rule sets that come with the package: one TOML file each, in this folder."""

import tomllib
from functools import cache
from importlib.resources import files

from canasta.engine.options import Rules
from canasta.rulebook.documents import built_on
from canasta.rulebook.errors import RulesError, guess
from canasta.rulebook.rule_set import RuleSet
from canasta.rulebook.text import quoted
from canasta.text import Text, catalogued, joined, t, verbatim

DEFAULT_RULES = "classic"


@cache
def _ids() -> list[str]:
    names = (file.name for file in files(__package__).iterdir())
    return sorted(name.removesuffix(".toml") for name in names if name.endswith(".toml"))


def rule_sets() -> dict[str, RuleSet]:
    return {rules_id: rule_set(rules_id) for rules_id in _ids()}


@cache
def rule_set(rules_id: str) -> RuleSet:
    if rules_id not in _ids():
        advice = guess(rules_id, _ids()) or t("“canasta rules list” shows them all.")
        raise RulesError(
            joined([t("There is no rule set {rules_id}.", rules_id=quoted(rules_id)), advice]),
            about="extends",
        )
    document = tomllib.loads(files(__package__).joinpath(f"{rules_id}.toml").read_text(encoding="utf-8"))
    return built_on(rule_set(document["extends"]) if "extends" in document else None, rules_id, document)


def rules_name(rules: Rules) -> Text:
    """A preset's name is translated. A name that somebody has given to house rules is not."""
    is_preset = rules.id in _ids() and rules.name == rule_set(rules.id).name
    return catalogued(rules.name) if is_preset else verbatim(rules.name)
