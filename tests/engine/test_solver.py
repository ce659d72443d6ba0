"""The solver against brute force, on small hands."""

from itertools import product
from random import Random

import pytest

from canasta.engine.cards import CARDS, in_order, points, without
from canasta.engine.melds import count_canastas, lay_legally
from canasta.engine.moves import Group, IllegalMove
from canasta.engine.scoring import table_score
from canasta.engine.solver import best_way_out, cheapest_opening
from canasta.engine.state import Side
from canasta.rulebook.loading import load_rules

RANKS = ("5", "K", "A")
POOL = [CARDS[code] for code in ("5C", "5C", "KC", "KC", "AC", "AC", "3C", "2C", "JK")]


def random_table(chance, rules):
    melds = ()
    for rank in chance.sample(RANKS, chance.randint(0, 3)):
        cards = [CARDS[rank + "D"]] * chance.randint(3, 7) + [CARDS["2D"]] * chance.randint(0, 2)
        melds = lay_legally(rules.melds, melds, [Group(tuple(cards))])
    return melds


def every_table(rules, melds, hand):
    """Each legal result of sending every card to a meld or keeping it, with the cards kept."""
    places = [(None, *RANKS) if card.is_wild else (None, card.rank) for card in hand]
    for choice in product(*places):
        ranks = [rank for rank in dict.fromkeys(choice) if rank]
        groups = [tuple(card for card, to in zip(hand, choice, strict=True) if to == rank) for rank in ranks]
        named = [
            Group(cards, rank if cards[-1].is_wild else None)
            for cards, rank in zip(groups, ranks, strict=True)
        ]
        try:
            table = lay_legally(rules.melds, melds, named)
        except IllegalMove:
            continue
        yield table, [card for card, to in zip(hand, choice, strict=True) if to is None]


def worth(rules, melds):
    return sum(line.points for line in table_score(rules, Side(0, melds)))


@pytest.mark.parametrize("rules_id", ["classic", "two-handed"])
def test_best_way_out_matches_brute_force(rules_id):
    rules, chance, ways_out = load_rules(rules_id), Random(1), 0
    for _ in range(400):
        melds, hand = random_table(chance, rules), in_order(chance.choices(POOL, k=chance.randint(1, 6)))
        scores = [
            worth(rules, table)
            for table, kept in every_table(rules, melds, hand)
            if len(kept) <= 1 and count_canastas(table) >= rules.going_out.canastas
        ]
        moves = best_way_out(rules, melds, hand)
        assert (moves is not None) == bool(scores), (melds, hand)
        if moves:
            ways_out += 1
            assert not without(hand, [card for move in moves for card in move.cards])
            assert worth(rules, lay_legally(rules.melds, melds, moves[0].groups)) == max(scores), (
                melds,
                hand,
            )
    assert ways_out > 30


def test_cheapest_opening_matches_brute_force():
    rules, chance, openings = load_rules(), Random(2), 0
    for _ in range(200):
        hand, minimum = in_order(chance.choices(POOL, k=7)), chance.choice((15, 50, 90, 120))
        costs = [
            (sum(meld.wilds for meld in table), len(hand) - len(kept))
            for table, kept in every_table(rules, (), hand)
            if len(kept) >= 2
            and points(hand) - points(kept) >= minimum
            and all(meld.rank != "3" for meld in table)
        ]
        groups = cheapest_opening(rules, hand, minimum, keep=2)
        assert (groups is not None) == bool(costs), (hand, minimum)
        if groups:
            openings += 1
            cards = [card for group in groups for card in group.cards]
            assert (sum(card.is_wild for card in cards), len(cards)) == min(costs), (hand, minimum)
    assert openings > 30
