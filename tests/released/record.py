"""Makes the club's database with release 8fd19f6, and records that release's answers to the scenes.

Run it in a checkout of the release that is installed in its own .venv, with TODAY as this checkout:

    TZ=UTC PYTHONPATH=.:$TODAY .venv/bin/python -m tests.released.record

The server and `tests.serving` are then the release's. A database that exists is kept, so that a new
scene can be recorded from the same cards.
"""

import json
import lzma
import shutil
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import canasta
from canasta.bots.expert import readiness
from tests.released import scenes
from tests.released.traffic import DATABASE, KEYS, RECORDING, Visit
from tests.serving import LiveServer
from tests.support import record

NAMES = ("Ann", "Bob", "Cy", "Di", "Ed")
NEARLY_OUT = {"rules": "two-handed", "players": 2, "hand1": "KS KH KD 2C", "stock": "AC AC"}
CANASTAS = "AS AS AH AH AD AD 2S / QS QS QH QH QD QD QC"
STRICT_747 = {"rules": "747", "players": 2, "header": "mode: strict", "hand1": "AS AH AD 5S"}


class Club:
    def __init__(self, visit):
        self.visit, self.keys = visit, visit.keys
        self.ann, self.bob, self.cy, self.di, self.ed = map(visit.person, NAMES)

    @contextmanager
    def table(self, name, *guests, position=None, **request):
        people = [self.ann, *guests]
        link = self.ann.make_table(**request).link
        for guest in guests:
            guest.join(link)
        if position:
            self.visit.server.set_position(link, position)
        for person in people:
            person.go_to(link)
        yield
        game, members = self.ann.sync().game, {each["id"] for each in self.ann.table["members"]}
        if game and game["result"]:
            self.keys["games"][name] = game["id"]
        self.keys["playing"][name] = game and game["id"]
        self.keys["tables"][name] = {"link": link, "members": [p.name for p in people if p.id in members]}
        for person in people:
            person.disconnect()

    def games_alone(self):
        ann = self.ann
        with self.table("solo", bots={}):
            ann.await_turn()
        with self.table("whole round", bots={}, rules={"id": "brazilian"}):
            ann.do("last-round", agree=True)
            ann.play_round_by_hints()
        with self.table("auto win", position=record(rules="4-leaf-clover", players=2, threes1="3H 3H 3D 3D")):
            assert ann.game["result"]["won_by"] == "auto-win"
        lesson = {"course": ann.http.get("/api/learn").json()["courses"][0]["id"], "number": 2}
        with self.table("lesson", lesson=lesson):
            ann.play(ann.do("hint", **ann.at)["move"])

    def games_with_friends(self):
        ann, bob, cy, di, ed = self.ann, self.bob, self.cy, self.di, self.ed
        nearly_out = record(**NEARLY_OUT, melds1=CANASTAS)
        with self.table("lobby", bob, rules=scenes.HOUSE_RULES):
            ann.do("bot", place=3, level="easy")
        with self.table("position", bob, rules=scenes.TWO, position=nearly_out):
            pass
        with self.table("points", bob, rules=scenes.TWO, position=nearly_out):
            for each in (ann, bob):
                each.do("last-round", agree=True)
            ann.play("draw", "meld KS KH KD")
            ann.do("undo", **ann.sync().at)
            ann.do("go-out", **ann.sync().at)
            assert ann.game["result"]["won_by"] == "points"
        with self.table("resignation", bob, cy, di, ed):
            ann.do("deal")
            bob.do("chat", text="Good evening, Zoë & <all>")
            bob.do("rename", name="Robert")
            for each in (cy, di):
                each.disconnect()
            ann.until(lambda _: sum(each["present"] for each in ann.table["members"]) == 3)
            ann.do("stand-in", member=cy.id)
            ann.do("give-seat", place=4, member=ed.id)
            for each in (ann, bob):
                each.await_turn().play("draw")
                each.play(f"discard {each.hand[-1]}")
            ed.await_turn().do("resign", game=ed.game["id"])
        with self.table("rematch", bob, rules=scenes.TWO):
            ann.do("deal")
            self.keys["games"]["before the rematch"] = ann.game["id"]
            ann.do("resign", game=ann.game["id"])
            ann.do("deal")
            ann.do("pause", paused=True)
        with self.table("cut", bob, rules={"id": "two-handed", "options": {"deal": {"cut_bonus": 100}}}):
            ann.do("deal")

    def strict_games(self):
        ann, bob, strict = self.ann, self.bob, {"id": "ntc", "mode": "strict"}
        with self.table("strict", bob, rules=strict, position=record(**STRICT_747)):
            pass
        with self.table("disqualification", bob, rules=strict, position=record(**STRICT_747)):
            ann.play("draw", "meld AS AH AD")
            assert ann.game["result"]["won_by"] == "disqualification"
        with self.table("forfeit", bob, rules=strict):
            ann.do("settings", settings={"clock": 1})
            ann.do("deal")
            assert "time-outs" in ann.until(lambda _: ann.game["result"]).game["result"]["breach"]

    def event(self, name, guests, **plan):
        plan |= {"title": name.title(), "host": "Ann", "rules": {"id": "ntc"}, "clock": 0}
        path = f"/api/events/{self.ann.http.post('/api/events', json=plan).json()['id']}"
        self.keys["events"][name] = path
        for guest in guests:
            guest.http.post(path, json={"type": "enter", "name": guest.name}).raise_for_status()
        self.tell(path, "start")
        return path

    def tell(self, path, kind, **fields):
        self.ann.http.post(path, json={"type": kind, **fields}).raise_for_status()

    def next_pairing(self, path):
        pairings = self.ann.http.get(path).json()["pairings"]
        return next((each for each in pairings if each["status"] == "playing"), None)

    def play_pairing(self, path, name):
        pairing = self.next_pairing(path)
        link = pairing["table"].removeprefix("/t/")
        loser, winner = [self.visit.person(each).go_to(link) for each in pairing["names"]]
        loser.until(lambda _: loser.game).do("resign", game=loser.game["id"])
        self.keys["games"][name] = loser.game["id"]
        self.keys["tables"][name] = {"link": link, "members": pairing["names"]}
        for each in (loser, winner):
            each.disconnect()
        return pairing

    def events(self):
        path = self.event("knock-out", [self.bob, self.cy, self.di])
        self.ed.http.post(path, json={"type": "enter", "name": "Ed"})
        self.tell(path, "substitute", person=4, substitute=5)
        played = self.play_pairing(path, "semi-final")
        self.tell(path, "correct", pairing=played["number"], winner=played["teams"][0], totals=[5000, 100])
        missed = self.next_pairing(path)
        self.tell(path, "no-show", pairing=missed["number"], winner=missed["teams"][0])
        self.play_pairing(path, "final")
        path = self.event("round robin", [self.bob, self.cy], format="round-robin")
        self.play_pairing(path, "league game")
        while missed := self.next_pairing(path):
            self.tell(path, "no-show", pairing=missed["number"], winner=missed["teams"][1])
        self.event("under way", [self.bob, self.cy, self.di])

    def papers(self):
        http = self.ann.http
        for name, rounds in (("won", 4), ("begun", 1)):
            pad = http.post("/api/pads", json={"rules": {}, "names": ["Ann", "Bob", "Zoë", "Di"]}).json()
            path = self.keys["pads"][name] = f"/api/pads/{pad['id']}"
            for done in range(rounds):
                entry = {"round": done + 1, "sides": [scenes.OUT, scenes.CAUGHT], "version": done}
                http.post(f"{path}/rounds", json=entry).raise_for_status()
        for choice in (scenes.HOUSE_RULES, {"id": "ntc", "name": "League", "mode": "strict"}):
            http.post("/api/rules/saved", json=choice).raise_for_status()
        self.keys["rule_sets"] = [each["id"] for each in http.get("/api/home").json()["rule_sets"]]


