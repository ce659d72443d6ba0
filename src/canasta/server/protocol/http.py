"""The bodies of the HTTP routes."""

from typing import Annotated

from pydantic import Field

from canasta.server.protocol.base import BotLevel, Name, Received, RuleChoice, Sent
from canasta.server.protocol.game import GameView
from canasta.server.protocol.rules import RuleSetView


class Opponents(Received):
    partner: BotLevel = "normal"
    opponents: BotLevel = "normal"


class LessonChoice(Received):
    course: Annotated[str, Field(max_length=30)]
    number: int


class NewTable(Received):
    """With `bots`, a game against them is dealt at once. Without, the table waits for friends."""

    name: Name
    rules: RuleChoice = RuleChoice()
    bots: Opponents | None = None
    lesson: LessonChoice | None = None


class Joining(Received):
    name: Name


class Claim(Received):
    key: Annotated[str, Field(max_length=100)]
    ask_first: bool = False  # if another member uses this device, only say who


class TableLink(Sent):
    link: str


class Claimed(TableLink):
    name: str
    in_use_by: str | None  # with a name here, nothing has been moved yet


class Invitation(Sent):
    host: str
    rules: str
    people: list[str]
    is_member: bool


class TableSummary(Sent):
    link: str
    solo: bool
    rules: str
    people: list[str]
    standing: str
    updated: float


class Bookmark(Sent):
    path: str
    title: str
    detail: str
    made: float


class CourseView(Sent):
    id: str
    title: str
    summary: str
    lessons: list[str]


class Learning(Sent):
    courses: list[CourseView]
    reference: dict[str, str]


class MistakeView(Sent):
    frame: int  # of the replay, as the player saw it before the move
    played: str
    better: str
    reason: str
    points: int


class Review(Sent):
    mistakes: list[MistakeView]


class Home(Sent):
    bookmarks: list[Bookmark]
    rule_sets: list[RuleSetView]
    saved_rules: list[RuleChoice]
    tables: list[TableSummary]
    has_more: bool  # tables or bookmarks, beyond the `most` that were asked for


class PastGame(Sent):
    id: str
    date: str
    rules: str
    rounds: int
    sides: list[str]
    totals: list[int]
    winner: int
    won_by: str = "points"


class Frame(Sent):
    text: str
    hands: list[list[str]]
    game: GameView


class Replay(Sent):
    rounds: list[int]
    round: int
    frames: list[Frame]
    note: str | None  # why a record from a file stops early


class Problem(Sent):
    code: str
    message: str
