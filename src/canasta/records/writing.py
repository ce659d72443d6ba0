"""Writing a game as a record."""

from canasta.records.game import GameLog
from canasta.records.header import write_header
from canasta.records.position import write_position


def write_record(game: GameLog) -> str:
    lines = list(write_header(game))
    for played in game.rounds:
        lines += ["", *write_position(played.start), *(f"{seat} {move}" for seat, move in played.moves)]
        if scores := played.state.round_scores:
            lines.append("# Scored: " + " ".join(map(str, scores)))
    return "\n".join(lines) + "\n"
