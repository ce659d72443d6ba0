"""The requests of the recording. Each scene starts from the club's database as the release left it."""

from tests.released.traffic import FOLDER

TWO = {"id": "two-handed"}
OUT = {"counts": {"natural": 1, "mixed": 1, "red": 2, "out": 1}, "melded": {"by_value": [1, 4, 9, 3]}}
CAUGHT = {"counts": {"red": 1}, "held": {"total": 85}}
HOUSE_RULES = {"id": "classic", "name": "Ours", "options": {"scoring": {"target": 3000}}}


def stored(visit):
    """Everything in the database, as each of its owners sees it."""
    keys, ann = visit.keys, visit.person("Ann")
    for name in keys["cookies"]:
        visit.get(visit.person(name), "/api/home")
    for path in [*keys["pads"].values(), *keys["events"].values()]:
        for name in ("Ann", "Bob"):
            visit.get(visit.person(name), path)
        visit.get(ann, f"{path}/csv")
    for table in keys["tables"].values():
        path = f"/api/tables/{table['link']}"
        for part in ("", "/games", "/rules"):
            visit.get(visit.person(table["members"][0]), path + part)
        for name in table["members"]:
            visit.enter(visit.person(name), table["link"])
        for name in table["members"]:
            visit.person(name).disconnect()
    for game in keys["games"].values():
        visit.get(ann, f"/api/games/{game}/record")
        visit.get(ann, f"/api/games/{game}/rounds/1")


def _at(visit, table, *names):
    return [visit.enter(visit.person(name), visit.keys["tables"][table]["link"]) for name in names]


def solo(visit):
    (ann,) = _at(visit, "solo", "Ann")
    visit.move(ann, "hint", exact=False)
    visit.move(ann, "play", move="draw")
    visit.move(ann, "check", move=f"discard {ann.hand[0]}")
    visit.send(ann, "resign", game=ann.game["id"])
    visit.get(ann, f"/api/tables/{ann.link}/games", exact=False)
    bots = {"partner": "easy", "opponents": "normal"}
    visit.enter(ann, visit.post(ann, "/api/tables", {"name": "Ann", "bots": bots})["link"], exact=False)


def play(visit):
    ann, bob = _at(visit, "position", "Ann", "Bob")
    visit.move(bob, "play", move="draw")
    visit.move(bob, "hint")
    for about in ("pile", "going-out"):
        visit.move(ann, "why", about=about)
    for move in ("discard KS", "take", "dance", "draw", "draw", "meld KS KH", "discard 6H"):
        visit.move(ann, "play", move=move)
    visit.move(ann, "play", move="discard KS", entry=0)
    visit.move(ann, "undo")
    visit.move(ann, "arrange", cards="KS KH KD 2C")
    visit.move(ann, "check", move="meld KS KH KD")
    visit.move(ann, "play", move="meld KS KH KD")
    visit.move(ann, "undo")
    visit.send(ann, "pause", paused=True)
    visit.move(ann, "go-out")
    visit.send(ann, "pause", paused=False)
    for agree in (True, False):
        visit.send(bob, "last-round", agree=agree)
    visit.send(ann, "ready")
    visit.send(ann, "lobby")
    visit.move(ann, "go-out")
    visit.look(bob, "the score sheet")
    for part in ("record?round=1", "rounds/1"):
        visit.get(bob, f"/api/games/{ann.game['id']}/{part}")
    visit.send(ann, "ready")
    visit.send(bob, "ready", exact=False)


