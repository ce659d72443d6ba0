"""Games between bots, and matches that measure one bot against another."""

from collections.abc import Iterator, Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Final, NamedTuple

from canasta.bots.roster import advise
from canasta.engine.options import Rules
from canasta.engine.view import view_of
from canasta.records.game import GameLog

MAX_ROUNDS: Final = 50  # weak players can lose points for ever
_Z_95: Final = 1.96


class Result(NamedTuple):
    """One game or round of a match, as the first bot sees it."""

    lead: int
    rounds: int
    unfinished: bool

    @property
    def wins(self) -> float:
        return 0.5 if self.lead == 0 else float(self.lead > 0)


Pair = tuple[Result, Result]  # the same cards, with the sides swapped


class Estimate(NamedTuple):
    """A measured value, and its 95% interval."""

    value: float
    low: float
    high: float


def play_game(rules: Rules, bots: Sequence[str], seed: int, number: int, rounds: int = MAX_ROUNDS) -> GameLog:
    """Game `number` of a seed, with a bot for each seat. Its deals do not depend on the bots."""
    shuffling, chance = Random(f"deals {seed} {number}"), Random(f"moves {seed} {number}")
    game = GameLog(rules, names=dict(enumerate(bots, 1)))
    for _ in range(rounds):
        game.begin(game.next_deal(shuffling, first=number % rules.players + 1))
        while seat := (state := game.state).to_act:
            game.play(seat, advise(view_of(state, seat), bots[seat - 1], chance=chance).move)
        if state.outcome:
            break
    return game


def play_pairs(
    rules: Rules, first: str, second: str, *, pairs: int, seed: int, whole_games: bool
) -> Iterator[Pair]:
    """Play each deal, or each game's run of deals, once from either side."""

    def play_from(side: int, number: int) -> Result:
        bots = [first if rules.side_of(seat) == side else second for seat in rules.seats]
        game = play_game(rules, bots, seed, number, MAX_ROUNDS if whole_games else 1)
        others = list(game.state.totals)
        own = others.pop(side - 1)
        return Result(own - max(others), len(game.rounds), whole_games and not game.state.outcome)

    for number in range(pairs):
        yield play_from(1, number), play_from(2, number)


def margin(pairs: Sequence[Pair]) -> Estimate:
    """Points a round. A pair is the unit of the interval, since its two halves share their cards."""
    leads = [one.lead + other.lead for one, other in pairs]
    rounds = [one.rounds + other.rounds for one, other in pairs]
    value = sum(leads) / sum(rounds)
    errors = [lead - value * count for lead, count in zip(leads, rounds, strict=True)]
    reach = _Z_95 * stdev(errors) / sqrt(len(pairs)) / fmean(rounds)
    return Estimate(value, value - reach, value + reach)


def win_rate(pairs: Sequence[Pair]) -> Estimate:
    """The share won, with Wilson's interval, which stays honest near 0 and 1."""
    count = 2 * len(pairs)
    value = fmean(result.wins for pair in pairs for result in pair)
    prior = _Z_95**2 / count
    middle = (value + prior / 2) / (1 + prior)
    reach = _Z_95 * sqrt((value * (1 - value) + prior / 4) / count) / (1 + prior)
    return Estimate(value, max(0.0, middle - reach), min(1.0, middle + reach))
