"""The other rule sets, through the real interface."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.floor import check_floor
from tests.browser.positions import late_in
from tests.support import record

FAMILY = ["traditional", "canasta-for-two", "ardoin", "uruguay"]
LEAGUE = ["747", "4on"]
LARGER = ["modern-american", "hand-and-foot", "samba", "bolivia", "brazilian"]
STRICT = {"players": 2, "header": "mode: strict"}


@pytest.mark.parametrize("rules_id", FAMILY + LEAGUE + LARGER)
def test_a_round_is_finished(seated, rules_id):
    ann = seated(late_in(rules_id), reduced_motion="reduce")
    ann.play_round_by_hints()
    ann.sees("Cards left in hand")


@pytest.mark.parametrize(("rules_id", "players"), [("hand-and-foot", 3), ("samba", 4), ("5-down-low", 4)])
def test_a_late_table_meets_the_floor(seated, rules_id, players):
    ann = seated(late_in(rules_id, players))
    check_floor(ann)


def test_a_strict_round_is_finished_after_a_review_of_its_melds(seated):
    ann = seated(record(rules="4on", hand1="4S 10C 10D", melds1="4C 4D 4H / KS KH KD KC KS KH KD", **STRICT))
    expect(ann.button("Hint")).to_be_hidden()
    ann.tap("Call")
    ann.sees("exactly four cards")
    ann.tap("Draw", "4 of spades", "Meld")
    expect(ann.button("4s: 4 cards")).to_be_visible()
    ann.tap("Call")
    ann.sees("You called.")
    ann.tap("Go out")
    ann.page.get_by_role("dialog", name="Go out like this?").get_by_role("button", name="Go out").click()
    ann.sees("Cards left in hand")


def test_a_disqualification_links_to_its_move(seated):
    ann = seated(record(rules="747", hand1="AS AH 5S 6S", melds1="7S 7H 7D", pile="AD", **STRICT))
    ann.tap(re.compile("^Pile"), "Take it")
    ann.sees("won by disqualification")
    ann.page.get_by_role("link", name="See the move").click()
    ann.sees("Ann took 1 card from the pile.")
    ann.sees("The pile may never be taken")


def test_the_twist_is_a_live_checklist(seated):
    ann = seated(record(rules="747", players=2, hand1="7S 7H JK 5S"))
    checklist = ann.page.get_by_role("list", name="Keep in mind")
    expect(checklist).to_contain_text("☐7s in your opening")
    ann.tap("Draw", "All 2 of your 7s", "joker", "Meld", "Lay it down")
    expect(checklist).to_contain_text("✓7s in your opening")


def test_the_cut_comes_before_the_cards(person):
    ann = person(preferences={"rules": {"id": "ardoin", "players": 2}}).open()
    ann.tap("Play now")
    ann.sees("Exactly 23 of its 108 cards")
    assert ann.hand == []
    check_floor(ann)
    ann.page.get_by_role("slider").fill("0.215")
    ann.tap("Cut here")
    ann.sees(re.compile("You cut [123]"))
    assert len(ann.hand) == 11


def test_sequences_second_groups_and_joining(seated):
    ann = seated(record(rules="samba", hand1="5H 6H 7H KS KH KD 9S", melds1="KC KC KD KH"), size=(1440, 900))
    ann.tap("Draw", "By suit", "5 of hearts", "6 of hearts", "7 of hearts", "Meld")
    expect(ann.button("hearts from 5 to 7: 3 cards")).to_be_visible()
    ann.tap("By rank", "All 3 of your kings", "Meld", "Start another meld of kings", "Join the kings")
    expect(ann.button("natural canasta of kings: 7 cards")).to_be_visible()


def test_modern_american_lays_a_three_out_warns_and_says_why(seated):
    ann = seated(record(rules="modern-american", hand1="3S 2S 7S 7H 7D KS", pile="QS"))
    ann.sees("You laid out a three.")
    ann.sees("3 7s in hand: 1,500 against")
    ann.sees("Turn card in")
    ann.tap("Draw", "2 of spades", "Discard")
    ann.sees("A wild may be discarded only")


def test_a_special_hand_is_offered(seated):
    ann = seated(record(rules="modern-american", hand1="10C 4S 4C QS QH KS KH AS AH 5S 5C JS JH"))
    ann.tap("Draw", "Pairs: 2,500")
    ann.sees("Special hand: Pairs")


def test_hand_and_foot_shows_what_a_take_brings(seated):
    ann = seated(
        record(
            rules="hand-and-foot",
            hand1="QS QH KS",
            foot1="5S",
            melds1="AS AH AD",
            pile="JK 2S 4S 4S 5S 6S 7S 8S QD",
        )
    )
    ann.tap("Take the pile")
    expect(ann.page.get_by_role("dialog").locator(".card")).to_have_count(6)
    ann.tap("Take it")
    expect(ann.page.locator(".slot")).to_have_count(7)
