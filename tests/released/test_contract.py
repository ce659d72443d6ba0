"""Today's server answers as release 8fd19f6 did, from a database of that release's making.

It may add fields. record.py made the database and the recording.
"""

import json
import re
import shutil
import time

import pytest
from typer.testing import CliRunner

from canasta.cli import app
from tests.released import scenes
from tests.released.traffic import DATABASE, KEYS, Visit, losses, read_recording
from tests.support import on_both_databases

STANDINGS = '"Place","Name","Played","Won","Points ahead"'
SPENT_LINK = (
    "This personal link no longer works. Each works once, within 15 minutes. "
    "Make a new one on your other device, or ask the host to give you your seat back."
)


def standings_follow_a_round_robins_games(where, then, now):
    """The release's CSV of a round robin had no standings."""
    return re.search(r"/api/events/\w+/csv $", where) and now[: len(then) + 2] == [*then, "", STANDINGS]


def a_personal_link_works_once(where, then, now):
    """The release's link could be used again and never expired, so its refusal named neither cause."""
    return where.endswith("/claim .message") and now == SPENT_LINK


# The only answers that may differ: each was a wrong result of the release.
CORRECTIONS = [standings_follow_a_round_robins_games, a_personal_link_works_once]


@pytest.fixture(scope="module")
def recording():
    return read_recording()


@pytest.fixture(autouse=True)
def in_utc():
    """A game's date is in the server's time zone."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", "UTC")
        time.tzset()
        yield
    time.tzset()


@pytest.fixture
def visit(request, place, tmp_path):
    if isinstance(place, str):
        backup = shutil.copy(DATABASE, tmp_path)
        restored = CliRunner().invoke(app, ["restore", str(backup), "--database", place])
        assert restored.exit_code == 0, restored.output
    else:
        place.mkdir()
        shutil.copy(DATABASE, place / "canasta.sqlite3")
    visit = Visit(request.getfixturevalue("server"), json.loads(KEYS.read_text()))
    yield visit
    visit.end()


def check(scene, visit, recording):
    scene(visit)
    recorded = recording[scene.__name__]
    assert list(visit.notes) == list(recorded)
    lost = [
        f"{where}: was {then!r:.500}, is {now!r:.500}"
        for label, note in recorded.items()
        for path, then, now in losses(note["answer"], visit.notes[label]["answer"], note["exact"])
        for where in [f"{scene.__name__} {label} {path}"]
        if not any(explains(where, then, now) for explains in CORRECTIONS)
    ]
    assert not lost, "\n".join(lost)


@on_both_databases
def test_all_that_the_release_stored_shows_as_it_did(visit, recording):
    check(scenes.stored, visit, recording)


@pytest.mark.parametrize("scene", scenes.FEATURES, ids=lambda scene: scene.__name__)
def test_a_feature_answers_as_it_did(scene, visit, recording):
    check(scene, visit, recording)


def test_a_review_answers_as_it_did(with_expert, visit, recording):
    check(scenes.reviews, visit, recording)
