"""`canasta review`"""

import json
from pathlib import Path
from typing import Annotated

import typer

from canasta.cli.choices import check_bots, game_in
from canasta.cli.console import JsonFlag, fail, out, with_progress


def review(
    file: Annotated[Path, typer.Argument(help="A record.")],
    seat: Annotated[int, typer.Option(help="The seat whose play to review.")],
    as_json: JsonFlag = False,
) -> None:
    """Show a seat's costliest decisions in each round, with the better move and the reason."""
    game = game_in(file)
    check_bots(["expert"], game.rules)
    if seat not in game.rules.seats:
        fail(f"This game has no seat {seat}.")
    from canasta.bots.expert.review import review as review_round  # loads numba

    reviews = with_progress(
        (review_round(played, seat) for played in game.rounds), len(game.rounds), "Reviewing"
    )
    found, moves_before = [], 0
    for played, mistakes in zip(game.rounds, reviews, strict=True):
        found += [
            {
                "round": played.start.round,
                "move": moves_before + mistake.place + 1,
                "played": str(mistake.played),
                "better": str(mistake.better),
                "reason": str(mistake.reason),
                "points": mistake.points,
            }
            for mistake in mistakes
        ]
        moves_before += len(played.moves)
    if as_json:
        out.print(json.dumps(found))
        return
    for each in found:
        out.print("Round {round}, move {move}: {played}".format(**each), style="bold")
        out.print("  Better by about {points} points: {better}. {reason}".format(**each))
    if not found:
        out.print(f"No decision of seat {seat} was clearly worse than the best.")
