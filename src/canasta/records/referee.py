"""Replaying a record, and judging each move."""

from typing import NamedTuple

from canasta.engine.moves import IllegalMove
from canasta.records.game import GameLog
from canasta.records.notation import NotationError
from canasta.records.reading import Record
from canasta.text import Text, t


class Refused(NamedTuple):
    move: int  # counted from 1 through the record
    line: int
    rule: str
    text: Text

    @property
    def message(self) -> str:
        return str(self.text)


class Verdict(NamedTuple):
    game: GameLog  # up to the refused move, if there is one
    refused: Refused | None


def replay(record: Record) -> Verdict:
    """Raises NotationError if a round begins before the last has ended."""
    game = GameLog(record.rules, record.header.names, record.header.date)
    count = 0
    for lines in record.rounds:
        if not game.rounds:
            game.begin(lines.position.state())
        elif game.state.to_act:
            raise NotationError(
                t("Round {round} is not over, so the next cannot begin.", round=game.state.round), lines.line
            )
        elif not game.state.outcome:
            game.begin(lines.position.state(game.state.totals))
        elif not lines.moves:
            raise NotationError(t("The game is over, so no round can follow."), lines.line)
        for line, seat, move in lines.moves:
            count += 1
            try:
                game.play(seat, move)
            except IllegalMove as refusal:
                return Verdict(game, Refused(count, line, refusal.rule, refusal.text))
    return Verdict(game, None)
