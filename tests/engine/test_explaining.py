"""Why a seat cannot go out."""

from random import Random

import pytest

from canasta.engine.cards import CARDS, in_order
from canasta.engine.going_out.explaining import why_no_way_out
from canasta.engine.melds import lay_legally
from canasta.engine.moves import IllegalMove
from canasta.engine.solver.misfits import misfits
from canasta.engine.view import view_of
from canasta.rulebook.presets import rule_set
from tests.engine.test_solver import BY_RANK, BY_SUIT, every_move, position, random_melds
from tests.support import view_at

KINGS = "KC KC KD KD KH KH KS"


@pytest.mark.parametrize(
    ("rules", "hand", "ending"),
    [
        ("classic", "4H 5H 5S", "4 cards fit no meld of a rank: your 4, 5s and queen."),
        ("samba", "4H 5H 6H 7H 8H 9H 5S", "3 cards fit no meld: your 5♠, J♣ and Q♦."),
        ("samba", "4H 5H 6H 7H 8H 9H JD JS QC QS", "to go out."),
    ],
)
def test_it_names_the_cards_that_fit_nowhere(rules, hand, ending):
    view = view_at("1 draw", rules=rules, hand1=hand, melds1=KINGS, stock="QD JC 9S 8S")
    assert str(why_no_way_out(view)).endswith(ending)


def cards_that_fit(view):
    """By brute force, with the judge's own word on each meld."""
    for group in every_move(view):
        try:
            lay_legally(view.moment(cards_left=0), view.melds, [group])
        except IllegalMove:
            continue
        yield from group.cards


@pytest.mark.parametrize(
    ("game", "changes"),
    [
        *((game, {}) for game in ("classic", "modern-american", "hand-and-foot", "uruguay")),
        *((game, {}) for game in ("samba", "bolivia", "brazilian", "canasta-for-two")),
        ("canasta-for-two", {"melds": {"max_wilds": 1, "canasta_takes_wilds": True}}),
    ],
)
def test_a_card_that_is_named_fits_no_legal_meld_and_every_other_fits_one(game, changes):
    chance, preset = Random(game), rule_set(game)
    rules = preset.resolve(preset.players[0], changes)
    pool = [CARDS[code] for code in f"{BY_RANK} {BY_SUIT} 3C 3S 4H 10H AH JS QS".split()]
    for _ in range(40):
        hand = in_order(chance.sample(pool, chance.randint(2, 6)))
        view = view_of(position(rules, random_melds(chance, rules), hand), 1)
        fitting = set(cards_that_fit(view))
        expected = tuple(card for card in view.hand if not card.is_wild and card not in fitting)
        assert misfits(view) == expected, (view.hand, view.melds)
