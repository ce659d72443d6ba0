"""Looking ahead within a turn: how a hand can be laid down.

Suits never matter to a meld of a rank, so the search is over counts: each rank has a few ways to be
laid, and ranks affect each other only through the wilds used, the cards kept and the canastas made.
"""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from canasta.engine.cards import RANK_POINTS, THREE, Card, Cards, Rank, points, split_by_rank, without
from canasta.engine.melds import CANASTA_SIZE, SMALLEST_MELD, Meld, Melds, wilds_allowed
from canasta.engine.moves import Group, Move, discard
from canasta.engine.options import Rules
from canasta.engine.view import canastas_needed

Groups = tuple[Group, ...]


class _Way(NamedTuple):
    """One way to deal with the hand's cards of a rank."""

    rank: Rank
    naturals: int
    wilds: int
    kept: int
    new_canastas: int
    points: int  # of the naturals laid
    bonus: int


class _Spent(NamedTuple):
    wilds: int
    kept: int
    new_canastas: int


_Ways = tuple[_Way, ...]


class _Hand:
    """A hand counted by rank, beside the melds that it can join."""

    def __init__(self, rules: Rules, melds: Melds, cards: Cards) -> None:
        self.rules = rules
        self.by_rank, self.wilds = split_by_rank(cards)
        self.melds = {meld.rank: meld for meld in melds}

    def ways(self, rank: Rank, fewest: int) -> list[_Way]:
        """The legal ways to lay at least `fewest` of the hand's cards of a rank."""
        held = len(self.by_rank.get(rank, ()))
        meld = self.melds.get(rank) or Meld(rank, (), 0)
        scoring = self.rules.scoring
        found = []
        for laid in range(max(0, fewest), held + 1):
            size = len(meld.cards) + laid
            if size == 0:
                found.append(_Way(rank, 0, 0, held, 0, 0, 0))
                continue
            room = wilds_allowed(self.rules.melds, rank, meld.naturals + laid) - meld.wilds
            for wilds in range(max(0, SMALLEST_MELD - size), min(room, len(self.wilds)) + 1):
                is_canasta = size + wilds >= CANASTA_SIZE
                bonus = scoring.mixed_canasta if wilds or meld.wilds else scoring.natural_canasta
                is_new = is_canasta and not meld.is_canasta
                worth = laid * RANK_POINTS[rank]
                found.append(_Way(rank, laid, wilds, held - laid, is_new, worth, bonus * is_canasta))
        return found

    def ways_keeping_one(self) -> list[list[_Way]]:
        """For each rank, the ways that keep at most one card of it."""
        ranks = {**self.melds, **self.by_rank}
        return [self.ways(rank, len(self.by_rank.get(rank, ())) - 1) for rank in ranks]

    def cannot_be_emptied(self, canastas: int) -> bool:
        """A quick test that rules most hands out: too many odd cards, or too few for a canasta."""
        singles = pairs = 0
        for rank, cards in self.by_rank.items():
            if rank not in self.melds:
                singles += len(cards) == 1
                pairs += len(cards) == 2
        if singles > 1 or pairs > len(self.wilds):
            return True
        sizes = {rank: len(meld.cards) for rank, meld in self.melds.items()}
        for rank, cards in self.by_rank.items():
            sizes[rank] = sizes.get(rank, 0) + len(cards)
        return sum([size + len(self.wilds) >= CANASTA_SIZE for size in sizes.values()]) < canastas

    def groups(self, ways: Sequence[_Way], wilds: Sequence[Card]) -> Groups:
        spare = iter(wilds)
        return tuple(
            Group(
                (*self.by_rank.get(way.rank, ())[: way.naturals], *[next(spare) for _ in range(way.wilds)]),
                on=None if way.naturals else way.rank,
            )
            for way in ways
            if way.naturals or way.wilds
        )


