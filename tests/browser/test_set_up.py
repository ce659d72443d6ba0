"""Choosing a game, house rules, and the Rules page."""

import re

from playwright.sync_api import expect

from tests.browser.floor import check_floor


def test_house_rules_are_answered_saved_shown_and_printed(person):
    ann = person().open()
    ann.tap(re.compile("Change"))
    ann.sees("Your partner")
    check_floor(ann)
    ann.tap("House rules")
    ann.choose("Does taking the pile always need a pair?", "Yes")
    ann.page.get_by_label("A name for them").fill("Gran’s <rules>")
    ann.tap("Save")
    ann.sees("Saved.")
    check_floor(ann)
    ann.tap("Done")
    ann.sees("expert bot is not offered with these house rules")
    ann.tap("Play", "Rules")
    ann.sees("The rules of Gran’s <rules>")
    ann.sees("Taking it always needs a pair")
    ann.tap("Why can’t I go out?")
    ann.sees("Your side needs a canasta to go out.")
    check_floor(ann)
    ann.page.evaluate("window.print = () => {}")
    ann.tap("Print")
    ann.page.emulate_media(media="print")
    expect(ann.page.locator(".printout")).to_be_visible()
    expect(ann.page.locator(".board")).to_be_hidden()


def test_a_league_game_is_found_changed_exported_and_imported(person):
    ann = person().open()
    ann.tap(re.compile("Change"), re.compile("Other games"))
    ann.page.get_by_text("League games", exact=True).click()
    ann.page.get_by_role("searchbox").fill("dalm")
    ann.page.get_by_label("101 Dalmatians").click()
    check_floor(ann)
    ann.tap("Done", "House rules")
    ann.page.get_by_label("Add a clause").select_option("never_meld")
    never = ann.page.locator(".clause", has_text="Never meld")
    never.get_by_role("button", name="10", exact=True).click()
    ann.sees("twist.out_needs clashes with twist.never_meld")
    check_floor(ann)
    never.get_by_role("button", name="10", exact=True).click()
    expect(ann.page.get_by_role("alert")).to_be_hidden()
    with ann.page.expect_download() as download:
        ann.tap("Export a file")
    assert 'never_meld = ["7"]' in download.value.path().read_text()

    bob = person().open()
    bob.tap(re.compile("Change"), "House rules")
    bob.page.get_by_label("Import a file").set_input_files(download.value.path())
    bob.sees("Opened")
    bob.tap("Done", "Play")
    bob.sees("no meld of 7s")
