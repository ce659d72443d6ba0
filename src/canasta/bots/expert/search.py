"""Comparing candidates by playing each out in the same imagined deals."""

from collections.abc import Sequence
from math import ceil, log2, sqrt
from random import Random
from time import monotonic
from typing import Any, Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from canasta.bots.expert import Budget
from canasta.bots.expert.inference import beliefs_of
from canasta.bots.expert.valuing import Values, chances_of_winning, leads_in_points
from canasta.bots.kernel import encoding, playouts
from canasta.bots.kernel import layout as k
from canasta.bots.kernel.encoding import Script
from canasta.bots.weights import weights_for
from canasta.engine.view import View, view_of
from canasta.records.game import GameLog
from canasta.rulebook.loading import load_rules

_SMALL_BUDGET: Final = 500  # playouts, below which a candidate must lead by two standard errors, not one
_BATCH: Final = 256  # playouts between looks at the clock
_FEWEST_WORLDS: Final = 4


class Difference(NamedTuple):
    mean: float
    error: float  # the standard one

    @classmethod
    def between(cls, one: Values, other: Values) -> "Difference":
        gaps = one - other
        return cls(float(gaps.mean()), float(gaps.std(ddof=1)) / sqrt(len(gaps)))


class Worlds:
    """Deals of the cards that a seat cannot see."""

    def __init__(self, view: View, chance: Random) -> None:
        self.view = view
        self._chance = chance
        self._tables = encoding.encode_view(view)
        weights = encoding.weight_records(weights_for(view.rules))
        self._fixed = encoding.encode_rules(view.rules, view.round), weights, beliefs_of(view)

    def play(self, scripts: Sequence[Script], budget: Budget) -> NDArray[Any]:
        """Results by script and world."""
        steps = encoding.script_records(scripts)
        batches: list[NDArray[Any]] = []
        deadline = monotonic() + (budget.seconds or 0)
        worlds = max(_FEWEST_WORLDS, (budget.playouts if budget.seconds is None else _BATCH) // len(scripts))
        while not batches or monotonic() < deadline:
            batches.append(np.zeros((len(scripts), worlds, k.SEATS + 1), np.int32))
            playouts.try_scripts(self._tables, *self._fixed, steps, self._chance.getrandbits(31), batches[-1])
        return np.concatenate(batches, axis=1)

    def best(self, scripts: Sequence[Script], budget: Budget) -> int:
        """The first script's index, unless another is clearly better. Each stage drops the worse half."""
        if len(scripts) < 2:
            return 0
        stages = max(1, ceil(log2(len(scripts) - 1)) + 1)
        share = Budget(budget.playouts // stages, budget.seconds and budget.seconds / stages)
        alive, values, played = list(range(len(scripts))), np.zeros((len(scripts), 0)), 0
        for _ in range(stages):
            fresh = chances_of_winning(self.view, self.play([scripts[index] for index in alive], share))
            values, played = np.concatenate([values, fresh], axis=1), played + fresh.size
            rivals = 1 + np.argsort(-values[1:].mean(axis=1), kind="stable")
            kept = [0, *rivals[: ceil(len(rivals) / 2)]]
            alive, values = [alive[row] for row in kept], values[kept]
        lead = Difference.between(values[1], values[0])
        return alive[1] if lead.mean > lead.error * (2 if played < _SMALL_BUDGET else 1) else 0

    def points_between(self, one: Script, other: Script, budget: Budget) -> Difference:
        """By how much the first is better, in fresh deals, so that having been chosen does not flatter it."""
        return Difference.between(*leads_in_points(self.view, self.play([one, other], budget)))


def compile_kernel() -> None:
    view = view_of(GameLog(load_rules()).next_deal(Random(0)), 1)
    Worlds(view, Random(0)).play([[(k.DRAW, 0, 0, 0, 0), (k.FREE_PLAY, 0, 0, 0, 0)]], Budget(1))