def _best_ways(
    choices: list[list[_Way]], limit: _Spent, *, with_bonuses: bool
) -> dict[_Spent, tuple[int, _Ways]]:
    """Choose a way for each rank. For each total spent within `limit`, gives the choice worth most."""
    best: dict[tuple[int, int, int], tuple[int, _Ways]] = {(0, 0, 0): (0, ())}
    for ways in choices:
        earlier, best = best, {}
        for way in ways:
            gain = way.points + way.bonus * with_bonuses
            for (wilds, kept, canastas), (worth, chosen) in earlier.items():
                wilds += way.wilds
                kept += way.kept
                if wilds <= limit.wilds and kept <= limit.kept:
                    spent = (wilds, kept, min(canastas + way.new_canastas, limit.new_canastas))
                    if spent not in best or best[spent][0] < worth + gain:
                        best[spent] = (worth + gain, (*chosen, way))
    return {_Spent(*spent): found for spent, found in best.items()}


def best_way_out(rules: Rules, melds: Melds, cards: Cards, minimum: int = 0) -> tuple[Move, ...] | None:
    """The moves that get rid of `cards` for the highest score, or None if going out is not possible."""
    hand = _Hand(rules, melds, cards)
    if hand.cannot_be_emptied(rules.going_out.canastas):
        return None
    spare_points = points(cards) - minimum
    choices = [
        [way for way in ways if way.kept * RANK_POINTS[way.rank] <= spare_points]
        for ways in hand.ways_keeping_one()
    ]
    needed = canastas_needed(rules, melds)
    best: tuple[int, _Ways, list[Card]] | None = None
    for spent, (worth, ways) in _best_ways(
        choices, _Spent(len(hand.wilds), 1, needed), with_bonuses=True
    ).items():
        unused = len(hand.wilds) - spent.wilds
        if spent.new_canastas < needed or spent.kept + unused > 1:
            continue
        if points(hand.wilds[:unused]) > spare_points:
            continue
        score = worth + points(hand.wilds[unused:])
        if best is None or score > best[0]:
            best = (score, ways, hand.wilds[unused:])
    if best is None:
        return None
    meld = Move("meld", hand.groups(best[1], best[2]))
    moves = [meld] if meld.groups else []
    return (*moves, *map(discard, without(cards, meld.cards)))


def can_go_out(rules: Rules, melds: Melds, cards: Cards, minimum: int = 0) -> bool:
    if len(cards) <= 1 and not canastas_needed(rules, melds):
        return True
    return best_way_out(rules, melds, cards, minimum) is not None


def cheapest_opening(
    rules: Rules, cards: Cards, minimum: int, *, keep: int, begun: Meld | None = None, wild_cost: float = 1000
) -> Groups | None:
    """The groups that reach `minimum` most cheaply, and leave `keep` cards.

    A natural costs 1 and a wild `wild_cost`. `begun` is the meld that a take has started; its points count.
    """
    hand = _Hand(rules, (begun,) if begun else (), cards)
    missing = minimum - (points(begun.cards) if begun else 0)
    ranks = dict.fromkeys(hand.melds) | {
        rank: None for rank, held in hand.by_rank.items() if len(held) >= 2 and rank != THREE
    }
    usable = [card for rank in ranks for card in hand.by_rank.get(rank, ())]
    if not ranks or points(usable) + points(hand.wilds) < missing:
        return None
    wilds = hand.wilds[::-1]
    choices = [hand.ways(rank, 0) for rank in ranks]
    found = _best_ways(choices, _Spent(len(wilds), len(cards), 0), with_bonuses=False)
    for spent in sorted(found, key=lambda spent: spent.wilds * wild_cost - spent.kept):
        worth, ways = found[spent]
        left = len(cards) - (len(usable) - spent.kept) - spent.wilds
        if left >= keep and worth + points(wilds[: spent.wilds]) >= missing:
            return hand.groups(ways, wilds)
    return None


def every_way_down(rules: Rules, melds: Melds, cards: Cards) -> Iterator[Groups]:
    """Each way to lay all of `cards` but at most one. Only for small hands: the ways multiply."""
    hand = _Hand(rules, melds, cards)
    if hand.cannot_be_emptied(canastas=0):
        return
    for ways in product(*hand.ways_keeping_one()):
        unused = len(hand.wilds) - sum(way.wilds for way in ways)
        if 0 <= unused <= 1 - sum(way.kept for way in ways):
            yield hand.groups(ways, hand.wilds[unused:])
