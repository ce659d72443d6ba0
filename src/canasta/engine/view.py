"""What one seat can see. Moves are judged from a view, so no refusal can depend on a hidden card."""

from typing import NamedTuple

from canasta.engine.cards import Cards
from canasta.engine.melds import Melds, count_canastas
from canasta.engine.options import Rules
from canasta.engine.state import Event, Side, State, Turn, seat_to_act


class View(NamedTuple):
    rules: Rules
    round: int
    seat: int
    side: int
    hand: Cards
    hand_sizes: tuple[int, ...]
    sides: tuple[Side, ...]
    pile: Cards  # every card of it has lain face up, so anybody could have remembered it
    stock_size: int
    turn: Turn
    melded: frozenset[int]
    history: tuple[Event, ...]
    game_over: bool

    @property
    def to_act(self) -> int | None:
        return seat_to_act(self.rules, self.turn)

    @property
    def melds(self) -> Melds:
        """The melds of this seat's side."""
        return self.sides[self.side - 1].melds

    @property
    def minimum(self) -> int:
        """What this side's next melds must be worth: 0 once it has opened."""
        return opening_minimum(self.rules, self.sides[self.side - 1])


def opening_minimum(rules: Rules, side: Side) -> int:
    return 0 if side.melds else rules.opening.minimum_at(side.total)


def canastas_needed(rules: Rules, melds: Melds) -> int:
    """How many more canastas a side needs before it may go out."""
    return max(0, rules.going_out.canastas - count_canastas(melds))


def view_of(state: State, seat: int) -> View:
    turn = state.turn
    return View(
        state.rules,
        state.round,
        seat,
        state.rules.side_of(seat),
        state.hands[seat - 1],
        tuple(map(len, state.hands)),
        state.sides,
        state.pile,
        len(state.stock),
        turn if turn.seat == seat else turn._replace(gained=()),
        state.melded,
        state.history,
        state.outcome is not None,
    )
