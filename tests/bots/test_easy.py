from canasta.bots.roster import advise
from tests.support import view_at


def move(*moves, **position):
    return str(advise(view_at(*moves, **position), "easy").move)


def test_takes_any_pile_that_it_can():
    assert move(hand1="QS 2S 5S 6S", melds1="KS KH KD", pile="QC") == "take QS 2S"


def test_melds_all_that_it_can():
    assert move("1 draw", hand1="QS QH QD 5S 6S", melds1="KS KH KD") == "meld QD QH QS"


def test_discards_its_lowest_single_card():
    assert move("1 draw", hand1="4S 4H 6S AS") == "discard 6S"


def test_goes_out_at_the_first_chance():
    assert move("1 draw", hand1="QS QH QD", melds1="KS KH KD KC KS KH KD") == "meld QD QH QS"
