"""Finding rules by an id or a file's path."""

from os import PathLike, fspath
from pathlib import Path

from canasta.engine.options import Mode, Rules
from canasta.rulebook.errors import RulesError
from canasta.rulebook.files import MAX_RULE_FILE_BYTES, read_rule_file
from canasta.rulebook.presets import DEFAULT_RULES, rule_set, rule_sets
from canasta.rulebook.rule_set import RuleSet
from canasta.rulebook.text import read_start
from canasta.text import t


def load_rules(
    rules_id: str | PathLike[str] = DEFAULT_RULES, players: int | None = None, *, mode: Mode | None = None
) -> Rules:
    """A rule set by its id or its file, for its usual number of players unless another is given.

    Raises RulesError.
    """
    return find_rule_set(rules_id).resolve(players, mode=mode)


def find_rule_set(rules_id: str | PathLike[str]) -> RuleSet:
    name, path = fspath(rules_id), Path(rules_id)
    if isinstance(rules_id, str) and (
        name in rule_sets() or not (path.suffix or path.name != name or path.is_file())
    ):
        return rule_set(name)
    try:
        return read_rule_file(read_start(path, MAX_RULE_FILE_BYTES), path.stem)
    except OSError as error:
        raise RulesError(t("{name} cannot be opened: {cause}.", name=name, cause=error.strerror)) from None
    except RulesError as error:
        raise RulesError(t("{file}: {fault}", file=name, fault=error.text)) from None
