import csv
from io import StringIO

import pytest

from canasta.bots.arena import play_game
from canasta.engine.scoring import count_side
from canasta.rulebook.loading import load_rules

OUT = {"counts": {"natural": 1, "mixed": 1, "red": 2, "out": 1}, "melded": {"by_value": [1, 4, 9, 3]}}
CAUGHT = {"counts": {"red": 1}, "held": {"total": 85}}


class Keeper:
    def __init__(self, person, rules="classic", names=("Ann", "Bob", "Cy", "Di")):
        self.http = person.http
        self.pad = self.http.post("/api/pads", json={"rules": {"id": rules}, "names": names}).json()
        self.path = f"/api/pads/{self.pad['id']}"

    def write(self, number, *sides):
        entry = {"round": number, "sides": sides, "version": self.pad["version"]}
        answer = self.http.post(f"{self.path}/rounds", json=entry)
        self.pad = answer.json() if answer.is_success else self.pad
        return answer.json()


def test_a_round_is_itemised_and_leads_to_the_next_opening_and_dealer(player):
    pad = Keeper(player("Ann"))
    assert (pad.pad["dealer"], pad.pad["openings"]) == ("Ann", ["50", "50"])
    after = pad.write(1, OUT, CAUGHT)
    assert after["rounds"][0]["scores"] == [500 + 300 + 200 + 100 + 235, -100 - 85]
    assert (after["dealer"], after["openings"], after["winner"]) == ("Bob", ["50", "15"], None)


def test_correcting_an_earlier_round_changes_the_totals_and_the_winner(player):
    pad = Keeper(player("Ann"))
    for number in range(1, 5):
        pad.write(number, OUT, CAUGHT)
    assert (pad.pad["rounds"][-1]["totals"][0], pad.pad["winner"]) == (5340, 1)
    assert pad.write(2, CAUGHT, OUT)["winner"] is None
    assert len(pad.write(4)["rounds"]) == 3


@pytest.mark.parametrize("rules_id", ["classic", "ardoin", "brazilian", "hand-and-foot", "modern-american"])
def test_real_rounds_are_accepted_and_score_as_at_the_table(player, rules_id):
    rules, pad = load_rules(rules_id), Keeper(player("Ann"), rules_id)
    for number, played in enumerate(play_game(rules, ["normal"] * 4, 1, 0, rounds=3).rounds, 1):
        entries = []
        for side in range(1, rules.sides + 1):
            count = count_side(played.state, side)
            counts = {**count.bonuses, "red": count.red_threes, "black": count.black_threes}
            cards = {"melded": {"total": count.melded}, "held": {"total": count.held}}
            entries.append({"counts": {key: value for key, value in counts.items() if value}, **cards})
        assert pad.write(number, *entries)["rounds"][-1]["totals"] == list(played.state.totals)


@pytest.mark.parametrize(
    ("one", "other", "named"),
    [
        ({"counts": {"red": 3}}, {"counts": {"red": 2}}, "5 red threes, but 2 decks have only 4"),
        ({"counts": {"out": 1}, "melded": {"total": 90}}, {}, "Ann & Cy: going out needs 1 canasta"),
        (OUT, OUT, "Only one side"),
        ({"counts": {"natural": 2}}, {}, "come to at least 70"),
        ({"melded": {"total": 30}}, {}, "needed 50 to open"),
        ({"held": {"total": 33}}, {}, "multiple of 5"),
        ({"held": {"by_value": [5, 0, 0, 0]}}, {}, "5 cards worth 50"),
        ({"counts": {"sequence": 1}}, {}, "no such bonus"),
    ],
)
def test_an_impossible_round_is_named_and_not_saved(player, one, other, named):
    pad = Keeper(player("Ann"))
    assert named in pad.write(1, one, other)["message"]
    assert pad.http.get(pad.path).json()["rounds"] == []


def test_others_follow_but_cannot_write_and_a_double_tap_counts_once(server, player):
    pad = Keeper(player("Ann"))
    entry = {"round": 1, "sides": [OUT, CAUGHT], "version": 0}
    assert [pad.http.post(f"{pad.path}/rounds", json=entry).status_code for _ in range(2)] == [200, 409]
    server.restart()
    follower = player("Eve").http
    assert (len(follower.get(pad.path).json()["rounds"]), follower.get(pad.path).json()["may_write"]) == (
        1,
        False,
    )
    assert follower.post(f"{pad.path}/rounds", json=entry | {"version": 1}).status_code == 403


def test_names_stay_text_in_the_csv(player):
    pad = Keeper(player("Ann"), "two-handed", ("=1+2", '3/4,"x"'))
    pad.write(1, {}, CAUGHT)
    rows = list(csv.reader(StringIO(pad.http.get(f"{pad.path}/csv").content.decode("utf-8-sig"))))
    assert (rows[0], rows[-1]) == (["Round", "Item", "'=1+2", '\'3/4,"x"'], ["1", "Total", "0", "-185"])


def test_a_name_that_reads_as_a_date_or_a_truth_stays_text_in_the_csv(player):
    ann = player("Ann")
    for risky, plain in (
        ("May 2", "May"),
        ("Mar-3", "Mary 3"),
        ("TRUE", "Trudy"),
        ("false", "Team 1"),
        ("Sept2", "April & June"),
        ("Fri, Jan 5", "Ann 2"),
        ("März 20", "Émile"),
    ):
        pad = Keeper(ann, "two-handed", (risky, plain))
        text = pad.http.get(f"{pad.path}/csv").content.decode("utf-8-sig")
        assert next(csv.reader(StringIO(text)))[2:] == [f"'{risky}", plain]
