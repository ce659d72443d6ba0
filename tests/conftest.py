import pytest

from canasta.server import limits
from tests.serving import LiveServer, Player


@pytest.fixture
def server(tmp_path, monkeypatch):
    # Scripts play faster than people. The test of this limit puts it back.
    monkeypatch.setattr(limits, "MESSAGES", limits.Rate(100_000, 1, "messages"))
    live = LiveServer(tmp_path / "data")
    yield live
    live.stop()


@pytest.fixture
def player(server):
    """Makes players by name."""
    made = []

    def make(name):
        made.append(Player(server, name))
        return made[-1]

    yield make
    for each in made:
        each.disconnect()
        each.http.close()
