"""A small bot of your own. Make a table, then run: python examples/bot.py LINK"""

import json
import sys
from urllib.request import Request, urlopen

from websockets.sync.client import connect


def choose(game: dict) -> dict:
    """Take the pile when possible, go out when possible, and otherwise discard the cheapest card."""
    offers = game["offers"]
    if offers["go_out"]:
        return {"type": "go-out"}
    if offers["answer"]:
        move = "yes"
    elif offers["takes"]:
        move = offers["takes"][0]["move"]
    elif game["phase"] == "draw":
        move = "draw" if offers["draw"] else "pass"
    else:
        move = "discard " + min(game["hand"], key=lambda held: held["points"])["card"]
    return {"type": "play", "move": move}


def play(link: str) -> None:
    table = link.replace("/t/", "/api/tables/")
    joining = Request(
        f"{table}/join", json.dumps({"name": "My bot"}).encode(), {"Content-Type": "application/json"}
    )
    with urlopen(joining) as response:
        cookie = response.headers["Set-Cookie"].partition(";")[0]

    with connect(f"ws{table.removeprefix('http')}/socket", additional_headers={"Cookie": cookie}) as socket:
        for message in map(json.loads, socket):
            if message["type"] == "table":
                you = message["table"]["you"]
                if you in message["table"]["rules_unseen_by"]:
                    socket.send(json.dumps({"type": "seen-rules"}))
                if you in message["table"]["waiting_for"]:
                    socket.send(json.dumps({"type": "ready"}))
            elif message["type"] == "game":
                game = message["game"]
                if game["result"]:
                    print(game["result"]["text"])
                    return
                if game["seat"] and game["to_act"] == game["seat"]:
                    socket.send(json.dumps({**choose(game), "game": game["id"], "entry": game["entry"]}))
            elif message["type"] in ("error", "goodbye"):
                print(message["message"], file=sys.stderr)


if __name__ == "__main__":
    play(sys.argv[1])
