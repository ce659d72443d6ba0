"""Servers of their own processes, on one PostgreSQL database."""

import psycopg
import pytest

from canasta.records.reading import read_record
from canasta.records.referee import replay
from tests.serving import Player, ServerProcess, wait_until


@pytest.fixture
def servers(postgresql):
    pair = [ServerProcess("--database", postgresql) for _ in range(2)]
    yield pair
    for server in pair:
        server.kill()


def move_to(person, server):
    person.server, person.http.base_url = server, server.url
    return person.connect()


def play_turn(people):
    """False once the round is over."""
    entry = max(person.sync().game["entry"] for person in people)
    game = people[0].until(lambda person: person.game["entry"] >= entry).game
    mover = next((person for person in people if person.game["seat"] == game["to_act"]), None)
    if mover:
        mover.until(lambda person: person.game["entry"] >= entry)
        hint = mover.ask("hint", **mover.at)
        if hint["type"] == "hint":
            mover.ask("play", move=hint["move"], **mover.at)
    return game["to_act"] is not None


def check_record(person):
    game, refused = replay(read_record(person.http.get(f"/api/games/{person.game['id']}/record").text))
    assert refused is None
    assert list(game.state.totals) == [side["total"] for side in person.game["sides"]]


def test_four_people_finish_a_round_across_two_servers_while_one_is_killed(servers):
    ann = Player(servers[0], "Ann").make_table(rules={"options": {"deal": {"draw": 2}}}).connect()
    people = [
        ann,
        *(
            Player(servers[at % 2], name).join(ann.link).connect()
            for at, name in enumerate(["Bob", "Cy", "Di"], 1)
        ),
    ]
    ann.until(lambda person: sum(each["present"] for each in person.table["members"]) == 4)
    ann.do("deal")
    for person in people:
        person.until(lambda each: each.game)
    for _ in range(9):
        play_turn(people)
    servers[1].kill()
    for person in people[1::2]:
        move_to(person, servers[0])
    while play_turn(people):
        pass
    check_record(ann)


def test_bots_and_the_clock_carry_on_once_each_after_the_database_drops(postgresql, servers):
    ann = Player(servers[0], "Ann").make_table(rules={"options": {"deal": {"draw": 3}}}).connect()
    watcher = Player(servers[1], "Bob").join(ann.link).connect()
    watcher.do("sit", place=None)
    ann.do("deal")
    ann.do("settings", settings={"clock": 1})
    with psycopg.connect(postgresql.rpartition("/")[0] + "/postgres", autocommit=True) as admin:
        name = postgresql.rpartition("/")[2]
        admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        admin.execute("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = %s", [name])
        assert ann.ask("play", move="draw", **ann.at)["code"] == "storage-failed"
        assert ann.http.get("/api/health").status_code == 503
        admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
    wait_until(lambda: ann.http.get("/api/health").is_success)
    watcher.patience = 40
    watcher.until(lambda person: person.game and person.game["to_act"] != 1)
    assert sum("Time is up" in line for line in watcher.chat) == 1
    ann.do("settings", settings={"clock": 0})
    while play_turn([ann.await_turn()]):
        pass
    check_record(watcher.until(lambda person: not person.game["to_act"]))
