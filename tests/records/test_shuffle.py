"""The deal is fair. Seeded, so the bounds either always hold or never do."""

import random
from collections import Counter
from math import sqrt

from canasta.records.game import GameLog
from canasta.rulebook.loading import load_rules

DEALS = 3000


def is_as_chance_gives(counts, expected):
    """Chi-squared, within four standard deviations."""
    statistic = sum((counts[cell] - mean) ** 2 / mean for cell, mean in expected.items())
    return statistic < len(expected) + 4 * sqrt(2 * len(expected))


def test_every_card_is_equally_likely_in_every_hand_and_place_in_the_stock():
    game, chance = GameLog(load_rules()), random.Random(0)
    deals = [game.next_deal(chance) for _ in range(DEALS)]
    faces = {
        card: 4 if card.rank == "JK" else 2
        for deal in deals[:5]
        for card in deal.stock
        if not card.is_red_three
    }
    held = Counter((seat, card) for deal in deals for seat, hand in enumerate(deal.hands) for card in hand)
    assert is_as_chance_gives(
        held, {(seat, card): DEALS * 11 * faces[card] / 104 for seat in range(4) for card in faces}
    )
    wilds = Counter(depth for deal in deals for depth, card in enumerate(deal.stock[:50]) if card.is_wild)
    assert is_as_chance_gives(wilds, dict.fromkeys(range(50), DEALS * 12 / 108))


def test_real_deals_come_from_the_operating_system():
    def deal_after_seeding():
        random.seed(1)
        return GameLog(load_rules()).next_deal()

    assert deal_after_seeding() != deal_after_seeding()
