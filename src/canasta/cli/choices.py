"""The options by which commands name rules and bots."""

from collections.abc import Iterable
from typing import Annotated

import typer

from canasta.bots.roster import check_bot_name
from canasta.cli.console import fail
from canasta.engine.options import Rules
from canasta.rulebook.errors import RulesError
from canasta.rulebook.loading import load_rules

RulesOption = Annotated[str, typer.Option("--rules", metavar="ID", help="A rule set, or a rule file.")]
PlayersOption = Annotated[int | None, typer.Option(help="The number of players, if not the usual one.")]
SeedOption = Annotated[int, typer.Option(help="The same seed gives the same games.")]


def chosen_rules(rules_id: str, players: int | None) -> Rules:
    try:
        return load_rules(rules_id, players)
    except RulesError as error:
        fail(error)


def check_bots(names: Iterable[str]) -> None:
    try:
        for name in names:
            check_bot_name(name)
    except ValueError as error:
        fail(error)
