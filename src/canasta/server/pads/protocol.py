"""The score pad, for games played with real cards."""

from typing import Annotated

from pydantic import Field

from canasta.server.games.protocol import ScoreLineView
from canasta.server.setup.protocol import RuleChoice
from canasta.server.wire import Name, Received, Sent
from canasta.text import Text

Few = Annotated[int, Field(ge=0, le=500)]


class CardCount(Received):
    """Counts of the cards worth 50, 20, 10 and 5; or else their total."""

    by_value: Annotated[list[Few], Field(min_length=4, max_length=4)] = [0, 0, 0, 0]
    total: Annotated[int, Field(ge=0, le=100_000)] | None = None


class SideEntry(Received):
    counts: Annotated[dict[str, Few], Field(max_length=30)] = {}  # by the key of an item
    melded: CardCount = CardCount()
    held: CardCount = CardCount()
    special: Annotated[str, Field(max_length=30)] = ""


class NewPad(Received):
    rules: RuleChoice
    names: Annotated[list[Name], Field(min_length=2, max_length=4)]  # clockwise, from the first dealer


class RoundEntry(Received):
    round: Annotated[int, Field(ge=1)]
    sides: Annotated[list[SideEntry], Field(max_length=4)]  # none, to strike the round out
    version: int  # of the pad that was on the screen


class PadItem(Sent):
    key: str
    label: Text
    is_tick: bool  # a side has it once or not at all


class PadFault(Sent):
    """Something that cannot be right about a round."""

    side: int | None  # none if it is about the whole table
    text: Text


class PadRound(Sent):
    entries: list[SideEntry]
    sheets: list[list[ScoreLineView]]
    scores: list[int]
    totals: list[int]
    problems: list[Text]  # the faults' texts
    faults: list[PadFault]


class PadView(Sent):
    id: str
    version: int
    url: str | None  # for others to follow
    may_write: bool
    rules: Text
    goal: Text
    sides: list[str]
    items: list[PadItem]
    specials: list[str]  # as an entry names them
    special_labels: list[Text]
    rounds: list[PadRound]
    openings: list[Text]  # each side's, in the next round
    dealer: str
    winner: int | None
