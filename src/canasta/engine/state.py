"""The whole state of a round, hidden cards included. Seats and sides count from 1."""

from typing import Literal, NamedTuple, TypeVar

from canasta.engine.cards import Cards
from canasta.engine.melds import Melds
from canasta.engine.options import Rules
from canasta.text import Text

T = TypeVar("T")

Phase = Literal["draw", "play", "answer", "over"]
DeedKind = Literal[
    "draw", "three", "take", "meld", "canasta", "discard", "ask", "yes", "no", "pass", "keep", "out",
    "resign", "foot", "talon", "talon-taken", "cut", "special", "join", "call", "claim",
]  # fmt: skip


class Deed(NamedTuple):
    """Something that the whole table saw. A draw has a size only; a take has the pile, top card last."""

    kind: DeedKind
    seat: int
    cards: Cards = ()
    size: int = 0
    rank: str = ""
    place: int = 0  # of the meld among its side's


class Side(NamedTuple):
    total: int  # before this round
    melds: Melds = ()
    threes: Cards = ()
    has_called: bool = False
    may_claim: bool = False  # an auto win is open


class Turn(NamedTuple):
    seat: int
    phase: Phase = "draw"
    gained: Cards = ()  # drawn or taken in this turn
    before: Melds = ()  # the side's melds as the turn began; set by the draw or the take
    took: bool = False
    has_melded: bool = False
    permission: bool | None = None  # the partner's answer to "may I go out?"


class ScoreLine(NamedTuple):
    kind: str  # a key of `labels_of`, "special", or "other" for stored words of no known kind
    label: Text
    points: int
    times: int | None = None
    name: str = ""  # of a special hand, or those words


Sheet = tuple[tuple[ScoreLine, ...], ...]  # each side's itemised score


class Breach(NamedTuple):
    """What disqualified a side, or made it forfeit."""

    kind: Literal["time-outs", "pile-taken", "twist", "other"]
    text: Text
    clause: int = 0  # of a twist, counted from 0 among the round's


class Outcome(NamedTuple):
    winner: int
    won_by: Literal["points", "resignation", "forfeit", "auto-win", "disqualification"]
    breach: Breach | None = None


class State(NamedTuple):
    rules: Rules
    round: int
    sides: tuple[Side, ...]
    hands: tuple[Cards, ...]  # each in order, so that it says nothing of how the cards came
    feet: tuple[Cards, ...]  # empty once picked up
    talons: tuple[Cards, ...]
    pile: Cards  # top card last
    stock: Cards  # top card first
    turn: Turn
    melded: frozenset[int] = frozenset()  # seats that melded in an earlier turn
    history: tuple[Deed, ...] = ()
    sheet: Sheet | None = None
    outcome: Outcome | None = None

    @property
    def to_act(self) -> int | None:
        return seat_to_act(self.rules, self.turn)

    @property
    def round_scores(self) -> tuple[int, ...] | None:
        if self.sheet is None:
            return None
        return tuple(sum(line.points for line in lines) for lines in self.sheet)

    @property
    def totals(self) -> tuple[int, ...]:
        scores = self.round_scores or (0,) * len(self.sides)
        return tuple(side.total + score for side, score in zip(self.sides, scores, strict=True))

    @property
    def went_out(self) -> int | None:
        return next((deed.seat for deed in self.history[-2:] if deed.kind == "out"), None)

    def side_of(self, seat: int) -> Side:
        return self.sides[self.rules.side_of(seat) - 1]

    def with_side(self, seat: int, side: Side) -> "State":
        return self._replace(sides=replaced(self.sides, self.rules.side_of(seat), side))

    def told(self, *deeds: Deed) -> "State":
        return self._replace(history=self.history + deeds)

    def ended(self) -> "State":
        return self._replace(turn=self.turn._replace(phase="over"))


def seat_to_act(rules: Rules, turn: Turn) -> int | None:
    if turn.phase == "over":
        return None
    return rules.partner_of(turn.seat) if turn.phase == "answer" else turn.seat


def replaced(items: tuple[T, ...], number: int, item: T) -> tuple[T, ...]:
    """`items` with that of one seat or side replaced."""
    return (*items[: number - 1], item, *items[number:])
