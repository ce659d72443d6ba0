"""Tune `normal`'s weights by self-play, and print them: `python bench/tune.py [STEPS]`.

The method is SPSA: nudge every weight up or down at random, play the nudged bot against its mirror
image on the same deals, and move towards the winner. Its deals are none that `canasta arena` uses.
"""

import sys
from math import exp
from random import Random

from canasta.bots import normal
from canasta.bots.normal.weights import TUNED, Weights
from canasta.engine.play import play
from canasta.engine.state import State
from canasta.engine.view import view_of
from canasta.records.game import GameLog
from canasta.rulebook.loading import load_rules

NUDGE = 0.3
STEP = 0.00001
DEALS_A_STEP = 8
TOTALS = (0, 0, 1500, 3000)
# Self-play would drop these habits, but a person expects them of a partner.
FIXED = ("hand_after_opening", "short_hand", "short_stock", "card_in_hand", "big_hand")


def lead_of_side_one(state: State, weights: tuple[Weights, Weights]) -> int:
    while seat := state.to_act:
        view = view_of(state, seat)
        state = play(state, seat, normal.advise(view, weights=weights[view.side - 1]).move)
    ours, theirs = state.round_scores
    return ours - theirs


def scaled(weights: Weights, signs: list[int], size: float) -> Weights:
    return Weights(*[weight * exp(sign * size) for weight, sign in zip(weights, signs, strict=True)])


def main(steps: int) -> None:
    chance, weights = Random("tuning"), TUNED
    games = [GameLog(load_rules(name)) for name in ("classic", "classic", "classic", "two-handed")]
    for _ in range(steps):
        signs = [0 if name in FIXED else chance.choice((-1, 1)) for name in Weights._fields]
        up, down = scaled(weights, signs, NUDGE), scaled(weights, signs, -NUDGE)
        lead = 0
        for _ in range(DEALS_A_STEP):
            state = chance.choice(games).next_deal(chance)
            state = state._replace(
                sides=tuple(side._replace(total=chance.choice(TOTALS)) for side in state.sides)
            )
            lead += lead_of_side_one(state, (up, down)) - lead_of_side_one(state, (down, up))
        weights = scaled(weights, signs, STEP * lead / (2 * DEALS_A_STEP))
    for name, weight in weights._asdict().items():
        print(f"{name} = {weight:.3g}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 3000)
