"""The `canasta` command."""

import typer

from canasta.cli import referee, rules

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command()(referee.referee)
app.add_typer(rules.app, name="rules")
