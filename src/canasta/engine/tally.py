"""Counting a side's melds by kind, for the rules that ask for so many of each."""

from functools import lru_cache
from operator import add
from typing import Final, NamedTuple

from canasta.engine.cards import SUITS, WILD
from canasta.engine.melds import Melds
from canasta.engine.options import Rules
from canasta.engine.shapes import CANASTA_SIZE, Shape
from canasta.text import Text, catalogued, listed, tn


class Tally(NamedTuple):
    canastas: int = 0
    natural: int = 0
    mixed: int = 0
    wild: int = 0
    sequences: int = 0
    clean_canastas: int = 0  # all naturals or all wilds
    clean_melds: int = 0  # the same, finished or not
    natural_melds: int = 0

    def plus(self, other: "Tally") -> "Tally":
        return Tally(*map(add, self, other))

    def covers(self, needs: "Tally") -> bool:
        return all(map(int.__ge__, self, needs))

    def either(self, other: "Tally") -> "Tally":
        """What meets both needs."""
        return Tally(*map(max, self, other))


NOTHING: Final = Tally()


@lru_cache(maxsize=4096)
def tally_of(shape: Shape) -> Tally:
    is_canasta = shape.size >= CANASTA_SIZE
    is_group = is_canasta and shape.rank not in (WILD, *SUITS)
    is_clean = not (shape.wilds and shape.naturals)
    return Tally(
        int(is_canasta),
        int(is_group and is_clean),
        int(is_group and not is_clean),
        int(is_canasta and shape.rank == WILD),
        int(is_canasta and shape.rank in SUITS),
        int(is_canasta and is_clean),
        int(is_clean),
        int(not shape.wilds),
    )


def tally(melds: Melds) -> Tally:
    return Tally(*map(sum, zip(NOTHING, *[tally_of(meld.shape) for meld in melds], strict=True)))


@lru_cache(maxsize=256)  # a search is refused for the same lack again and again
def listed_canastas(rules: Rules, counts: Tally) -> Text:
    """As in "2 natural books and 1 wild book"."""
    natural, mixed, wild, sequences = kinds = counts[1:5]
    others = counts.canastas - sum(kinds)
    *groups, other, plain = (_books if rules.deal.foot else _canastas)(natural, mixed, wild, others)
    names = (*groups, _sequences(rules, sequences), other if any(kinds) else plain)
    return listed(name for name, count in zip(names, (*kinds, others), strict=True) if count)


def _canastas(natural: int, mixed: int, wild: int, others: int) -> tuple[Text, ...]:
    return (
        tn("{count} natural canasta", "{count} natural canastas", natural),
        tn("{count} mixed canasta", "{count} mixed canastas", mixed),
        tn("{count} wild canasta", "{count} wild canastas", wild),
        tn("{count} other canasta", "{count} other canastas", others),
        tn("{count} canasta", "{count} canastas", others),
    )


def _books(natural: int, mixed: int, wild: int, others: int) -> tuple[Text, ...]:
    return (
        tn("{count} natural book", "{count} natural books", natural),
        tn("{count} mixed book", "{count} mixed books", mixed),
        tn("{count} wild book", "{count} wild books", wild),
        tn("{count} other book", "{count} other books", others),
        tn("{count} book", "{count} books", others),
    )


def _sequences(rules: Rules, count: int) -> Text:
    if name := rules.melds.sequence_name:
        return tn("{count} {sequence}", "{count} {sequence}s", count, sequence=catalogued(name))
    return tn("{count} full sequence", "{count} full sequences", count)
