"""The wilds and red threes that each side was dealt and drew, beside what chance would give."""

from collections.abc import Sequence
from itertools import pairwise

from canasta.engine.cards import Card
from canasta.engine.deal import deck_of
from canasta.records.game import Round
from canasta.server.games.protocol import Luck


def luck_of(rounds: Sequence[Round]) -> list[Luck]:
    rules = rounds[0].start.rules
    received: list[list[Card]] = [[] for _ in range(rules.sides)]
    for played in rounds:
        for seat, hand in enumerate(played.start.hands, 1):
            received[rules.side_of(seat) - 1] += hand + played.start.feet[seat - 1]
        for cards, side in zip(received, played.start.sides, strict=True):
            cards += side.threes
        for (seat, move), (before, after) in zip(played.moves, pairwise(played.states()), strict=True):
            drawn = before.stock[: len(before.stock) - len(after.stock)]
            # Past a talon, what leaves the stock after a discard replaces the next player's threes.
            own = (
                len(after.talons[seat - 1]) if move.kind == "discard" and not rules.deal.foot else len(drawn)
            )
            received[rules.side_of(seat) - 1] += drawn[:own]
            received[rules.side_of(rules.left_of(seat)) - 1] += drawn[own:]
    deck = deck_of(rules)
    return [
        Luck(
            side=side,
            wilds=sum(card.is_wild for card in cards),
            wilds_expected=round(len(cards) * sum(card.is_wild for card in deck) / len(deck), 1),
            red_threes=sum(card.is_red_three for card in cards),
            red_threes_expected=round(len(cards) * sum(card.is_red_three for card in deck) / len(deck), 1),
        )
        for side, cards in enumerate(received, 1)
    ]
