"""What one seat can see. Moves are judged from a view, so no refusal can depend on a hidden card."""

from typing import Final, NamedTuple

from canasta.engine.cards import NATURAL_RANKS, Cards, Rank
from canasta.engine.melds import Melds
from canasta.engine.options import Rules
from canasta.engine.shapes import Moment
from canasta.engine.state import Deed, Side, State, Turn, replaced, seat_to_act

_NO_RANKS: Final[frozenset[Rank]] = frozenset()


class View(NamedTuple):
    rules: Rules
    round: int
    seat: int
    side: int
    hand: Cards
    hand_sizes: tuple[int, ...]
    foot_sizes: tuple[int, ...]
    talon_sizes: tuple[int, ...]
    sides: tuple[Side, ...]
    pile: Cards  # every card of it has lain face up, so anybody could have remembered it
    stock_size: int
    turn: Turn
    melded: frozenset[int]
    history: tuple[Deed, ...]
    game_over: bool

    @property
    def to_act(self) -> int | None:
        return seat_to_act(self.rules, self.turn)

    @property
    def own(self) -> Side:
        return self.sides[self.side - 1]

    @property
    def melds(self) -> Melds:
        """The melds of this seat's side."""
        return self.sides[self.side - 1].melds

    @property
    def melds_before(self) -> Melds:
        """The side's melds as this seat's turn began, or would begin now."""
        is_under_way = self.turn.seat == self.seat and self.turn.phase != "draw"
        return self.turn.before if is_under_way else self.melds

    @property
    def minimum(self) -> int:
        """What this side's next melds must be worth: 0 once it has opened."""
        return opening_minimum(self.rules, self.round, self.own)

    @property
    def has_foot(self) -> bool:
        """Whether this seat has yet to pick up its foot."""
        return self.foot_sizes[self.seat - 1] > 0

    @property
    def can_draw(self) -> bool:
        return can_draw(self.rules, self.stock_size)

    def moment(self, cards_left: int = 2) -> Moment:
        """For a move that leaves this many cards in the hand."""
        dead = dead_ranks(self.rules, self.sides)
        is_going_out = cards_left <= 1 and not self.has_foot
        return Moment(self.rules, dead, not self.melds, not self.melds_before, is_going_out)

    def with_own(self, side: Side) -> "View":
        return self._replace(sides=replaced(self.sides, self.side, side))


def opening_minimum(rules: Rules, round_number: int, side: Side) -> int:
    return 0 if side.melds else rules.opening.minimum_at(side.total, round_number)


def can_draw(rules: Rules, stock_size: int) -> bool:
    return stock_size >= (rules.deal.draw if rules.stock.whole_draw_only else 1)


def dead_ranks(rules: Rules, sides: tuple[Side, ...]) -> frozenset[Rank]:
    if not rules.melds.dead_ranks:
        return _NO_RANKS
    finished = {meld.rank for side in sides for meld in side.melds if meld.is_canasta}
    return frozenset(finished.intersection(NATURAL_RANKS))


def view_of(state: State, seat: int) -> View:
    turn = state.turn
    return View(
        state.rules,
        state.round,
        seat,
        state.rules.side_of(seat),
        state.hands[seat - 1],
        tuple(map(len, state.hands)),
        tuple(map(len, state.feet)),
        tuple(map(len, state.talons)),
        state.sides,
        state.pile,
        len(state.stock),
        turn if turn.seat == seat else turn._replace(gained=()),
        state.melded,
        state.history,
        state.outcome is not None,
    )
