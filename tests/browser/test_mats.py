"""A mat that has shrunk keeps everything a tap away."""

from playwright.sync_api import expect

from tests.browser.floor import check_access
from tests.browser.relay import Relay, among_friends
from tests.support import record

PHONE = (375, 553)
CROWDED = record(
    hand1="KS 5C 5H 9D 9S",
    hand2="4C 9D",
    hand3="10C AC",
    hand4="10C AC",
    melds1="KH KH KD KD KC KC KS / QH QH QD QD QC QC QS / 5D 5D 5S / 6S 6S 6D / 7S 7S 7D / 8S 8D 2C",
    melds2="JS JS JC JC JD 2S JK / AS AH AD / 4S 4H 4D / 10S 10H 10D / 9H 9H 9C",
    pile="4C",
    stock="6C 6D 7C 7D 8C 8D JH JH",
)


def own_meld(within, name):
    return within.get_by_role("button", name=name)


def test_a_tap_on_their_mat_lays_out_every_card(seated):
    ann = seated(CROWDED, size=PHONE)
    theirs = ann.page.locator("[data-mat='2']")
    aces = theirs.get_by_role("img", name="aces: 3 cards")
    assert aces.locator(".card").count() < 3
    aces.click()
    sheet = ann.page.get_by_role("dialog")
    expect(sheet.get_by_role("img", name="aces: 3 cards").locator(".card")).to_have_count(3)
    expect(sheet).to_contain_text("gets your discard")
    check_access(ann)


def test_cards_join_a_tile_or_a_canasta_on_the_sheet(seated):
    ann = seated(CROWDED, size=PHONE)
    ours, sheet = ann.page.locator("[data-mat='1']"), ann.page.get_by_role("dialog")
    ann.tap("Draw", "5 of clubs")
    expect(ours.locator(".inviting")).to_have_accessible_name("5s: 3 cards")
    own_meld(ours, "5s: 3 cards").click()
    expect(own_meld(ours, "5s: 4 cards")).to_be_visible()
    expect(sheet).to_have_count(0)

    ann.tap("king of spades")
    ann.page.wait_for_timeout(800)  # a mat that has just moved does not open
    ours.locator(".inviting").click()
    own_meld(sheet, "canasta of kings: 7 cards").click()
    expect(sheet).to_have_count(0)
    expect(ours.get_by_label("canasta of kings: 8 cards")).to_be_visible()


def test_only_the_seat_of_somebody_who_is_away_is_marked(seated):
    ann = seated(CROWDED, size=PHONE)
    Relay(ann).show("table", lambda table: among_friends(table, is_away=True))
    expect(ann.page.locator(".mat-seat.is-away")).to_have_attribute("data-seat", "1")
