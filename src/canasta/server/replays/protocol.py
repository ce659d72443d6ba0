"""A finished round, move by move, and the review of a seat's play in it."""

from canasta.server.games.protocol import GameView
from canasta.server.wire import Sent


class MistakeView(Sent):
    frame: int  # of the replay, as the player saw it before the move
    played: str
    better: str
    reason: str
    points: int


class Review(Sent):
    mistakes: list[MistakeView]


class Frame(Sent):
    text: str
    hands: list[list[str]]
    game: GameView


class Replay(Sent):
    rounds: list[int]
    round: int
    frames: list[Frame]
    note: str | None  # why a record from a file stops early