@contextmanager
def visiting(keys):
    with TemporaryDirectory() as folder:
        if DATABASE.exists():
            shutil.copy(DATABASE, Path(folder, "canasta.sqlite3"))
        visit = Visit(LiveServer(Path(folder)), keys)
        try:
            yield visit
        finally:
            visit.end()
            visit.server.stop()
        if not DATABASE.exists():
            with closing(sqlite3.connect(Path(folder, "canasta.sqlite3"))) as database:
                database.execute("VACUUM INTO ?", [str(DATABASE)])


def make_database():
    keys = {"cookies": {name: name.ljust(43, "0") for name in NAMES}}
    keys |= {kind: {} for kind in ("tables", "games", "playing", "events", "pads")}
    with visiting(keys) as visit:
        club = Club(visit)
        for part in (club.games_alone, club.games_with_friends, club.strict_games, club.events, club.papers):
            part()
    KEYS.write_text(json.dumps(keys, indent=1) + "\n")


def record_traffic():
    recording = {}
    readiness.prepare()
    readiness.ready.wait()
    for scene in (scenes.stored, scenes.reviews, *scenes.FEATURES):
        with visiting(json.loads(KEYS.read_text())) as visit:
            scene(visit)
        recording[scene.__name__] = visit.notes
    RECORDING.write_bytes(lzma.compress(json.dumps(recording).encode()))


if __name__ == "__main__":
    if Path(__file__).parents[2] in Path(canasta.__file__).parents:
        raise SystemExit("This is today's server. Run the script with the release's Python.")
    if not DATABASE.exists():
        make_database()
    record_traffic()