def friends(visit):
    ann, bob, cy, di = map(visit.person, ("Ann", "Bob", "Cy", "Di"))
    link = visit.post(ann, "/api/tables", {"name": "Ann"})["link"]
    visit.enter(ann, link)
    visit.get(bob, f"/api/tables/{link}")
    visit.get(ann, f"/api/tables/{link}/qr.svg", exact=False)
    for each in (bob, cy, di):
        visit.post(each, f"/api/tables/{link}/join", {"name": each.name})
        visit.enter(each, link)
    visit.send(bob, "chat", text="Good evening <all>")
    visit.send(bob, "rename", name="Robert")
    visit.send(di, "sit", place=None)
    visit.send(bob, "sit", place=4)
    visit.send(bob, "bot", place=2, level="easy")
    visit.send(ann, "bot", place=2, level="easy")
    visit.send(ann, "settings", settings={"hints": False, "undo": False, "free_chat": False, "clock": 600})
    visit.send(ann, "rules", rules=HOUSE_RULES)
    visit.send(ann, "deal")
    for each in (bob, cy, di):
        visit.send(each, "seen-rules")
    visit.send(ann, "make-host", member=bob.id)
    visit.send(bob, "make-host", member=ann.id)
    visit.send(ann, "replace-link")
    visit.get(visit.person("Zoe"), f"/api/tables/{link}")
    key = visit.send(cy, "personal-link")["url"].partition("#")[2]
    phone = visit.person("Phone")
    for tried in ("wrong", key):
        claimed = visit.post(phone, f"/api/tables/{link}/claim", {"key": tried})
    visit.goodbye(cy)
    visit.enter(phone, claimed["link"])
    visit.send(ann, "deal")
    visit.send(bob, "chat", text="Typed")
    visit.send(ann, "give-seat", place=2, member=di.id)
    visit.send(ann, "stand-in", member=bob.id)
    bob.disconnect()
    ann.until(lambda _: not ann.table["members"][1]["present"])
    visit.send(ann, "stand-in", member=bob.id)
    visit.enter(bob, link)
    visit.send(bob, "resign", game=bob.game["id"])
    visit.send(ann, "lobby")
    visit.send(ann, "remove", member=phone.id)
    visit.goodbye(phone)
    di.socket.send('{"type": "leave"}')
    visit.goodbye(di)
    visit.look(ann, "after leaving")
    visit.send(ann, "draw-for-partners", exact=False)


def strict(visit):
    ann, bob = _at(visit, "strict", "Ann", "Bob")
    visit.move(ann, "hint")
    visit.move(ann, "play", move="draw")
    visit.move(ann, "undo")
    visit.move(ann, "play", move="meld AS AH AD")
    visit.look(bob, "the disqualification")
    ann, bob = _at(visit, "cut", "Ann", "Bob")
    cutter = ann if ann.game["offers"]["cut"] else bob
    visit.move(cutter, "play", move="draw")
    visit.move(cutter, "cut", exact=False, share=0.5)


def lessons(visit):
    ann = visit.person("Ann")
    for course in visit.get(ann, "/api/learn")["courses"][:2]:
        request = {"name": "Ann", "lesson": {"course": course["id"], "number": 1}}
        visit.enter(ann, visit.post(ann, "/api/tables", request)["link"])
        for number in (2, 3):
            visit.move(ann, "play", move=f"discard {ann.hand[0]}")
            while not ann.game["lesson"]["closing"]:
                visit.move(ann, "play", move=visit.move(ann, "hint")["move"])
            visit.send(ann, "lesson", number=number)
    visit.send(ann, "lesson", number=99)
    visit.send(ann, "chat", text="Hello!")


def rules(visit):
    ann = visit.person("Ann")
    for name in visit.keys["rule_sets"]:
        visit.post(ann, "/api/rules", {"id": name})
    visit.post(ann, "/api/rules", {"id": "ntc", "mode": "strict", "players": 4})
    written = visit.post(ann, "/api/rules", HOUSE_RULES)["file"]
    for file in (written.encode(), (FOLDER / "lucky.toml").read_bytes(), b"[deal", b"format = 1\ncolour = 2"):
        visit.post(ann, "/api/rules/file", file)
    for options in ({"deal": {"hand_size": 0}}, {"deal": {"hand_sise": 9}}, {"deal": {"decks": "two"}}):
        visit.post(ann, "/api/rules", {"options": options})
    for choice in (HOUSE_RULES | {"name": "Sunday"}, {"id": "classic"}, {"id": "bridge"}):
        visit.post(ann, "/api/rules/saved", choice)
    visit.post(ann, "/api/rules/forget", {"name": "Ours"})


def pads(visit):
    ann, bob = visit.person("Ann"), visit.person("Bob")
    visit.post(ann, "/api/pads", {"rules": {}, "names": ["Ann", "Bob"]})
    pad = visit.post(ann, "/api/pads", {"rules": {}, "names": ["Ann", "Bob", "Cy", "Di"]})
    path, entry = f"/api/pads/{pad['id']}", {"round": 1, "sides": [OUT, CAUGHT], "version": 0}
    visit.post(ann, f"{path}/preview", entry)
    for wrong in (OUT, {"counts": {"red": 3}}, {"melded": {"total": 30}}, {"held": {"total": 33}}):
        visit.post(ann, f"{path}/rounds", entry | {"sides": [OUT, wrong]})
    for who in (bob, ann, ann):
        visit.post(who, f"{path}/rounds", entry)
    visit.get(bob, f"{path}/csv")
    visit.post(ann, f"{path}/rounds", {"round": 1, "sides": [], "version": 1})


