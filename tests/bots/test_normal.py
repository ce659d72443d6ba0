"""Each habit of a good club player, in a position where it is plainly right."""

from canasta.bots.roster import advise
from tests.support import view_at

CANASTA = "KS KH KD KC KS KH KD"
THEIR_CANASTA = "QS QH QD QC QS QH QD"
BIG_PILE = "4S 5S 6S 7S 8S 9S 4H 5H 6H 7H 8H 9H"


def advice(*moves, asks_partner=False, **position):
    return advise(view_at(*moves, **position), "normal", asks_partner=asks_partner)


def move(*moves, **position):
    return str(advice(*moves, **position).move)


def test_declines_a_small_pile_that_costs_a_wild():
    assert move(hand1="QS 2S 5S 6S 7S", melds1="KS KH KD", pile="QC") == "draw"


def test_pays_a_wild_for_a_big_pile():
    assert move(hand1="QS 2S AS AH", melds1="KS KH KD", pile=BIG_PILE + " QC") == "take QS 2S"


def test_opens_with_few_cards():
    assert move("1 draw", hand1="AS AH AD 4S 4H 4D KS KH KD 6S 7S") == "meld AD AH AS"


def test_keeps_a_pair_for_a_frozen_pile():
    chosen = move("1 draw", hand1="KC KC AS QS", melds1="KS KH KD", pile="2C " + BIG_PILE)
    assert chosen.startswith("discard")
    assert "K" not in chosen


def test_finishes_a_canasta_with_wilds():
    assert move("1 draw", hand1="2S JK AS QS", melds1="KS KH KD KC KS") == "meld JK 2S on K"


def test_keeps_a_wild_until_an_opponent_may_go_out():
    position = {"hand1": "JK AS 5S 6S", "melds1": "KS KH KD", "melds2": THEIR_CANASTA}
    roomy = "4H 5H 6H 7H 8H 9H 4S 7S 8S"
    assert move(
        "1 draw", hand2=roomy, hand4=roomy.replace("H", "C"), stock=long_stock(), **position
    ).startswith("discard")
    assert move("1 draw", hand2="4H", **position) == "meld JK on K"


def long_stock():
    return " ".join(rank + suit for rank in ("10", "J") for suit in "CCDDHHSS")


def test_does_not_feed_the_opponents_melds():
    chosen = move("1 draw", hand1="QC AS AH", melds2="QS QH QD", pile=BIG_PILE, stock=long_stock())
    assert chosen != "discard QC"


def test_remembers_what_the_next_player_took():
    turns = ["2 take", "2 discard 4H", "3 draw", "3 discard 4D", "4 draw", "4 discard 4C", "1 draw"]
    position = {
        "turn": 2,
        "hand1": "AC 10S KS",
        "melds2": "QS QH QD",
        "stock": "9S 8S KD JC JD JH JS JC JD JH",
    }
    assert move(*turns, pile="10H 10D QC", **position) == "discard AC"
    assert move(*turns, pile="AS AH QC", **position) == "discard 10S"


def test_blocks_a_big_pile_with_a_black_three():
    assert move("1 draw", hand1="3S AS JS", melds2="QS QH QD", pile=BIG_PILE) == "discard 3S"


def test_freezes_a_big_pile_against_many_melds():
    melds = "QS QH QD / KS KH KD / JS JH JD / AS AH AD"
    stock = "10S 10S 10H 10H 10D 10D 10C 10C 4D 5D"
    assert move("1 draw", hand1="2S QC KC AC", melds2=melds, pile=BIG_PILE, stock=stock) == "discard 2S"


OWNS_THE_PILE = {
    "hand1": "AS AH AD",
    "hand2": "4H 5H",
    "hand3": "4D 5D 6D 7D 8D 9D 4D 5D 6D 7D 8D 9D QS QH QD QC AC AC",
    "hand4": "4C 5C",
    "melds1": CANASTA,
    "stock": long_stock(),
}


def test_plays_on_while_its_side_has_the_cards():
    assert move("1 draw", **OWNS_THE_PILE).startswith("discard")


def test_goes_out_to_win_the_game():
    winning = advice("1 draw", scores="4800 0", **OWNS_THE_PILE)
    assert str(winning.move) == "meld AD AH AS"
    assert "win the game" in str(winning.reason)


def test_does_not_go_out_to_lose_the_game():
    assert move("1 draw", scores="0 4900", hand1="AS AH AD", melds1=CANASTA, melds2=THEIR_CANASTA).startswith(
        "discard"
    )


def test_goes_out_to_catch_full_hands():
    assert "caught with 12 cards" in str(
        advice("1 draw", hand1="AS AH AD", melds1=CANASTA, stock=long_stock()).reason
    )


def test_asks_a_person_first_and_obeys():
    position = {"hand1": "AS AH AD", "melds1": CANASTA, "asks_partner": True}
    assert move("1 draw", **position) == "ask"
    assert move("1 draw", "1 ask", "3 yes", **position) == "meld AD AH AS"
    assert move("1 draw", "1 ask", "3 no", **position).startswith("discard")


def test_answers_on_the_merits():
    position = {"hand1": "AS AH AD", "melds1": CANASTA + " / QS QH QD QC QS", "stock": long_stock()}
    assert move("1 draw", "1 ask", hand3="4D 5D", **position) == "yes"
    assert move("1 draw", "1 ask", hand3="4D QH QD", **position) == "no"
