"""What the commands share: the terminal, and the way they fail."""

from collections.abc import Iterable
from typing import Annotated, NoReturn, TypeVar

import typer
from rich.console import Console
from rich.progress import track

T = TypeVar("T")

# File names and players' names are printed as they are, never read as Rich's markup.
out = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
err = Console(markup=False, highlight=False, emoji=False, soft_wrap=True, stderr=True)

JsonFlag = Annotated[bool, typer.Option("--json", help="Print JSON for programs.")]


def fail(message: object, code: int = 2) -> NoReturn:
    err.print(str(message), style="red")
    raise typer.Exit(code)


def with_progress(steps: Iterable[T], total: int, description: str) -> list[T]:
    """Run the steps behind a progress bar, which shows only in a terminal."""
    return list(track(steps, description, total, console=err, transient=True, disable=not err.is_terminal))
