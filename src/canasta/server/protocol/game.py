"""A game as one seat, or a watcher, sees it. Cards and moves are in the notation of records."""

from typing import Literal

from canasta.engine.state import EventKind, Phase
from canasta.server.protocol.base import Sent


class HandCard(Sent):
    card: str
    points: int
    wild: bool
    new: bool
    fits: bool  # one of the side's melds


class MeldView(Sent):
    name: str  # what follows "on" in a move that joins it
    label: str
    rank: str
    cards: list[str]
    wilds: int
    canasta: Literal["natural", "mixed"] | None


class SeatView(Sent):
    seat: int
    side: int
    name: str
    held: int
    deals: bool
    shown: list[str] | None  # the hand, once the round is over


class ScoreLineView(Sent):
    label: str
    points: int
    times: int | None


class SideView(Sent):
    side: int
    name: str
    total: int
    minimum: int  # 0 once the side has opened
    canastas_needed: int
    melds: list[MeldView]
    threes: list[str]
    sheet: list[ScoreLineView] | None
    round_score: int | None


class PileView(Sent):
    size: int
    top: str | None
    top_points: int
    freezer: str | None
    status: Literal["open", "frozen", "blocked"]
    cards: list[str] | None  # only where the table allows looking through it


class EventView(Sent):
    number: int  # within the round
    kind: EventKind
    seat: int
    cards: list[str]
    size: int
    meld: str
    text: str


class TakeOffer(Sent):
    move: str
    groups: list[list[str]]  # from the hand; the first goes with the top card


class Offers(Sent):
    """What the seat to act can do besides melding and discarding."""

    draw: bool = False
    takes: tuple[TakeOffer, ...] = ()
    why_no_take: str | None = None
    can_pass: bool = False
    go_out: bool = False
    ask: bool = False
    answer: bool = False
    undo: bool = False
    hint: bool = False


class Luck(Sent):
    side: int
    wilds: int
    wilds_expected: float
    red_threes: int
    red_threes_expected: float


class Result(Sent):
    winner: int
    won_by: str
    text: str
    luck: list[Luck]


class GameView(Sent):
    id: str
    entry: int
    rules: str
    goal: str
    target: int
    is_last_round: bool
    round: int
    seat: int | None
    turn: int
    phase: Phase
    to_act: int | None
    prompt: str
    hand: list[HandCard]
    seats: list[SeatView]
    sides: list[SideView]
    pile: PileView
    stock: int
    offers: Offers
    events: list[EventView]  # since the start of this seat's last turn
    totals_by_round: list[list[int]]
    result: Result | None
