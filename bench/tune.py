"""Tune the bots' weights by self-play, and rewrite bots/weights.toml: `python -m bench.tune [STYLE…]`.

The method is SPSA: nudge every weight up or down at random, play the nudged bot against its mirror
image on the same deals, and move towards the winner. The kernel plays the rounds; for the styles with
sequences, which it does not know, `normal` does. None of the deals is one that `canasta arena` uses.
"""

import sys
from functools import partial
from importlib.resources import files
from math import exp
from pathlib import Path
from random import Random

import numpy as np

from canasta.bots import normal
from canasta.bots.arena import on_all_cores
from canasta.bots.expert import why_unable
from canasta.bots.kernel import encoding, playouts
from canasta.bots.weights import Weights, style_of, weights_by_style
from canasta.engine.deal import deck_of
from canasta.engine.options import Rules
from canasta.engine.play import play
from canasta.engine.view import view_of
from canasta.records.game import GameLog
from canasta.rulebook.loading import load_rules

GAMES = {
    "usual": ["classic", "classic", "traditional", "uruguay"],
    "draw-two": ["two-handed"],
    "no-pile": ["nt", "ntc", "747", "10-me", "4th-gate", "6s"],
    "free-pile": ["ardoin"],
    "foot": ["hand-and-foot"],
    "penalties": ["modern-american"],
    "sequences": ["samba", "bolivia"],
    "sequences-late-pile": ["brazilian"],
}
NUDGE = 0.25
AUTO_WIN = 2500
# Self-play would drop these habits, but a person expects them of a partner.
FIXED = (
    "hand_after_opening",
    "short_hand",
    "short_stock",
    "card_in_hand",
    "big_hand",
    "auto_win_chance",
    "sequence_start",
)
# What the few rounds that `normal` can play are enough to tune.
OF_SEQUENCES = (
    *("sequence_card", "sequence_late", "turns_to_wait", "hand_to_shed", "draw", "wild"),
    *("card_to_come", "card_to_catch", "near_canasta", "patience", "haste", "few_melds", "pile_card"),
)


def kernel_lead(rules: Rules, first: Weights, second: Weights, seed: int, rounds: int) -> float:
    chance = Random(seed)
    tables = encoding.empty_tables(
        rules, [chance.choice(rules.opening.minimums[-3:]) for _ in range(rules.sides)]
    )
    deck, results = np.array(encoding.counts_of(deck_of(rules)), np.int16), np.zeros((rounds, 5), np.int32)
    weights = encoding.weight_records(first, second)
    playouts.play_rounds(tables, encoding.encode_rules(rules, 1), weights, deck, seed, results)
    lead, winner = results[:, 0] - results[:, 1 : rules.sides].mean(axis=1), results[:, playouts.AUTO_WINNER]
    return float(np.where(winner < 0, lead, np.where(winner, -AUTO_WIN, AUTO_WIN)).mean())


def normal_lead(rules: Rules, first: Weights, second: Weights, seed: int, rounds: int) -> float:
    chance, lead = Random(f"tuning {seed}"), 0
    for number in range(rounds):
        state = GameLog(rules).next_deal(chance, first=number % rules.players + 1)
        while seat := state.to_act:
            view = view_of(state, seat)
            state = play(state, seat, normal.advise(view, weights=second if view.side > 1 else first).move)
        lead += state.round_scores[0] - state.round_scores[1]
    return lead / rounds


def scaled(weights: Weights, signs: list[int], size: float) -> Weights:
    return Weights(*[weight * exp(sign * size) for weight, sign in zip(weights, signs, strict=True)])


def tuned(styles: list[str], number: int) -> Weights:
    style = styles[number]
    chance, weights, games = (
        Random(style),
        weights_by_style()[style],
        [load_rules(name) for name in GAMES[style]],
    )
    assert all(style_of(rules) == style for rules in games)
    if why_unable(games[0]):
        lead_of, steps, rounds, rate, free = normal_lead, 1500, 2, 0.00002, OF_SEQUENCES
    else:
        lead_of, steps, rounds, rate = kernel_lead, 3000, 400, 0.0002
        free = tuple(set(Weights._fields) - {*FIXED, *OF_SEQUENCES[:2]})
    for step in range(steps):
        signs = [chance.choice((-1, 1)) * (name in free) for name in Weights._fields]
        up, down = scaled(weights, signs, NUDGE), scaled(weights, signs, -NUDGE)
        rules, seed = chance.choice(games), chance.getrandbits(31)
        lead = lead_of(rules, up, down, seed, rounds) - lead_of(rules, down, up, seed, rounds)
        weights = scaled(weights, signs, rate * (1 - step / steps) * lead / 2)
    return weights


def main(styles: list[str]) -> None:
    found = weights_by_style() | dict(
        zip(styles, on_all_cores(partial(tuned, styles), len(styles)), strict=True)
    )
    lines = [
        "# Written by bench/tune.py. weights.py says what each weight means, and which games have each style."
    ]
    for style, weights in found.items():
        lines += [
            "",
            f"[{style}]",
            *(f"{name} = {float(f'{value:.3g}')}" for name, value in weights._asdict().items()),
        ]
    Path(str(files("canasta.bots").joinpath("weights.toml"))).write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main(sys.argv[1:] or list(GAMES))
