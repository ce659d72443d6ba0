"""`canasta advise`"""

import json
from pathlib import Path
from random import Random
from typing import Annotated

import typer

from canasta.bots import roster
from canasta.cli.choices import check_bots
from canasta.cli.console import JsonFlag, fail, out
from canasta.engine.view import view_of
from canasta.records.decoding import read_bytes
from canasta.records.notation import NotationError
from canasta.records.reading import read_record
from canasta.records.referee import replay


def advise(
    file: Annotated[Path, typer.Argument(help="A record that ends with a seat to act.")],
    bot: Annotated[str, typer.Option(metavar="NAME", help="The bot to ask.")] = "normal",
    seed: Annotated[int | None, typer.Option(help="Makes the advice repeatable.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Give the next move at the end of a record, and the reason for it."""
    check_bots([bot])
    try:
        game, refused = replay(read_record(read_bytes(file)))
    except NotationError as error:
        fail(f"{file}: {error}")
    if refused:
        fail(f"{file}: the move on line {refused.line} is refused. {refused.message}", 1)
    seat = game.state.to_act
    if seat is None:
        fail(f"{file}: the round is over, so there is no move to advise.", 1)
    move, reason, _ = roster.advise(view_of(game.state, seat), bot, chance=Random(seed))
    out.print(json.dumps({"move": str(move), "reason": reason}) if as_json else f"{seat} {move}\n{reason}")
