"""Waiting for a review."""

from playwright.sync_api import expect

from canasta.server import limits
from tests.browser.floor import check_floor
from tests.server.test_queues import coach, place  # noqa: F401
from tests.serving import wait_until


def test_a_review_shows_its_place_and_progress_and_arrives_by_itself(player, person, coach, monkeypatch):  # noqa: F811
    monkeypatch.setattr(limits, "QUEUED_JOBS", 2)
    host = player("Wilhelmina Montague").make_table(bots={}).connect()
    host.do("resign", game=host.game["id"])
    review = f"/r/{host.game['id']}/1/review-1"
    ann, bob, cy, di = (person(size=(375, 553)) for _ in range(4))
    expect(ann.open(review).page.get_by_role("progressbar")).to_have_attribute("value", "50")
    check_floor(ann)
    bob.open(review).sees("You are next.")
    cy.open(review).sees("You are number 2 in the queue.")
    di.open(review).sees("too many reviews waiting")

    ann.page.keyboard.press("Escape")
    ann.tap("Replay options")
    ann.page.get_by_role("link", name="Home").click()
    wait_until(lambda: coach.ended)
    cy.sees("You are next.")
    di.tap("Try again")
    di.sees("You are number 2 in the queue.")
    cy.page.reload()
    di.sees("You are next.")
    coach.go_on.set()
    for each in (bob, cy, di):
        each.sees("Well played")
