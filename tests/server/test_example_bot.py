import subprocess
import sys
from pathlib import Path

EXAMPLE = Path(__file__).parents[2] / "examples" / "bot.py"


def test_the_example_bot_takes_a_seat_and_plays_a_game(server, player, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    ann = player("Ann").make_table(rules={"id": "two-handed"}).connect()
    command = [sys.executable, EXAMPLE, f"{server.url}/t/{ann.link}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as bot:
        try:
            ann.until(lambda ann: sum(member["present"] for member in ann.table["members"]) == 2)
            ann.do("deal")
            ann.play_round_by_hints()
            while not ann.game["result"]:
                finished = ann.game["round"]
                ann.do("ready")
                ann.until(lambda ann, finished=finished: ann.game["round"] > finished).play_round_by_hints()
            assert bot.stdout.readline().strip() == ann.game["result"]["text"]
        finally:
            bot.kill()