def events(visit):
    ann, bob, cy, di, sue = map(visit.person, ("Ann", "Bob", "Cy", "Di", "Sue"))
    for form, players in (("knock-out", 4), ("round-robin", 2)):
        plan = {"title": "Friday", "host": "Ann", "rules": {"id": "ntc", "players": players}, "format": form}
        path = f"/api/events/{visit.post(ann, '/api/events', plan | {'minutes': 45})['id']}"
        visit.post(ann, path, {"type": "start"})
        for each in (bob, cy, di, sue):
            visit.post(each, path, {"type": "enter", "name": each.name})
        visit.post(sue, path, {"type": "withdraw", "person": 5})
        visit.post(bob, path, {"type": "partner", "person": 2, "partner": 3})
        visit.post(bob, path, {"type": "start"})
        visit.post(ann, path, {"type": "start"}, exact=False)
    path = visit.keys["events"]["under way"]
    first, second, final = visit.get(ann, path)["pairings"]
    visit.post(sue, path, {"type": "enter", "name": "Sue"})
    visit.post(ann, path, {"type": "substitute", "person": 2, "substitute": 5})
    visit.post(ann, path, {"type": "no-show", "pairing": first["number"], "winner": first["teams"][0]})
    correction = {"type": "correct", "pairing": second["number"], "winner": second["teams"][1]}
    final = visit.post(ann, path, correction | {"totals": [100, 5000]})["pairings"][-1]
    finalists = [visit.person(name) for name in final["names"]]
    for each in finalists:
        each.go_to(visit.get(each, path)["your_table"].removeprefix("/t/"))
    loser = finalists[0].until(lambda each: each.game)
    visit.send(loser, "settings", settings={})
    visit.send(loser, "resign", game=loser.game["id"])
    visit.note("the winner", ann.http.get(path).json()["winner"])
    visit.get(ann, path, exact=False)


def replays(visit):
    ann, record = visit.person("Ann"), (FOLDER / "lucky.canasta").read_bytes()
    for file in (record, record[: len(record) // 2].rpartition(b"\n")[0], b"", b"Dear Ann,"):
        visit.post(ann, "/api/replays?round=1", file)
    game = f"/api/games/{visit.keys['games']['points']}"
    for part in ("rounds/9", "rounds/first", "rounds/1/review?seat=9", "record?round=9"):
        visit.get(ann, f"{game}/{part}")


def reviews(visit):
    """This needs the expert bot, whose opinions are free to change."""
    ann, game = visit.person("Ann"), visit.keys["games"]["resignation"]
    visit.get(ann, f"/api/games/{game}/rounds/1/review?seat=1", exact=False)
    review = visit.post(ann, "/api/replays/review?seat=1", (FOLDER / "4on.canasta").read_bytes(), exact=False)
    assert review["mistakes"]


def refusals(visit):
    ann, zoe = visit.person("Ann"), visit.person("Zoe")
    visit.get(zoe, "/api/health")
    for path in ("tables/none", "pads/none", "events/none", "games/none/record", "nothing"):
        visit.get(zoe, f"/api/{path}")
    for fields in ({"name": " "}, {"name": "Z" * 21}, {"colour": 1}, {"rules": {"players": 9}}):
        visit.post(zoe, "/api/tables", {"name": "Zoe"} | fields)
    visit.post(zoe, "/api/tables", {"name": "Zoe", "lesson": {"course": "none", "number": 1}})
    zoe.link = visit.keys["tables"]["position"]["link"]
    zoe.open_socket()
    visit.goodbye(zoe)
    _at(visit, "position", "Ann")
    visit.send(ann, "play")
    visit.send(ann, "chat", text="x" * 201)
    visit.send(ann, "resign", game="another")
    visit.send(ann, "remove", member=9)
    visit.send(ann, "rules", rules=TWO)
    visit.send(ann, "lesson", number=1)
    visit.send(ann, "deal")


FEATURES = [solo, play, friends, strict, lessons, rules, pads, events, replays, refusals]
