"""What the largest records cost: `python -m bench.long_records`. Each job runs in a process of its own."""

import resource
import time
from contextlib import suppress
from multiprocessing import get_context

from canasta import NotationError, read_game
from canasta.server.replays.uploads import replay_of_file
from tests.records.long_records import long_record

RECORDS = {  # rounds, moves a round, and whether each has its `scores:` line
    "the longest round": (1, 3000, True),
    "the most moves": (33, 3000, True),
    "the most moves, with no `scores:`": (33, 3000, False),
    "the most rounds": (500, 200, True),
    "past the limit: 50,000 moves in a round": (1, 50_000, True),
    "past the limit: 4.7 MB": (450, 1000, True),
}


def cost(name: str, is_whole: bool) -> str:
    rounds, moves, scores = RECORDS[name]
    data = long_record(rounds, moves, scores=scores).encode()
    started = time.process_time()
    with suppress(NotationError):
        _ = read_game(data) if is_whole else replay_of_file(data, rounds).model_dump_json()
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    return f"{time.process_time() - started:.2f} s, {megabytes} MB"


if __name__ == "__main__":
    print("| Record | Judging it all | Showing its last round |\n|---|---|---|")
    with get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        for each in RECORDS:
            print(
                f"| {each} | {pool.apply(cost, (each, True))} | {pool.apply(cost, (each, False))} |",
                flush=True,
            )
