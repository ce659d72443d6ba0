"""Finished rounds, move by move and face up. A round in play is never shown, nor written out."""

from collections.abc import Mapping
from dataclasses import replace

from canasta.records.game import GameLog, Round
from canasta.records.reading import read_record
from canasta.records.referee import replay
from canasta.records.writing import write_record
from canasta.server.errors import Refusal
from canasta.server.protocol.base import Settings
from canasta.server.protocol.http import Frame, Replay
from canasta.server.tables.match import Match
from canasta.server.views.game import game_view
from canasta.server.views.narration import tell_event
from canasta.server.views.scene import Scene, codes

_OPEN_PILE = Settings(look_through_pile=True)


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
    log, refused = replay(read_record(data))
    names = {seat: log.names.get(seat, "")[:40] or f"Seat {seat}" for seat in log.rules.seats}
    shown = _replay("", log, 0 if number is None else _index_of(log, number), names)
    if refused:
        shown.note = f"The record stops at line {refused.line}, whose move is refused. {refused.message}"
    return shown


def _finished_part(match: Match) -> GameLog:
    rounds = [played for played in match.log.rounds if not played.state.to_act]
    if not rounds:
        raise Refusal("no-such-round", "No round of this game is finished yet.", 404)
    return replace(match.log, rounds=rounds)


def _index_of(log: GameLog, number: int) -> int:
    index = number - log.rounds[0].start.round
    if not 0 <= index < len(log.rounds):
        raise Refusal("no-such-round", f"This game has no finished round {number}.", 404)
    return index


def _replay(game_id: str, log: GameLog, index: int, names: Mapping[int, str]) -> Replay:
    frames: list[Frame] = []
    told = 0
    for state in log.rounds[index].states():
        text = " ".join(tell_event(log.rules, event, names[event.seat]) for event in state.history[told:])
        game = game_view(Scene(game_id, len(frames), state, log.rounds[: index + 1], names, _OPEN_PILE), None)
        game.events = [event for event in game.events if event.number >= told]
        frames.append(
            Frame(text=text or "The cards are dealt.", hands=[codes(hand) for hand in state.hands], game=game)
        )
        told = len(state.history)
    numbers = [played.start.round for played in log.rounds]
    return Replay(rounds=numbers, round=numbers[index], frames=frames, note=None)


def round_of_match(match: Match, number: int) -> Round:
    log = _finished_part(match)
    return log.rounds[_index_of(log, number)]


def round_of_file(data: bytes, number: int) -> Round:
    """Raises NotationError."""
    log = replay(read_record(data)).game
    return log.rounds[_index_of(log, number)]
