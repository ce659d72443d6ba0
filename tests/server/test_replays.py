import pytest

import canasta
from canasta.server.tables.live import bots, steward
from tests.support import record


@pytest.fixture
def ann(server, player):
    """In the second round of a game."""
    ann = player("Ann").make_table(bots={})
    server.set_position(ann.link, record(hand1="AS AH AD", melds1="KS KH KD KC KS KH KD"))
    ann.connect().play("draw")
    ann.do("go-out", **ann.at)
    ann.do("ready")
    return ann


def test_a_finished_round_can_be_replayed_by_anybody_with_its_link(ann, player):
    replay = player("Bob").http.get(f"/api/games/{ann.game['id']}/rounds/1").json()
    assert [frame["text"] for frame in replay["frames"]] == [
        "The cards are dealt.",
        "Ann drew a card.",
        "Ann melded three aces.",
        "Ann discarded the 10♠. Ann went out.",
    ]
    assert replay["frames"][1]["hands"][0] == ["10S", "AD", "AH", "AS"]
    assert replay["rounds"] == [1]


def test_the_round_in_play_is_given_away_nowhere(ann):
    game = f"/api/games/{ann.game['id']}"
    for route in ("/rounds/2", "/rounds/0", "/rounds/-1", "/record?round=2"):
        assert ann.http.get(game + route).status_code == 404
    text = ann.http.get(game + "/record").text
    assert "round 2" not in text
    assert list(canasta.read_game(text).totals.values()) == ann.game["totals_by_round"][0]


def test_a_record_opens_from_a_file(player):
    http = player("Ann").http
    replay = http.post("/api/replays", content=record("1 draw", "2 draw").encode("utf-16")).json()
    assert replay["frames"][-1]["text"] == "Seat 1 drew a card."
    assert "It is not your turn." in replay["note"]
    assert http.post("/api/replays", content=record("1 drow")).json()["message"].startswith("Line 10:")
    assert "5 MB" in http.post("/api/replays", content=b"#" * 5_000_001).json()["message"]


def test_a_record_downloads_as_a_named_text_file(ann):
    headers = ann.http.get(f"/api/games/{ann.game['id']}/record?round=1").headers
    assert headers["content-type"] == "text/plain; charset=utf-8"
    assert headers["content-disposition"].endswith(f'-{ann.game["id"][:4]}-round-1.canasta"')


def test_the_summary_counts_the_luck_of_the_cards(server, player):
    ann = player("Ann").make_table(bots={})
    server.set_position(ann.link, record(hand1="JK 2S 5S 6S", threes2="3D", stock="3H 2C 9S 9S"))
    ann.connect().play("draw")
    ann.do("resign", game=ann.game["id"])
    ours, theirs = ann.game["result"]["luck"]
    # Twelve cards came to side 1, from a deck of 108 with 12 wilds and 4 red threes.
    assert ours == {"side": 1, "wilds": 3, "wilds_expected": 1.3, "red_threes": 1, "red_threes_expected": 0.4}
    assert (theirs["wilds"], theirs["red_threes"]) == (0, 1)


def test_a_bots_reason_is_kept_for_the_replay_and_never_sent_in_play(server, player, monkeypatch):
    given = []

    async def think(*arguments, **options):
        given.append(await bots.think(*arguments, **options))
        return given[-1]

    monkeypatch.setattr(steward, "think", think)
    ann = player("Ann").make_table(bots={"partner": "easy"})
    server.set_position(ann.link, record(hand1="AS AH AD", melds1="KS KH KD KC KS KH KD"))
    ann.connect().play("draw", "discard 10S")
    ann.await_turn().do("log")
    reasons = [str(advice.reason) for advice in given]
    assert len(reasons) >= 6
    assert all(reasons)
    assert "reason" not in str(ann.heard)
    assert not any(reason in str(ann.heard) for reason in reasons if len(reason) > 10)
    assert ann.http.get(f"/api/games/{ann.game['id']}/rounds/1").status_code == 404
    ann.do("resign", game=ann.game["id"])
    server.restart()
    frames = ann.http.get(f"/api/games/{ann.game['id']}/rounds/1").json()["frames"]
    assert [frame["reason"] for frame in frames] == ["", "", "", *reasons, ""]
