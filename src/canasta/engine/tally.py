"""Counting a side's melds by kind, for the rules that ask for so many of each."""

from functools import lru_cache
from operator import add
from typing import Final, NamedTuple

from canasta.engine.cards import SUITS, WILD, counted, listed
from canasta.engine.melds import Melds
from canasta.engine.options import Rules
from canasta.engine.shapes import CANASTA_SIZE, Shape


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


def canasta_word(rules: Rules) -> str:
    return "book" if rules.deal.foot else "canasta"


def sequence_word(rules: Rules) -> str:
    return rules.melds.sequence_name or "full sequence"


def tell_needs(rules: Rules, needs: Tally) -> str:
    """As in "2 natural books and 1 wild book"."""
    word = canasta_word(rules)
    kinds = {
        f"natural {word}": needs.natural,
        f"mixed {word}": needs.mixed,
        f"wild {word}": needs.wild,
        sequence_word(rules): needs.sequences,
    }
    others = needs.canastas - sum(kinds.values())
    kinds[f"other {word}" if others < needs.canastas else word] = others
    return listed(counted(count, kind) for kind, count in kinds.items() if count)
