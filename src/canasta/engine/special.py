"""Special hands: whole hands that are laid down for an award."""

from collections import Counter

from canasta.engine.cards import NATURAL_RANKS, Cards
from canasta.engine.options import Rules, SpecialHand


def special_hand(rules: Rules, hand: Cards) -> SpecialHand | None:
    """The best special hand that these cards make."""
    held = Counter(card.rank for card in hand)
    fitting = [
        special
        for special in rules.special.hands
        if sorted(special.sets) == sorted(held.values())
        and set(special.including) <= held.keys() <= {*NATURAL_RANKS, *special.including}
    ]
    return max(fitting, key=lambda special: special.award, default=None)
