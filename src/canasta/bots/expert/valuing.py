"""What the end of a round is worth: the chance that it leaves of winning the game."""

from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from canasta.bots.kernel.playouts import AUTO_WINNER
from canasta.engine.going_out.needs import needed_to_go_out
from canasta.engine.view import View

Values = NDArray[np.float64]

# Rough figures for a game that needs one canasta. More canastas mean bigger rounds.
_ROUND_SCORE: Final = 850
_ROUND_SPREAD: Final = 1100
_COST_OF_MINIMUM: Final = 3.0  # points lost in the next round for each point of the opening minimum
_LOGISTIC: Final = 1.7  # makes the logistic curve match the normal one
_TIE_BREAK: Final = 2e-5  # a point is worth this much even in a game that is decided


def chances_of_winning(view: View, results: NDArray[Any]) -> Values:
    """`results` has the kernel's columns last."""
    rules, own = view.rules, view.side - 1
    scoring, size = rules.scoring, needed_to_go_out(rules).canastas ** 0.6 or 0.4
    totals = results[..., : rules.sides] + np.array([side.total for side in view.sides], float)
    rounds_left = np.full(totals.shape[:-1], float(scoring.rounds - view.round) if scoring.rounds else np.inf)
    if scoring.target:
        to_go = scoring.target - totals.max(axis=-1)
        rounds_left = np.minimum(
            rounds_left, np.where(to_go > 0, np.maximum(1, to_go / (_ROUND_SCORE * size)), 0)
        )
    lead = _lead(totals, own)
    prospects = totals
    if not rules.opening.by_round:
        minimums = np.array(rules.opening.minimums)[np.searchsorted(rules.opening.rises_at, totals, "right")]
        prospects = totals - _COST_OF_MINIMUM * minimums
    spread = _ROUND_SPREAD * size * np.sqrt(np.maximum(rounds_left, 1))
    likely = 0.5 + 0.5 * np.tanh(_LOGISTIC * _lead(prospects, own) / spread / 2)
    chances = np.where(rounds_left > 0, likely, (np.sign(lead) + 1) / 2)
    winner = results[..., AUTO_WINNER]
    return np.asarray(
        np.where(winner < 0, chances + _TIE_BREAK * _lead(results[..., : rules.sides], own), winner == own)
    )


def worth_of_the_game(view: View) -> int:
    """About the lead in points that would decide it."""
    return view.rules.scoring.target // 2 or _ROUND_SPREAD * 2


def leads_in_points(view: View, results: NDArray[Any]) -> Values:
    own, winner = view.side - 1, results[..., AUTO_WINNER]
    whole_game = worth_of_the_game(view)
    lead = _lead(results[..., : view.rules.sides], own)
    return np.asarray(np.where(winner < 0, lead, np.where(winner == own, whole_game, -whole_game)))


def _lead(scores: NDArray[Any], own: int) -> Values:
    """Over the best of the other sides."""
    return np.asarray(scores[..., own] - np.delete(scores, own, axis=-1).max(axis=-1), float)
