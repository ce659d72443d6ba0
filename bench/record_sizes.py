"""The longest rounds and games between bots: `python -m bench.record_sizes [GAMES [ID…]]`.

Each bot plays GAMES against itself in each rule set, at every number of players.
"""

import sys

from canasta.bots.arena import play_game
from canasta.records.writing import write_record
from canasta.rulebook.presets import rule_set, rule_sets

SEED = 20_261_226
BOTS = ("random", "easy", "normal")


def row(rules_id: str, games: int) -> str:
    preset, cells = rule_set(rules_id), [f"`{rules_id}`"]
    for bot in BOTS:
        logs = [
            play_game(preset.resolve(players), [bot] * players, SEED, number)
            for players in preset.players
            for number in range(games)
        ]
        moves = max(len(played.moves) for log in logs for played in log.rounds)
        rounds = max(len(log.rounds) for log in logs)
        size = max(len(write_record(log).encode()) for log in logs)
        cells.append(f"{moves}; {rounds}; {size // 1000}")
    return "| " + " | ".join(cells) + " |"


if __name__ == "__main__":
    print("| Most moves a round; rounds; kB | " + " | ".join(BOTS) + " |")
    print("|---" * (len(BOTS) + 1) + "|")
    for each in sys.argv[2:] or rule_sets():
        print(row(each, int(sys.argv[1]) if sys.argv[1:] else 10), flush=True)
