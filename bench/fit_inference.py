"""Fit `expert`'s inference to self-play, and print the weights: `python -m bench.fit_inference`.

A hidden hand is modelled as cards picked one by one from the unseen ones, each with a likelihood that its
signs multiply. Newton's method finds the weights under which the real hands are likeliest.
"""

from random import Random

import numpy as np

from canasta.bots.arena import play_game
from canasta.bots.expert.inference import Signs, signs_shown, unseen_cards
from canasta.bots.kernel import layout as k
from canasta.bots.kernel.encoding import SLOT_OF, counts_of
from canasta.bots.normal.memory import known_cards
from canasta.engine.view import view_of
from canasta.rulebook.loading import load_rules

GAMES = {"pile": ["classic", "classic", "two-handed", "modern-american"], "no-pile": ["nt", "ntc", "747"]}
ROUNDS = 400
SEED = 77


def picks(names: list[str]):
    """For each hidden card: every kind's signs, how many of each were left, and its own kind."""
    chance = Random(SEED)
    for number in range(ROUNDS):
        rules = load_rules(names[number % len(names)])
        played = play_game(rules, ["normal"] * rules.players, SEED, number, rounds=1).rounds[0]
        for state in played.states():
            if not state.to_act or state.turn.phase != "draw" or chance.random() > 0.15:
                continue
            view = view_of(state, state.to_act)
            other = chance.choice([seat for seat in rules.seats if seat != view.seat])
            signs, left, held = signs_shown(view)[other - 1], unseen_cards(view), np.zeros(k.SLOTS, int)
            for kind, count in known_cards(view)[other].items():
                held[SLOT_OF[kind]] = count
            hidden = np.subtract(counts_of(state.hands[other - 1]), held)
            for three in (k.RED_THREE, k.BLACK_THREE)[: 1 + (rules.threes.bonus == "all")]:
                left[three] = hidden[three] = 0
            kinds = list(np.repeat(np.arange(k.SLOTS), hidden))
            for kind in chance.sample(kinds, len(kinds)):
                clumping = np.eye(4)[np.minimum(held, 3) * (np.arange(k.SLOTS) < k.NATURALS)][:, 1:]
                yield np.hstack([signs, clumping]), left.copy(), kind
                left[kind] -= 1
                held[kind] += 1


def fit(names: list[str]) -> np.ndarray:
    signs, left, picked = map(np.array, zip(*picks(names), strict=True))
    weights = np.zeros(signs.shape[2])
    for _ in range(12):
        likely = left * np.exp(signs @ weights)
        likely /= likely.sum(axis=1, keepdims=True)
        centred = signs - np.einsum("nk,nks->ns", likely, signs)[:, None]
        slope = centred[np.arange(len(picked)), picked].sum(axis=0) - 10 * weights  # a mild pull towards 0
        flat = centred.reshape(-1, len(weights))
        weights += np.linalg.solve((flat * likely.reshape(-1, 1)).T @ flat + 10 * np.eye(len(weights)), slope)
    return weights.round(2)


if __name__ == "__main__":
    for name, games in GAMES.items():
        found = fit(games).tolist()
        print(f'"{name}": Fit({Signs(*found[:-3])}, {tuple(found[-3:])}),')
