"""A refusal has a stable id, and a sentence that says what to do."""

import pytest

from canasta.engine.judge import refusal_of
from canasta.engine.taking import why_no_take
from canasta.records.notation import read_move
from tests.support import view_at


@pytest.mark.parametrize(
    ("move", "rule", "message"),
    [
        ("meld KS KH KD", "opening-minimum", "Your opening is 30; you need 50."),
        ("discard AH", "card-not-held", "You hold no A♥."),
        ("meld KS KS KH", "card-not-held", "You hold no other K♠."),
        ("meld KS KH 5S", "meld-rank", "The 5♠ does not belong with the kings."),
        ("ask", "cannot-go-out", "You may ask only when you could go out in this turn."),
    ],
)
def test_refusal_in_mid_turn(move, rule, message):
    refusal = refusal_of(view_at("1 draw", hand1="KS KH KD 5S 6S"), read_move(move))
    assert (refusal.rule, refusal.message) == (rule, message)


@pytest.mark.parametrize(
    ("position", "rule"),
    [
        ({"pile": "KC 3S"}, "pile-blocked"),
        ({"pile": "2C KC", "melds1": "KS KH KD"}, "pile-frozen"),
        ({"pile": "QC", "melds1": "KS KH KD"}, "pile-needs-cards"),
        ({"pile": "QC", "hand1": "QS QH 5S 6S"}, "opening-minimum"),
        ({"pile": "KC", "hand1": "5S", "melds1": "KS KH KD"}, "one-card-pile"),
    ],
)
def test_why_the_pile_cannot_be_taken(position, rule):
    assert why_no_take(view_at(**position)).rule == rule


@pytest.mark.parametrize(
    ("rules", "move", "advice"),
    [
        ("classic", "meld 2C on Ks", "For the kings, write “on K”."),
        ("classic", "take on Ks", "For the kings, write “on K”."),
        ("samba", "meld 2C on Ks", "For the kings, write “on K”."),
        ("samba", "meld 9S 10S", "“9S 10S on 8S”."),
        ("samba", "meld 9S", "“9S on 8S”."),
        ("samba", "meld 4S", "“4S on 5S”."),
        ("samba", "meld 4S 9S 10S", "“4S 9S 10S on 5S”."),
        ("samba", "meld 9S on 8", "“9S on 8S”."),
        ("samba", "meld 10S", "needs at least three cards."),
        ("samba", "take", "“take on 8S”."),
    ],
)
def test_a_refusal_says_how_to_name_the_meld(rules, move, advice):
    position = {
        "hand1": "2C 4S 9S 10S QC QD",
        "melds1": "KC KD KH" + " / 5S 6S 7S 8S" * (rules == "samba"),
        "pile": "9S" if rules == "samba" else "KC",
        "stock": "AC AD AH AS",
    }
    view = view_at(*["1 draw"] * move.startswith("meld"), rules=rules, **position)
    assert refusal_of(view, read_move(move)).message.endswith(advice)
