"""Both bots play each game to its purpose."""

import pytest

from canasta.bots.roster import advise
from tests.support import view_at

pytestmark = pytest.mark.parametrize("bot", ["easy", "normal"])

LONG_STOCK = " ".join(rank + suit for rank in ("9", "10", "J", "6") for suit in "CDHS") + " 8C 8D 8H 8S"
TWO = {"players": 2, "hand2": "4H 5H", "stock": LONG_STOCK}
FOUR = {"hand2": "4H 5H 4H", "hand3": "4D 5D 4D", "hand4": "4C 5C 4C", "stock": LONG_STOCK}


def move(bot, *moves, **position):
    return str(advise(view_at(*moves, **position), bot).move)


def test_keeps_what_the_twist_needs(bot):
    assert move(bot, "1 draw", rules="747", hand1="7S QS QD KS KD", **TWO) in ("discard 9C", "discard 9D")


def test_takes_an_auto_win(bot):
    position = {"hand1": "5S 2S KS", "melds1": "5C 5C 5D 5D 5H 5S"}
    assert move(bot, "1 draw", rules="5-me", **position, **TWO) == "meld 5S"


def test_keeps_a_wild_off_an_auto_win_in_reach(bot):
    position = {"hand1": "2S KS QS", "melds1": "7C 7C 7D 7D 7H 7S"}
    assert move(bot, "1 draw", rules="7-me", **position, **TWO) != "meld 2S on 7"


def test_calls_and_claims_in_strict(bot):
    strict = {"header": "mode: strict", **TWO}
    assert move(bot, rules="4on", hand1="4S KS", melds1="4C 4D 2C 2D", **strict) == "call"
    position = {"hand1": "5S KS", "melds1": "5C 5C 5D 5D 5H 5S"}
    assert move(bot, "1 draw", "1 meld 5S", rules="5-me", **position, **strict) == "claim"


def test_leaves_a_forbidden_pile_in_strict(bot):
    position = {"hand1": "AS AH KS", "pile": "QS QH QD 7S AD", "header": "mode: strict"}
    assert move(bot, rules="nt", **position, **TWO) == "draw"


def test_takes_a_special_hand(bot):
    assert (
        move(bot, "1 draw", rules="modern-american", hand1="9S 7S 7H QS QH KS KH AS AH 8S 8H JS JH", **FOUR)
        == "special"
    )


def test_sheds_a_third_seven_and_starts_no_sevens(bot):
    position = {"hand1": "7S 7H 7D 5S QS", "melds1": "KS KH KD", "pile": "4S"}
    assert move(bot, "1 draw", rules="modern-american", **position, **FOUR).startswith("discard 7")


def test_finishes_a_sequence(bot):
    position = {"hand1": "QH KS KD 5S", "melds1": "6H 7H 8H 9H 10H JH"}
    assert move(bot, "1 draw", rules="samba", **position, **FOUR) == "meld QH on 6H"


def test_builds_the_wild_book_that_going_out_needs(bot):
    position = {"hand1": "2S 2H JK KS 5S", "melds1": "QS QH QD QC QS"}
    assert sorted(move(bot, "1 draw", rules="hand-and-foot", **position, **FOUR).split()) == [
        "2H",
        "2S",
        "JK",
        "meld",
    ]


def test_asks_where_the_partner_must_say_yes(bot):
    position = {"hand1": "9S", "melds1": "KS KH KD KC KS KH KD / QS QH QD QC QS QH QD", "scores": "9000 0"}
    assert move(bot, "1 draw", rules="brazilian", **position, **FOUR) == "ask"
