"""`canasta rules`"""

import json

import typer
from rich.table import Table

from canasta.cli.console import JsonFlag, out
from canasta.rulebook.loading import rule_sets

app = typer.Typer(help="The rule sets.", no_args_is_help=True)


@app.command("list")
def list_rules(as_json: JsonFlag = False) -> None:
    """List the rule sets."""
    known = rule_sets().values()
    if as_json:
        out.print(
            json.dumps(
                [{"id": each.id, "name": each.name, "players": sorted(each.players)} for each in known]
            )
        )
        return
    table = Table("Id", "Name", "Players", "What sets it apart", box=None)
    for each in known:
        table.add_row(each.id, each.name, ", ".join(map(str, sorted(each.players))), each.summary)
    out.print(table, soft_wrap=False)
