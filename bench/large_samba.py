"""How long a very large hand keeps another table waiting: `python -m bench.large_samba`.

One player draws and discards with 140 cards in eight-deck Samba, while another table's player pings.
"""

import threading
import time
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from canasta.engine.deal import deck_of
from canasta.records.reading import read_record
from canasta.server import limits
from tests.serving import LiveServer, Player
from tests.support import record

HEADER = "options deal: decks = 8"
HAND = 140
DEALS = 8


def position(seed: int) -> str:
    rules = read_record(record(rules="samba", header=HEADER)).rules
    cards = [str(card) for card in deck_of(rules) if card.rank != "3"]
    Random(seed).shuffle(cards)
    rest = {f"hand{seat}": " ".join(cards[-5 * seat :][:5]) for seat in (2, 3, 4)}
    hand, stock = " ".join(cards[:HAND]), " ".join(cards[HAND : HAND + 40])
    return record(rules="samba", header=HEADER, hand1=hand, stock=stock, pile="4S", **rest)


def measure(server: LiveServer, seed: int) -> tuple[float, float]:
    """The longest move, and the longest ping at the other table."""
    ann, bob = (Player(server, name).make_table(bots={}) for name in ("Ann", "Bob"))
    server.set_position(ann.link, position(seed))
    ann.connect()
    bob.connect()
    started, longest = time.perf_counter(), 0.0
    move = threading.Thread(target=ann.play, args=("draw",))
    move.start()
    while move.is_alive():
        sent = time.perf_counter()
        bob.sync()
        longest = max(longest, time.perf_counter() - sent)
        time.sleep(0.002)
    took = time.perf_counter() - started
    ann.disconnect()
    bob.disconnect()
    return took, longest


if __name__ == "__main__":
    limits.MESSAGES = limits.Rate(100_000, 1, "messages")
    with TemporaryDirectory() as folder:
        live = LiveServer(Path(folder))
        moves, pings = zip(*(measure(live, seed) for seed in range(DEALS)), strict=True)
        live.stop()
    print(f"Longest move: {1000 * max(moves):.0f} ms")
    print(f"Longest wait at the other table: {1000 * max(pings):.0f} ms")
