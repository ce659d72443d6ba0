"""Time that nobody could have used counts against nobody."""

import pytest

from tests.serving import is_away

HOUR = 3600


@pytest.fixture
def timed_game(player):
    """An event's game of 40 minutes, with 60 seconds a turn."""
    plan = {"title": "Tuesday", "host": "Ann", "rules": {"id": "ntc"}, "clock": 60, "minutes": 40}
    ann, bob = people = player("Ann"), player("Bob")
    path = f"/api/events/{ann.http.post('/api/events', json=plan).json()['id']}"
    bob.http.post(path, json={"type": "enter", "name": "Bob"})
    link = ann.http.post(path, json={"type": "start"}).json()["your_table"].removeprefix("/t/")
    for person in people:
        person.link = link
        person.connect()
    return path, *(person.until(lambda each: each.game) for person in people)


def times_left(person):
    """Of the turn in seconds and of the game in minutes, each to the nearest ten."""
    person.do("chat", text="Hello!")
    return round(person.table["seconds_left"], -1), round(person.table["fixture"]["seconds_left"] / 60, -1)


@pytest.mark.parametrize("seconds", [HOUR, -HOUR, 91 * 24 * HOUR])
def test_a_sleep_costs_no_turn_and_ends_no_game(clock, timed_game, seconds):
    _, ann, _ = timed_game
    assert (ann.table["fixture"]["minutes"], times_left(ann)) == (40, (60, 40))
    clock.jump(seconds)
    assert times_left(ann) == (60, 40)
    assert (ann.game["entry"], ann.game["is_last_round"]) == (1, False)


def test_a_stopped_server_costs_nothing(server, clock, timed_game):
    _, ann, _ = timed_game
    server.stop()
    clock.jump(HOUR)
    server.start()
    assert times_left(ann.connect()) == (60, 40)
    assert not ann.game["is_last_round"]


def test_time_counts_while_a_player_is_connected(server, clock, timed_game):
    _, ann, bob = timed_game
    bob.disconnect()
    ann.until(is_away("Bob"))
    server.let_pass(60, ann.link)
    assert any(line.startswith("Time is up") for line in ann.chat)
    assert ann.table["fixture"]["seconds_left"] == pytest.approx(39 * 60)


def test_a_watcher_alone_keeps_no_clock_running(clock, timed_game, player):
    _, ann, bob = timed_game
    eve = player("Eve").join(ann.link).connect()
    ann.disconnect()
    bob.disconnect()
    eve.until(lambda eve: is_away("Ann")(eve) and is_away("Bob")(eve))
    assert (eve.table["seconds_left"], eve.table["is_clock_running"]) == (None, False)
    for _ in range(12):
        clock.jump(6)
        eve.disconnect()
        eve.connect()
    assert times_left(ann.connect()) == (60, 40)
    assert ann.table["fixture"]["seconds_left"] > 39.5 * 60
    assert ann.game["entry"] == 1


def test_a_spare_who_is_watching_is_seated_without_a_goodbye(timed_game, player):
    path, ann, bob = timed_game
    sue = player("Sue")
    sue.http.post(path, json={"type": "enter", "name": "Sue"})
    sue.join(ann.link).connect()
    ann.http.post(path, json={"type": "substitute", "person": 2, "substitute": 3})
    assert sue.sync().hand == bob.hand
    assert [each["name"] for each in sue.table["members"]] == ["Ann", "Sue"]


def test_a_game_that_the_host_has_decided_stands_still(clock, timed_game):
    path, ann, _ = timed_game
    ann.http.post(path, json={"type": "no-show", "pairing": 0, "winner": 0})
    assert ann.ask("resign", game=ann.game["id"])["code"] == "stale"
    clock.jump(HOUR)
    decision = ann.http.get(path).json()["decisions"][-1]["undo"]
    ann.http.post(path, json={"type": "undo", "decision": decision})
    assert times_left(ann) == (60, 40)
