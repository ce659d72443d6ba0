"""The canastas that a side needs before it may go out."""

from functools import lru_cache

from canasta.engine.melds import Melds
from canasta.engine.options import Rules
from canasta.engine.shapes import CANASTA_SIZE
from canasta.engine.tally import Tally, tally


@lru_cache(maxsize=256)
def needed_to_go_out(rules: Rules) -> Tally:
    out = rules.going_out
    kinds = (out.natural, out.mixed, out.wild, out.sequences)
    return Tally(max(out.canastas, sum(kinds)), *kinds)


def still_needed(rules: Rules, melds: Melds) -> Tally:
    """The canastas that a side lacks before it may go out."""
    needs = needed_to_go_out(rules)
    canastas = tuple([meld for meld in melds if len(meld.cards) >= CANASTA_SIZE])
    if not canastas:
        return needs
    if not any(needs[1:]):
        return Tally(max(0, needs.canastas - len(canastas)))
    total, *kinds = (max(0, need - has) for need, has in zip(needs, tally(canastas), strict=True))
    return Tally(max(total, sum(kinds)), *kinds)
