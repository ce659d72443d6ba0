"""Finished rounds, move by move and face up. A round in play is never shown, nor written out."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from canasta.records.game import GameLog, Round
from canasta.records.notation import NotationError
from canasta.records.outline import Outline, outline_of
from canasta.records.reading import read_rounds, stated_totals
from canasta.records.referee import Refused, Verdict, replay
from canasta.records.writing import write_record
from canasta.server.games.match import Match
from canasta.server.games.protocol import Luck
from canasta.server.games.views.game import game_view
from canasta.server.games.views.luck import luck_of
from canasta.server.games.views.narration import tell_deed
from canasta.server.games.views.scene import Scene, codes
from canasta.server.refusal import Refusal
from canasta.server.replays.protocol import Frame, Replay
from canasta.server.setup.protocol import Settings
from canasta.text import Text, joined, t, verbatim

_OPEN_PILE = Settings(look_through_pile=True)
_MOST_MOVES_FOR_LUCK = 10_000


def replay_of_match(match: Match, number: int) -> Replay:
    log = _finished_part(match)
    index = _index_of(log, number)
    return _replay(match.id, log, index, match.names_by_round[index])


def record_of_match(match: Match, number: int | None) -> str:
    """Every finished round, or one of them."""
    log = _finished_part(match)
    if number is None:
        return write_record(replace(log, names=match.names_by_round[0]))
    index = _index_of(log, number)
    return write_record(replace(log, names=match.names_by_round[index], rounds=[log.rounds[index]]))


def replay_of_file(data: bytes, number: int | None) -> Replay:
    """Raises NotationError."""
    outline = outline_of(data)
    (log, refused), earlier = _up_to(outline, number)
    names = {seat: log.names.get(seat, "")[:40] or f"Seat {seat}" for seat in log.rules.seats}
    shown = _replay("", log, len(log.rounds) - 1, names, earlier)
    shown.rounds = [section.number for section in outline.sections]
    if earlier and (result := shown.frames[-1].game.result):
        result.luck = _luck_of_file(outline, len(earlier) + 1)
    shown.note = _stop(refused) if refused else None
    return shown


def _up_to(outline: Outline, number: int | None) -> tuple[Verdict, list[list[int]]]:
    """A log that ends with a round, and the totals after each round that it leaves out.

    It has that round alone, unless a missing `scores:` line means that the earlier ones must be scored.
    """
    numbers = [section.number for section in outline.sections]
    if number is not None and number not in numbers:
        raise _no_round(number)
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
    return joined([stop, verbatim(refused.message)])


def _no_round(number: int) -> Refusal:
    return Refusal("no-such-round", f"This game has no finished round {number}.", 404)


def _finished_part(match: Match) -> GameLog:
    rounds = [played for played in match.log.rounds if not played.state.to_act]
    if not rounds:
        raise Refusal("no-such-round", "No round of this game is finished yet.", 404)
    return replace(match.log, rounds=rounds)


def _index_of(log: GameLog, number: int) -> int:
    index = number - log.rounds[0].start.round
    if not 0 <= index < len(log.rounds):
        raise _no_round(number)
    return index


def _replay(
    game_id: str, log: GameLog, index: int, names: Mapping[int, str], earlier: Sequence[list[int]] = ()
) -> Replay:
    """`earlier` has the totals after any rounds that come before the log's."""
    frames: list[Frame] = []
    told, rounds = 0, log.rounds[: index + 1]
    totals = [*earlier, *(list(played.state.totals) for played in rounds[:-1] if played.state.sheet)]
    for state in log.rounds[index].states():
        text = " ".join(tell_deed(log.rules, deed, names[deed.seat]) for deed in state.history[told:])
        # Only a result needs the earlier rounds, and every frame shares one list of their totals.
        scene = Scene(
            game_id, len(frames), state, rounds if state.outcome else rounds[-1:], names, _OPEN_PILE
        )
        game = game_view(scene, None)
        game.totals_by_round = [*totals, list(state.totals)] if state.sheet else totals
        game.events = [deed for deed in game.events if deed.number >= told]
        frames.append(
            Frame(text=text or "The cards are dealt.", hands=[codes(hand) for hand in state.hands], game=game)
        )
        told = len(state.history)
    numbers = [played.start.round for played in log.rounds]
    return Replay(rounds=numbers, round=numbers[index], frames=frames, note=None)


def round_of_match(match: Match, number: int) -> Round:
    log = _finished_part(match)
    return log.rounds[_index_of(log, number)]


def round_of_file(data: bytes, number: int | None) -> Round:
    """Raises NotationError."""
    verdict, _ = _up_to(outline_of(data), number)
    return verdict.game.rounds[-1]
