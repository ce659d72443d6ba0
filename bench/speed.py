"""The engine's speed beside RLCard's gin rummy, in CPU time. Run it with `make bench`."""

import random
import time
from collections.abc import Callable
from statistics import median

import rlcard

from canasta.bots.arena import play_game
from canasta.engine.cards import NATURAL_RANKS
from canasta.engine.judge import refusal_of
from canasta.engine.play import play
from canasta.engine.view import view_of
from canasta.records.game import GameLog
from canasta.records.notation import read_move
from canasta.records.reading import read_record
from canasta.records.referee import replay
from canasta.rulebook.loading import load_rules

RULES = load_rules("classic")
REPEATS = 5


def rate(work: Callable[[], int]) -> float:
    started, done = time.process_time(), 0
    while time.process_time() - started < 1:
        done += work()
    return done / (time.process_time() - started)


def turns_in(game: GameLog) -> int:
    return sum(move.kind in ("draw", "take") for played in game.rounds for _, move in played.moves)


def gin_rummy() -> Callable[[], int]:
    table, chance = rlcard.make("gin-rummy", config={"seed": 1}), random.Random(1)

    def one_game() -> int:
        state, _ = table.reset()
        moves = 0
        while not table.is_over():
            state, _ = table.step(chance.choice(list(state["legal_actions"])))
            moves += 1
        return moves

    return one_game


def judging() -> Callable[[], int]:
    games = [play_game(RULES, ["normal"] * 4, 1, number) for number in range(10)]
    turns = sum(map(turns_in, games))

    def judge_all() -> int:
        for game in games:
            for played in game.rounds:
                state = played.start
                for seat, move in played.moves:
                    state = play(state, seat, move)
        return turns

    return judge_all


def bots_playing() -> Callable[[], int]:
    numbers = iter(range(10**6))
    return lambda: turns_in(play_game(RULES, ["normal"] * 4, 2, next(numbers)))


def one_move(move: str, hand_size: int) -> Callable[[], int]:
    """Judge a move in a hand that can go out, so that `ask` has to search it through."""
    triples = [rank + suit for rank in reversed(NATURAL_RANKS) for suit in "CCDDH"]
    hand = ["2C", "2D", "JK", *triples, "2H", "2S"][:hand_size]
    record = f"""round 1
        hand 1: {" ".join(hand[1:])}
        hand 2: 5S
        hand 3: 6S
        hand 4: 7S
        melds 1: QH QS QS
        stock: 2C 8S
        1 draw"""
    view, parsed = view_of(replay(read_record(record)).game.state, 1), read_move(move)
    assert len(view.hand) == hand_size
    assert refusal_of(view, parsed) is None
    return lambda: sum(refusal_of(view, parsed) is None for _ in range(20))


def main() -> None:
    works = {
        "RLCard gin rummy, moves": gin_rummy(),
        "Judging, turns": judging(),
        "normal, turns": bots_playing(),
    }
    # Interleaved, so that a busy machine slows all of them alike.
    runs = [[rate(work) for work in works.values()] for _ in range(REPEATS)]
    rates = [median(column) for column in zip(*runs, strict=True)]
    for name, each in zip(works, rates, strict=True):
        print(f"{name} a CPU-second: {each:,.0f} ({each / rates[0]:.2f} of RLCard)")
    for move in ("discard AC", "meld AC AC AD", "ask"):
        small, large = (1e6 / rate(one_move(move, size)) for size in (11, 60))
        print(
            f"Judging “{move}”: {small:.1f} µs with 11 cards, {large:.1f} with 60 ({large / small:.1f} times)"
        )


if __name__ == "__main__":
    main()
