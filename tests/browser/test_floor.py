"""Every screen, at five sizes."""

import gzip

from canasta.server.http.pages import STATIC
from tests.browser.floor import check_floor
from tests.browser.positions import LATE, crowded
from tests.support import record


def test_home(person):
    ann = person().open()
    ann.sees("Classic Canasta")
    check_floor(ann)


def test_joining_and_the_lobby(player, person):
    host = player("Wilhelmina Wordswort").make_table()
    guest = person().open(f"/t/{host.link}")
    guest.sees("Your name")
    check_floor(guest)
    at_table = person().open_as(host)
    at_table.sees("Invite friends")
    check_floor(at_table)


def test_the_table_its_hint_and_its_menu(seated):
    ann = seated(LATE)
    ann.tap("Hint")
    ann.sees("Do it")
    check_floor(ann)
    ann.tap("Menu")
    check_floor(ann)


def test_a_crowded_table_with_large_cards(seated):
    ann = seated(crowded(), preferences={"largeCards": True, "fourColours": True})
    ann.tap("Draw")
    ann.sees("go out")
    ann.tap("3 aces")
    check_floor(ann)


def test_the_opening_tray(seated):
    ann = seated(record(scores="3000 0", hand1="QS QD AS AH AD KS KH KD 5S 6S", pile="7S QH"))
    ann.tap("Take the pile")
    ann.sees("120 of 120")
    check_floor(ann)


def test_the_score_sheet_the_result_and_the_replay(seated):
    ann = seated(record(hand1="AS AH AD", melds1="KS KH KD KC KS KH KD", scores="4500 0"))
    ann.tap("Draw", "Go out")
    ann.sees("Cards left in hand")
    check_floor(ann)
    ann.tap("See who won")
    check_floor(ann)
    ann.page.get_by_role("link", name="Replay this round").click()
    ann.sees("The cards are dealt.")
    check_floor(ann)


def test_the_first_table_weighs_under_150_kb():
    files = [STATIC / "index.html", STATIC / "icon.svg", *(STATIC / "assets").iterdir()]
    assert sum(len(gzip.compress(file.read_bytes())) for file in files) < 150_000
