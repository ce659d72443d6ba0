"""The kernel's speed beside OpenSpiel's gin rummy, in CPU time: `python -m bench.kernel_speed`."""

import random
from statistics import median

import numpy as np
import pyspiel

from bench.speed import rate
from canasta.bots.kernel import encoding, playouts
from canasta.bots.weights import weights_for
from canasta.engine.deal import deck_of
from canasta.rulebook.loading import load_rules

ROUNDS = 5000


def main() -> None:
    gin, chance, rules = pyspiel.load_game("gin_rummy"), random.Random(1), load_rules("classic")

    def gin_rummy() -> int:
        state = gin.new_initial_state()
        while not state.is_terminal():
            state.apply_action(chance.choice(state.legal_actions()))
        return 1

    tables, options = encoding.empty_tables(rules, [50, 50]), encoding.encode_rules(rules, 1)
    deck, results = np.array(encoding.counts_of(deck_of(rules)), np.int16), np.zeros((ROUNDS, 5), np.int32)
    weights = encoding.weight_records(weights_for(rules))

    def kernel() -> int:
        playouts.play_rounds(tables, options, weights, deck, chance.getrandbits(31), results)
        return ROUNDS

    kernel()
    theirs, ours = map(median, zip(*[(rate(gin_rummy), rate(kernel)) for _ in range(5)], strict=True))
    print(f"OpenSpiel gin rummy, games a CPU-second: {theirs:,.0f}")
    print(f"Kernel, classic rounds a CPU-second: {ours:,.0f} ({ours / theirs:.0f} times)")


if __name__ == "__main__":
    main()
