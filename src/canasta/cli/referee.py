"""`canasta referee`"""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from canasta.cli.console import JsonFlag, out
from canasta.engine.state import State
from canasta.records.decoding import read_bytes
from canasta.records.notation import NotationError
from canasta.records.reading import read_record
from canasta.records.referee import replay


def referee(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="Records to replay.")],
    as_json: JsonFlag = False,
) -> None:
    """Replay records and judge every move.

    Exits with 0 if all are legal, 1 if a move was refused, and 2 if a file could not be read.
    """
    worst = 0
    for file in files:
        report = _report(file)
        worst = max(worst, 2 if report["unreadable"] else 1 if report["refused"] else 0)
        out.print(json.dumps(report) if as_json else f"{file}: {_in_words(report)}")
    raise typer.Exit(worst)


def _report(file: str) -> dict[str, Any]:
    try:
        game, refused = replay(read_record(read_bytes(Path(file))))
    except NotationError as error:
        return {"file": file, "unreadable": str(error)}
    state = game.state
    return {
        "file": file,
        "unreadable": None,
        "refused": refused
        and {"move": refused.move, "line": refused.line, "rule": refused.rule, "message": refused.message},
        "state": _stage(state),
        "turn": state.to_act,
        "round_scores": state.round_scores,
        "totals": state.totals,
        "winner": state.outcome and state.outcome.winner,
        "won_by": state.outcome and state.outcome.won_by,
        "hands": {str(seat): [str(card) for card in hand] for seat, hand in enumerate(state.hands, 1)},
    }


def _stage(state: State) -> str:
    return "game-over" if state.outcome else "playing" if state.to_act else "round-over"


def _in_words(report: dict[str, Any]) -> str:
    if report["unreadable"]:
        return f"cannot be read. {report['unreadable']}"
    if refused := report["refused"]:
        return "move {move}, on line {line}, is refused. {message} ({rule})".format(**refused)
    if report["winner"]:
        standing = f"Side {report['winner']} wins by {report['won_by']}"
    else:
        standing = f"Seat {report['turn']} is to play" if report["turn"] else "The round is over"
    return f"every move is legal. {standing}. Totals: {', '.join(map(str, report['totals']))}."
