"""`canasta advise`"""

import json
from pathlib import Path
from random import Random
from typing import Annotated

import typer

from canasta.bots import roster
from canasta.cli.choices import check_bots, game_in
from canasta.cli.console import JsonFlag, fail, out
from canasta.engine.view import view_of


def advise(
    file: Annotated[Path, typer.Argument(help="A record that ends with a seat to act.")],
    bot: Annotated[str, typer.Option(metavar="NAME", help="The bot to ask.")] = "normal",
    seed: Annotated[int | None, typer.Option(help="Makes the advice repeatable.")] = None,
    playouts: Annotated[int | None, typer.Option(min=1, help="For each decision of expert.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Give the next move at the end of a record, and the reason for it."""
    game = game_in(file)
    bot = f"expert:{playouts}" if bot == "expert" and playouts else bot
    check_bots([bot], game.rules)
    seat = game.state.to_act
    if seat is None:
        fail(f"{file}: the round is over, so there is no move to advise.", 1)
    move, reason, _ = roster.advise(view_of(game.state, seat), bot, chance=Random(seed))
    out.print(
        json.dumps({"move": str(move), "reason": str(reason)}) if as_json else f"{seat} {move}\n{reason}"
    )
