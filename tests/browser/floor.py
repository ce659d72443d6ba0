"""What every screen must meet: size, room and access."""

from pathlib import Path

from axe_playwright_python.sync_playwright import Axe

from tests.browser.driving import SCREENS

FAULTS = Path(__file__).with_suffix(".js").read_text()
SETTLED = "Promise.allSettled(document.getAnimations().map(animation => animation.finished))"


def check_floor(person):
    original = person.page.viewport_size
    for size in SCREENS:
        person.resize(size)
        person.page.evaluate(SETTLED)
        faults = person.page.evaluate(FAULTS)
        assert not faults, (size, faults)
        if size in (SCREENS[0], SCREENS[-1]):
            found = Axe().run(person.page).response["violations"]
            assert not found, (size, [(each["id"], each["nodes"][0]["html"]) for each in found])
    person.resize((original["width"], original["height"]))
