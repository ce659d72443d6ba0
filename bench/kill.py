"""Kill the server at random moments while scripted players play: `python -m bench.kill [KILLS]`.

Each player sends its last unanswered command again after every restart, as a double tap would.
At the end, every acknowledged move must stand in the database at the entry for which it was sent,
and the entries by people must be exactly those that were sent for that number.
"""

import json
import random
import sqlite3
import sys
import tempfile
import threading
import time
from contextlib import suppress
from types import SimpleNamespace

from websockets.exceptions import WebSocketException

from canasta.server.storage.database import DATABASE_FILE
from tests.serving import Player, ServerProcess

TABLES = 4
PAUSE = 0.11


def keep_playing(player: Player, log: SimpleNamespace, stop: threading.Event) -> None:
    unanswered = None
    while not stop.is_set():
        with suppress(OSError, WebSocketException):
            player.connect()
            while not stop.is_set():
                if unanswered:
                    log.repeated += 1
                elif not player.await_turn().game["to_act"]:
                    player.do("deal" if player.game["result"] else "ready")
                    continue
                else:
                    unanswered = {"move": player.do("hint", **player.at)["move"], **player.at}
                    log.sent[unanswered["game"], unanswered["entry"]] = unanswered["move"]
                reply = player.ask("play", **unanswered)
                if reply["type"] == "ok":
                    log.acknowledged.add((unanswered["game"], unanswered["entry"]))
                else:
                    log.refused.append(reply["code"])
                unanswered = None
                time.sleep(random.uniform(0, PAUSE))
        time.sleep(0.05)


def stored_moves(folder: str) -> dict[tuple[str, int], str]:
    rows = sqlite3.connect(f"{folder}/{DATABASE_FILE}").execute("SELECT game_id, number, entry FROM entries")
    entries = {(game, number): json.loads(entry) for game, number, entry in rows}
    return {key: entry["move"] for key, entry in entries.items() if entry.get("seat") == 1}


def main(kills: int) -> int:
    with tempfile.TemporaryDirectory() as folder:
        server, stop = ServerProcess("--data", folder), threading.Event()
        log = SimpleNamespace(sent={}, acknowledged=set(), refused=[], repeated=0)
        players = [Player(server, "Ann").make_table(bots={}) for _ in range(TABLES)]
        threads = [threading.Thread(target=keep_playing, args=(each, log, stop)) for each in players]
        for thread in threads:
            thread.start()
        for _ in range(kills):
            time.sleep(random.uniform(0.2, 0.9))
            server.kill()
            server.start()
        assert all(thread.is_alive() for thread in threads), "a player met an error"
        stop.set()
        for thread in threads:
            thread.join()
        server.kill()
        stored = stored_moves(folder)
    lost = sum(stored.get(key) != log.sent[key] for key in log.acknowledged)
    doubled = sum(log.sent.get(key) != move for key, move in stored.items())
    print(
        f"Kills: {kills}. Acknowledged moves: {len(log.acknowledged)}. Lost: {lost}. Played twice: {doubled}."
    )
    print(
        f"Sent again after a kill: {log.repeated}. Refused, as saved already: {log.refused.count('stale')}."
    )
    return lost + doubled


if __name__ == "__main__":
    sys.exit(bool(main(int(sys.argv[1]) if sys.argv[1:] else 200)))
