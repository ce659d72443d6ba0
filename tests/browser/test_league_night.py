import re

from playwright.sync_api import expect

from tests.browser.floor import check_floor

NAMES = ["Ann", "Bob", "Cy", "Di", "Ed"]


def test_a_five_person_knock_out_runs_to_its_winner_across_a_restart(server, person):
    host = person(preferences={"rules": {"id": "747"}}).open("/e")
    host.page.get_by_label("Your name").fill("Hal")
    host.choose("You", "I only host")
    host.choose("Turn clock", "Off")
    check_floor(host)
    host.tap("Make the event")
    host.sees("Invite the players")
    path = host.page.url.removeprefix(host.origin)
    people = {name: person(size=(390, 844)).open(path) for name in NAMES}
    for name, each in people.items():
        each.page.get_by_label("Your name").fill(name)
        each.tap("Join")
        each.sees("Waiting for Hal")
    host.tap("Make the draw, and start")

    for game in range(4):
        if game == 2:
            server.restart()
        pairings = host.page.evaluate(
            "path => fetch(path).then(answer => answer.json())", "/api/events/" + path[3:]
        )["pairings"]
        winner, loser = (
            people[name]
            for name in sorted(next(each for each in pairings if each["status"] == "playing")["names"])
        )
        loser.tap("Menu", "Resign", "Resign")
        for each in (winner, loser):
            each.page.get_by_role("dialog").get_by_role("link", name="Back to the event").click()
        loser.sees("(won)")

    host.sees("Ann won the event!")
    expect(host.page.get_by_role("link", name="Replay")).to_have_count(4)
    check_floor(host)
    host.tap(re.compile("^Correct"))
    check_floor(host)
