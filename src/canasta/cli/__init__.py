"""The `canasta` command."""

import typer

from canasta.cli import advise, arena, referee, rules, simulate

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command()(referee.referee)
app.command()(advise.advise)
app.command()(simulate.simulate)
app.command()(arena.arena)
app.add_typer(rules.app, name="rules")
