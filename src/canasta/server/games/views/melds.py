"""Melds as the table shows and names them."""

from functools import lru_cache
from typing import Literal

from canasta.engine.bonuses import meld_bonus
from canasta.engine.cards import RANKS, WILD, in_order, plural, rank_name
from canasta.engine.melds import Meld, Melds, group_onto
from canasta.engine.options import Rules
from canasta.server.games.protocol import MeldView


@lru_cache(maxsize=4096)
def meld_views(rules: Rules, melds: Melds) -> list[MeldView]:
    """Wilds first, then by rank, then the sequences by suit."""
    order = sorted(range(len(melds)), key=lambda place: _order(melds[place]))
    return [_meld_view(rules, melds, place) for place in order]


def _order(meld: Meld) -> tuple[str, int]:
    if meld.is_sequence:
        return meld.rank, min(card.order for card in meld.cards if not card.is_wild)
    return "", 0 if meld.rank == WILD else RANKS.index(meld.rank)


def meld_name(melds: Melds, place: int) -> str:
    """What follows "on" in a move that joins the meld."""
    group = group_onto(melds, place, ())
    name = group.on or melds[place].rank
    return f"{name}({group.nth})" if group.nth else name


def meld_label(meld: Meld) -> str:
    if not meld.is_sequence:
        return plural(meld.rank)
    low, *_, high = in_order(card for card in meld.cards if not card.is_wild)
    return f"{plural(meld.rank)} from {rank_name(low.rank)} to {rank_name(high.rank)}"


def _meld_view(rules: Rules, melds: Melds, place: int) -> MeldView:
    meld = melds[place]
    kind: Literal["wild", "mixed", "natural"] = (
        "wild" if meld.rank == WILD else "mixed" if meld.wilds else "natural"
    )
    return MeldView(
        name=meld_name(melds, place),
        place=place,
        label=meld_label(meld),
        rank=meld.rank,
        is_sequence=meld.is_sequence,
        cards=[str(card) for card in in_order(meld.cards)],
        wilds=meld.wilds,
        canasta=kind if meld.is_canasta else None,
        title=(rules.melds.sequence_name * meld.is_sequence or kind).capitalize() * meld.is_canasta,
        penalty=max(0, -meld_bonus(rules, meld.shape)),
    )
