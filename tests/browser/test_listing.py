"""The long lists: the home screen, and a table's past games."""

from playwright.sync_api import expect


def test_older_tables_are_a_tap_away_even_after_a_dropped_connection(player, person):
    ann = player("Ann").make_table()
    for _ in range(31):
        ann.make_table(bots={})
    home = person(size=(375, 553)).open_as(ann).open("/")
    rows = home.page.locator("a.row")
    expect(rows).to_have_count(31)
    expect(rows.last).to_contain_text("Ann")
    home.context.set_offline(True)
    home.tap("Show older ones")
    home.sees("cannot be reached")
    expect(rows).to_have_count(31)
    home.context.set_offline(False)
    home.tap("Show older ones")
    expect(rows).to_have_count(32)
    expect(home.button("Show older ones")).to_be_hidden()


def test_past_games_say_how_they_were_won_and_go_back_to_the_first(player, person):
    ann = player("Wilhelmina Wolfgangs").make_table().connect()
    for _ in range(31):
        ann.do("deal")
        ann.do("resign", game=ann.game["id"])
    ann.do("deal")
    at_table = person(size=(375, 553)).open_as(ann)
    at_table.tap("Menu")
    resigned = at_table.page.get_by_text("won by resignation")
    expect(resigned).to_have_count(30)
    at_table.tap("Show older games")
    expect(resigned).to_have_count(31)
    expect(at_table.button("Show older games")).to_be_hidden()
