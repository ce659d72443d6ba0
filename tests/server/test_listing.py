"""Nothing drops off the end of a list."""

from tests.support import on_both_databases


@on_both_databases
def test_games_against_bots_never_crowd_out_a_friends_table(player):
    ann = player('"solo":true')
    with_friends = ann.make_table().link
    with_bots = [ann.make_table(bots={}).link for _ in range(31)][::-1]
    first, whole = (ann.http.get(f"/api/home{query}").json() for query in ("", "?most=31"))
    assert [each["link"] for each in first["tables"]] == [*with_bots[:30], with_friends]
    assert [each["link"] for each in whole["tables"]] == [*with_bots, with_friends]
    assert (first["has_more"], whole["has_more"]) == (True, False)


def test_friends_tables_never_crowd_out_a_game_against_bots(player):
    ann = player("Ann")
    with_bots, _, latest = (ann.make_table(bots={}).link, ann.make_table().link, ann.make_table().link)
    home = ann.http.get("/api/home?most=1").json()
    assert ([each["link"] for each in home["tables"]], home["has_more"]) == ([latest, with_bots], True)


def test_every_score_pad_stays_on_the_home_screen(player):
    ann = player("Ann")
    pads = [
        ann.http.post("/api/pads", json={"rules": {}, "names": list("ABCD")}).json()["id"] for _ in range(31)
    ]
    first, whole = (ann.http.get(f"/api/home{query}").json() for query in ("", "?most=31"))
    assert (len(first["bookmarks"]), first["has_more"]) == (30, True)
    assert [each["path"] for each in whole["bookmarks"]] == [f"/pad/{pad}" for pad in reversed(pads)]


def test_past_games_go_on_beyond_two_hundred(player):
    ann, played = player("Ann").make_table().connect(), []
    for _ in range(201):
        ann.do("deal")
        played.insert(0, ann.game["id"])
        ann.do("resign", game=played[0])
    route = f"/api/tables/{ann.link}/games"
    assert [game["id"] for game in ann.http.get(route).json()] == played[:200]
    assert [game["id"] for game in ann.http.get(f"{route}?most=400").json()] == played
    assert ann.http.get(f"{route}?most=-1").json()["code"] == "malformed"
