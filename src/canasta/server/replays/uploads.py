"""A record that somebody has opened from a file, read as far as one of its rounds."""

from contextlib import suppress

from canasta.records.game import Round
from canasta.records.notation import NotationError
from canasta.records.outline import Outline, outline_of
from canasta.records.reading import read_rounds, stated_totals
from canasta.records.referee import Refused, Verdict, replay
from canasta.server.games.protocol import Luck
from canasta.server.games.views.luck import luck_of
from canasta.server.refusal import Refusal
from canasta.server.replays.frames import no_such_round, replay_of_log
from canasta.server.replays.protocol import Replay
from canasta.text import Text, joined, t
from canasta.text.message import reader

_MOST_MOVES_FOR_LUCK = 10_000


def replay_of_file(data: bytes, number: int | None) -> Replay:
    """Raises NotationError."""
    outline = outline_of(data)
    (log, refused), earlier = _up_to(outline, number)
    names = {seat: log.names.get(seat, "")[:40] or _unnamed(seat) for seat in log.rules.seats}
    shown = replay_of_log("", log, len(log.rounds) - 1, names, earlier)
    shown.rounds = [section.number for section in outline.sections]
    if earlier and (result := shown.frames[-1].game.result):
        result.luck = _luck_of_file(outline, len(earlier) + 1)
    shown.note = _stop(refused) if refused else None
    return shown


def round_of_file(data: bytes, number: int | None) -> Round:
    """Raises NotationError."""
    verdict, _ = _up_to(outline_of(data), number)
    return verdict.game.rounds[-1]


def _unnamed(seat: int) -> str:
    """It stands where names do, so it is put into the reader's language at once."""
    return t("Seat {seat}", seat=seat).told_in(reader.get())


def _up_to(outline: Outline, number: int | None) -> tuple[Verdict, list[list[int]]]:
    """A log that ends with a round, and the totals after each round that it leaves out.

    It has that round alone, unless a missing `scores:` line means that the earlier ones must be scored.
    """
    numbers = [section.number for section in outline.sections]
    if number is not None and number not in numbers:
        raise no_such_round(number)
    index = 0 if number is None else numbers.index(number)
    stated = (stated_totals(section, outline.rules) for section in outline.sections[1 : index + 1])
    earlier = [totals for totals in stated if totals]
    if len(earlier) < index:
        earlier = []
    verdict = replay(read_rounds(outline, slice(len(earlier), index + 1)))
    if verdict.refused and verdict.game.state.round != numbers[index]:
        raise Refusal("no-such-round", _stop(verdict.refused), 404)
    return verdict, earlier


def _luck_of_file(outline: Outline, rounds: int) -> list[Luck]:
    """It is of the whole game, so a record that is faulty or slow to replay has none."""
    if sum(section.moves for section in outline.sections[:rounds]) <= _MOST_MOVES_FOR_LUCK:
        with suppress(NotationError):
            log, refused = replay(read_rounds(outline, slice(rounds)))
            return [] if refused else luck_of(log.rounds)
    return []


def _stop(refused: Refused) -> Text:
    stop = t("The record stops at line {line}, whose move is refused.", line=refused.line)
    return joined([stop, refused.text])
