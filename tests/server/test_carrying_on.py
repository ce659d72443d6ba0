"""Telling unfinished games apart on the home screen, and throwing one away."""

from tests.support import on_both_databases, record


def listed(person):
    return person.http.get("/api/home").json()["tables"]


def throw_away(person, link):
    return person.http.post(f"/api/tables/{link}/throw-away", json={})


def test_a_game_is_listed_with_its_sides_and_score(server, player):
    ann = player("Ann").make_table(bots={"partner": "easy"})
    server.set_position(ann.link, record(scores="1500 275"))
    ann.connect().play("draw")
    (table,) = listed(ann)
    assert table["sides"] == [side["name"] for side in ann.game["sides"]]
    assert (table["round"], table["totals"], table["your_side"]) == (1, [1500, 275], 1)
    assert (table["lead"], table["levels"]) == ("We lead by 1,225", ["normal", "easy", "normal"])


def test_a_friends_game_says_whose_turn_it_is(gather):
    people = gather("Ann", "Bob", rules="two-handed")
    assert [listed(each)[0]["is_your_turn"] for each in people] == [False, False]
    people[0].do("deal")
    awaited = [each.sync().game["to_act"] == each.game["seat"] for each in people]
    assert [listed(each)[0]["is_your_turn"] for each in people] == awaited != [False, False]


@on_both_databases
def test_a_game_against_bots_is_thrown_away_with_no_result(player):
    ann = player("Ann").make_table(bots={})
    assert throw_away(player("Bob"), ann.link).status_code == 403
    watcher = player("Cat").join(ann.link)
    assert throw_away(watcher, ann.link).json()["code"] == "not-host"
    assert [listed(each)[0]["is_your_turn"] for each in (ann, watcher)] == [True, False]
    assert [throw_away(ann, ann.link).status_code for _ in range(2)] == [200, 200]
    assert listed(ann) == ann.http.get(f"/api/tables/{ann.link}/games").json() == []


def test_a_game_with_friends_cannot_be_thrown_away(gather):
    ann, _ = gather("Ann", "Bob")
    ann.do("deal")
    assert throw_away(ann, ann.link).json()["code"] == "not-alone"
    assert ann.sync().table["game"]
