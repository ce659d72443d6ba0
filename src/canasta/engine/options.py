"""What a rule set can vary, in groups by topic.

Stored games hold these options, so an option is never renamed, and a new one needs a default that
leaves older games as they were.
"""

from bisect import bisect_right
from dataclasses import dataclass
from typing import Annotated

from annotated_types import Interval, Len

Points = Annotated[int, Interval(ge=0, le=100_000)]


@dataclass(frozen=True, slots=True, kw_only=True)
class DealRules:
    decks: Annotated[int, Interval(ge=1, le=8)]
    jokers: Annotated[int, Interval(ge=0, le=16)]
    hand_size: Annotated[int, Interval(ge=5, le=25)]
    draw: Annotated[int, Interval(ge=1, le=3)]
    partnerships: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class MeldRules:
    max_wilds: Annotated[int, Interval(ge=0, le=5)]


@dataclass(frozen=True, slots=True, kw_only=True)
class OpeningRules:
    minimums: Annotated[tuple[Points, ...], Len(1, 10)]
    rises_at: Annotated[tuple[Points, ...], Len(0, 9)]

    def minimum_at(self, total: int) -> int:
        return self.minimums[bisect_right(self.rises_at, total)]


@dataclass(frozen=True, slots=True, kw_only=True)
class GoingOutRules:
    canastas: Annotated[int, Interval(ge=0, le=7)]


@dataclass(frozen=True, slots=True, kw_only=True)
class ScoringRules:
    natural_canasta: Points
    mixed_canasta: Points
    going_out: Points
    going_out_concealed: Points
    red_three: Points
    all_red_threes: Points
    target: Annotated[int, Interval(ge=100, le=100_000)]
    last_round: Annotated[int, Interval(ge=0, le=10_000)] = 0  # 0: play to the target


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """A rule set, resolved for one number of players."""

    id: str
    name: str
    players: int
    deal: DealRules
    melds: MeldRules
    opening: OpeningRules
    going_out: GoingOutRules
    scoring: ScoringRules

    @property
    def sides(self) -> int:
        return 2 if self.deal.partnerships and self.players == 4 else self.players

    @property
    def seats(self) -> range:
        return range(1, self.players + 1)

    def side_of(self, seat: int) -> int:
        return (seat - 1) % self.sides + 1

    def partner_of(self, seat: int) -> int | None:
        return (seat + 1) % 4 + 1 if self.sides < self.players else None

    def left_of(self, seat: int) -> int:
        return seat % self.players + 1

    def right_of(self, seat: int) -> int:
        return (seat - 2) % self.players + 1
