"""Noting what a server answers, and finding what a recording has that a later answer lacks."""

import json
import lzma
import re
import time
from pathlib import Path

from tests.serving import Player

FOLDER = Path(__file__).parent / "format-1"
DATABASE = FOLDER / "club.sqlite3"
KEYS = FOLDER / "club.json"
RECORDING = FOLDER / "traffic.json.xz"

_TOKEN = re.compile(r"\b[a-hjkmnp-z2-9]{20}\b|(?<=/t/)\w{10}(?=#)|\b[a-hjkmnp-z2-9]{10}(?=-\w{20}\b)")
_PORT = re.compile(r"(?<=canasta\.test):\d+")
_HEADERS = ("content-type", "content-disposition")
# The clock, the build and the machine decide these.
_UNSETTLED = {"seconds_left", "updated", "made", "client", "instance", "qr", "why_no_expert", "can_review"}


def read_recording():
    return json.loads(lzma.decompress(RECORDING.read_bytes()))


class Person(Player):
    """Somebody whose cookie the stored database knows, if it knows the name."""

    def __init__(self, server, name, cookies):
        super().__init__(server, name)
        self.http.cookies.set("canasta", cookies.get(name, name.ljust(43, "x")), domain="127.0.0.1")

    def ask(self, kind, **fields):
        while (reply := super().ask(kind, **fields)).get("code") == "too-fast":
            time.sleep(0.1)
        return reply

    def go_to(self, link):
        self.disconnect()
        self.link, self.table, self.game = link, None, None
        return self.connect()


class Visit:
    """Makes requests and notes the answers. With `exact=False`, only the fields and their types count."""

    def __init__(self, server, keys):
        self.server, self.keys, self.notes, self._people = server, keys, {}, {}
        self._stored = set(_TOKEN.findall(json.dumps(keys)))

    def person(self, name):
        if name not in self._people:
            self._people[name] = Person(self.server, name, self.keys["cookies"])
        return self._people[name]

    def end(self):
        for person in self._people.values():
            person.disconnect()
            person.http.close()

    def note(self, label, answer, exact=True):
        label, text = self._settled(label), self._settled(json.dumps(answer))
        self.notes[f"{len(self.notes) + 1}. {label}"] = {"exact": exact, "answer": json.loads(text)}

    def _settled(self, text):
        return _TOKEN.sub(lambda new: new[0] if new[0] in self._stored else "NEW", _PORT.sub("", text))

    def get(self, who, path, exact=True):
        return self._answered(who, f"GET {path}", who.http.get(path), exact)

    def post(self, who, path, body, exact=True):
        sent = {"content": body} if isinstance(body, bytes) else {"json": body}
        return self._answered(who, f"POST {path}", who.http.post(path, **sent), exact)

    def _answered(self, who, request, response, exact):
        is_json = response.headers["content-type"] == "application/json"
        body = response.json() if is_json else response.text
        head = {name: response.headers[name] for name in _HEADERS if name in response.headers}
        self.note(f"{who.name}: {request}: head", {"status": response.status_code, **head})
        self.note(f"{who.name}: {request}", body if is_json else body.splitlines(), exact)
        return body

    def enter(self, who, link, exact=True):
        heard = len(who.heard)
        who.go_to(link)
        self.note(f"{who.name}: hello", who.heard[heard])
        self.look(who, "connects", exact)
        return who

    def send(self, who, kind, /, exact=True, **fields):
        reply = who.ask(kind, **fields)
        self.note(f"{who.name}: {kind}: reply", {**reply, "id": type(reply["id"]).__name__}, exact)
        self.look(who, kind, exact)
        return reply

    def move(self, who, kind, /, exact=True, **fields):
        return self.send(who, kind, exact, **who.sync().at | fields)

    def look(self, who, label, exact=True):
        game = who.sync().game if who.sync().table["game"] else None
        is_fixed = not game or game["id"] in self._stored or bool(game["lesson"])
        self.note(f"{who.name}: {label}: table", who.table, exact)
        self.note(f"{who.name}: {label}: game", game, exact and is_fixed)

    def goodbye(self, who):
        who.until(lambda person: person.heard and person.heard[-1]["type"] == "goodbye")
        self.note(f"{who.name}: goodbye", who.heard[-1])


def losses(then, now, exact, path=""):
    """Each place where `now` lacks what `then` had. A new field is no loss."""
    if not exact and (then is None or now is None):
        return
    if type(then) is not type(now):
        yield path, then, now
    elif isinstance(then, dict):
        for key, value in then.items():
            if key in now:
                yield from losses(value, now[key], exact and key not in _UNSETTLED, f"{path}.{key}")
            else:
                yield f"{path}.{key}", value, "(no such field)"
    elif isinstance(then, list):
        if exact and len(then) != len(now):
            yield path, then, now
        else:
            for index, pair in enumerate(zip(then, now, strict=False)):
                yield from losses(*pair, exact, f"{path}[{index}]")
    elif exact and then != now:
        yield path, then, now
