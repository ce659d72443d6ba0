"""Dealing a round from a deck that somebody else has shuffled."""

from collections.abc import Sequence

from canasta.engine.cards import Cards, in_order
from canasta.engine.effects import draw_cards
from canasta.engine.options import Rules
from canasta.engine.state import Side, State, Turn


def deal(rules: Rules, deck: Cards, *, round_number: int, totals: Sequence[int], first: int) -> State:
    """The table once the deal has settled: red threes replaced, and the upcard turned."""
    hands = []
    threes: list[Cards] = [()] * rules.sides
    for seat in rules.seats:
        hand, found, deck = draw_cards(deck, rules.deal.hand_size)
        hands.append(in_order(hand))
        threes[rules.side_of(seat) - 1] += found
    upcard = next(index for index, card in enumerate(deck) if not (card.is_wild or card.is_red_three))
    sides = tuple(Side(total, (), laid) for total, laid in zip(totals, threes, strict=True))
    return State(
        rules, round_number, sides, tuple(hands), deck[: upcard + 1], deck[upcard + 1 :], Turn(first)
    )
