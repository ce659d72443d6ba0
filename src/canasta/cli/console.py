"""What the commands share: the terminal, and the way they fail."""

from typing import Annotated, NoReturn

import typer
from rich.console import Console

# File names and players' names are printed as they are, never read as Rich's markup.
out = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
err = Console(markup=False, highlight=False, emoji=False, soft_wrap=True, stderr=True)

JsonFlag = Annotated[bool, typer.Option("--json", help="Print JSON for programs.")]


def fail(message: object, code: int = 2) -> NoReturn:
    err.print(str(message), style="red")
    raise typer.Exit(code)
