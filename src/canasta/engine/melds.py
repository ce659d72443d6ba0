"""Melds: what makes one, and where a group of cards goes."""

from collections.abc import Iterable
from typing import Final, NamedTuple

from canasta.engine.cards import RANKS, THREE, Cards, Rank, plural
from canasta.engine.moves import Group, IllegalMove
from canasta.engine.options import MeldRules

SMALLEST_MELD: Final = 3
CANASTA_SIZE: Final = 7


class Meld(NamedTuple):
    rank: Rank
    cards: Cards
    wilds: int

    @property
    def naturals(self) -> int:
        return len(self.cards) - self.wilds

    @property
    def is_canasta(self) -> bool:
        return len(self.cards) >= CANASTA_SIZE


Melds = tuple[Meld, ...]


def count_canastas(melds: Melds) -> int:
    return sum([len(meld.cards) >= CANASTA_SIZE for meld in melds])


def meld_of(melds: Melds, rank: Rank) -> Meld | None:
    for meld in melds:
        if meld.rank == rank:
            return meld
    return None


def wilds_allowed(rules: MeldRules, rank: Rank, naturals: int) -> int:
    """The most wilds that a meld with this many naturals may hold."""
    return 0 if rank == THREE else min(rules.max_wilds, naturals - 1)


def rank_of(group: Group) -> Rank:
    """The rank of the meld that a group starts or joins; empty for wilds that name none."""
    if group.on:
        return group.on
    for card in group.cards:
        if not card.is_wild:
            return card.rank
    return ""


def lay(melds: Melds, group: Group) -> tuple[Melds, Meld]:
    """Put a group on the table unjudged. Gives the side's melds, and the one that it started or joined."""
    rank = rank_of(group)
    wilds = sum([card.is_wild for card in group.cards])
    for index, old in enumerate(melds):
        if old.rank == rank:
            meld = Meld(rank, old.cards + group.cards, old.wilds + wilds)
            return (*melds[:index], meld, *melds[index + 1 :]), meld
    meld = Meld(rank, group.cards, wilds)
    return (*melds, meld), meld


def lay_legally(rules: MeldRules, melds: Melds, groups: Iterable[Group]) -> Melds:
    """Lay groups from left to right, refusing the first that leaves an illegal meld."""
    for group in groups:
        _check_destination(melds, group)
        melds, meld = lay(melds, group)
        _check_shape(rules, meld)
    return melds


def _check_destination(melds: Melds, group: Group) -> None:
    if not group.cards:
        raise IllegalMove("meld-size", "Choose the cards to meld.")
    rank = rank_of(group)
    if rank in ("", "wild"):
        raise IllegalMove("wild-meld", "Wilds make no meld by themselves. Add them to a meld of naturals.")
    if rank not in RANKS:
        raise IllegalMove("no-sequences", "This game has no sequences. Name a meld by its rank alone.")
    for card in group.cards:
        if card.rank != rank and not card.is_wild:
            raise IllegalMove("meld-rank", f"The {card.label} does not belong with the {plural(rank)}.")
    if group.on and (meld_of(melds, rank) is None or group.nth not in (None, 1)):
        which = "such meld" if group.nth else "meld"
        raise IllegalMove("no-such-meld", f"Your side has no {which} of {plural(rank)}.")
    if group.new and meld_of(melds, rank):
        raise IllegalMove("one-meld-a-rank", f"Your side has a meld of {plural(rank)} already. Add to it.")


def _check_shape(rules: MeldRules, meld: Meld) -> None:
    if meld.rank == THREE and meld.wilds:
        raise IllegalMove("black-threes", "Black threes are never melded with a wild.")
    if len(meld.cards) < SMALLEST_MELD:
        raise IllegalMove("meld-size", f"A new meld of {plural(meld.rank)} needs at least three cards.")
    if meld.wilds > rules.max_wilds:
        raise IllegalMove("too-many-wilds", f"A meld holds at most {rules.max_wilds} wilds.")
    if meld.wilds > wilds_allowed(rules, meld.rank, meld.naturals):
        raise IllegalMove("too-few-naturals", f"The meld needs more {plural(meld.rank)} than wilds.")
