"""Fit `expert`'s inference to self-play, and rewrite expert/inference.toml: `python -m bench.fit_inference`.

A hidden hand is modelled as cards picked one by one from the unseen ones, each with a likelihood that its
signs multiply. Newton's method finds the weights under which the real hands are likeliest.
"""

from importlib.resources import files
from itertools import islice
from pathlib import Path
from random import Random

import numpy as np

from bench.tune import GAMES
from canasta.bots.arena import on_all_cores, play_game
from canasta.bots.expert import why_unable
from canasta.bots.expert.inference import unseen_cards
from canasta.bots.expert.signs import signs_of
from canasta.bots.kernel import layout as k
from canasta.bots.kernel.encoding import SLOT_OF, counts_of
from canasta.bots.normal.memory import known_cards
from canasta.engine.view import view_of
from canasta.rulebook.loading import load_rules

STYLES = [style for style, games in GAMES.items() if not why_unable(load_rules(games[0]))]
PICKS = 60_000
SEED = 77
CAUTION = 10  # a pull towards 0, since people are less regular than `normal`
HEADING = """\
# Written by bench/fit_inference.py. signs.py says what each sign means. Its weights are the logs of how much
# likelier it makes a card, in a hand that has none, one, two, or more of that kind so far.
"""


def positions(names: list[str]):
    chance = Random(SEED)
    while True:
        rules = load_rules(chance.choice(names))
        for played in play_game(rules, ["normal"] * rules.players, SEED, chance.getrandbits(31), 3).rounds:
            for state in played.states():
                if state.to_act and state.turn.phase == "draw" and chance.random() < 0.15:
                    yield state, chance.choice([seat for seat in rules.seats if seat != state.to_act])


def picks(names: list[str]):
    """For each hidden card: the signs, how many of each kind were held and were left, and its own kind."""
    chance = Random(SEED)
    for state, seat in positions(names):
        view, held = view_of(state, state.to_act), np.zeros(k.SLOTS, int)
        left = unseen_cards(view)
        signs = signs_of(view, seat, left)
        for kind, count in known_cards(view)[seat].items():
            held[SLOT_OF[kind]] = count
        hidden = np.subtract(counts_of(state.hands[seat - 1]), held)
        for three in (k.RED_THREE, k.BLACK_THREE)[: 1 + (view.rules.threes.bonus == "all")]:
            left[three] = hidden[three] = 0
        kinds = list(np.repeat(np.arange(k.SLOTS), hidden))
        for kind in chance.sample(kinds, len(kinds)):
            yield signs, np.minimum(held, k.HOLDINGS - 1), left.copy(), kind
            left[kind] -= 1
            held[kind] += 1


def fit(number: int) -> dict[str, list[float]]:
    named, held, left, picked = zip(*islice(picks(GAMES[STYLES[number]]), PICKS), strict=True)
    shown = np.array([[*signs.values()] for signs in named], np.float32)
    holdings = np.eye(k.HOLDINGS, dtype=np.float32)[np.array(held)]
    signs = np.einsum("nsk,nkh->nksh", shown, holdings).reshape(PICKS, k.SLOTS, -1)
    weights, flat = np.zeros(signs.shape[2], np.float32), signs.reshape(-1, signs.shape[2])
    for _ in range(12):
        likely = np.array(left, np.float32) * np.exp(signs @ weights)
        likely /= likely.sum(axis=1, keepdims=True)
        expected = np.einsum("nk,nks->ns", likely, signs)
        slope = (signs[np.arange(PICKS), picked] - expected).sum(axis=0) - CAUTION * weights
        curve = (flat * likely.reshape(-1, 1)).T @ flat - expected.T @ expected
        weights += np.linalg.solve(curve + CAUTION * np.eye(len(weights)), slope)
    rounded = weights.astype(float).round(2).reshape(-1, k.HOLDINGS) + 0.0  # which makes -0.0 plain
    return dict(zip(named[0], rounded.tolist(), strict=True))


if __name__ == "__main__":
    sections = (
        f"\n[{style}]\n" + "".join(f"{name} = {weights}\n" for name, weights in found.items())
        for style, found in zip(STYLES, on_all_cores(fit, len(STYLES)), strict=True)
    )
    Path(str(files("canasta.bots.expert") / "inference.toml")).write_text(HEADING + "".join(sections))
