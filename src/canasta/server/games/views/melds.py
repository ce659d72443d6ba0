"""Melds as the table shows and names them."""

from functools import lru_cache
from typing import Final, Literal

from canasta.engine.bonuses import meld_bonus
from canasta.engine.cards import RANKS, WILD, in_order
from canasta.engine.melds import Meld, Melds, group_onto
from canasta.engine.naming import plural, rank_name, sequence_word
from canasta.engine.options import Rules
from canasta.engine.tally import Tally, listed_canastas
from canasta.server.games.protocol import CanastaCount, MeldView
from canasta.text import BLANK, Text, t, tp

_TITLES: Final = {
    "natural": tp("canasta", "Natural"),
    "mixed": tp("canasta", "Mixed"),
    "wild": tp("canasta", "Wild"),
}


@lru_cache(maxsize=4096)
def meld_views(rules: Rules, melds: Melds) -> list[MeldView]:
    """Wilds first, then by rank, then the sequences by suit."""
    order = sorted(range(len(melds)), key=lambda place: _order(melds[place]))
    return [_meld_view(rules, melds, place) for place in order]


@lru_cache(maxsize=1024)
def counted_kinds(rules: Rules, counts: Tally) -> dict[str, CanastaCount]:
    """The kinds of canasta that a tally has, by its names for them."""
    natural, mixed, wild, sequences = counts[1:5]
    runs = listed_canastas(rules, Tally(sequences, sequences=sequences)) if sequences else BLANK
    kinds = {
        "natural": CanastaCount(
            kind="natural", label=tp("canastas", "{number} natural", number=natural), count=natural
        ),
        "mixed": CanastaCount(
            kind="mixed", label=tp("canastas", "{number} mixed", number=mixed), count=mixed
        ),
        "wild": CanastaCount(kind="wild", label=tp("canastas", "{number} wild", number=wild), count=wild),
        "sequences": CanastaCount(kind="sequence", label=runs, count=sequences),
    }
    return {name: kind for name, kind in kinds.items() if kind.count}


def _order(meld: Meld) -> tuple[str, int]:
    if meld.is_sequence:
        return meld.rank, min(card.order for card in meld.cards if not card.is_wild)
    return "", 0 if meld.rank == WILD else RANKS.index(meld.rank)


def meld_name(melds: Melds, place: int) -> str:
    """What follows "on" in a move that joins the meld."""
    group = group_onto(melds, place, ())
    name = group.on or melds[place].rank
    return f"{name}({group.nth})" if group.nth else name


def meld_label(meld: Meld) -> Text:
    if not meld.is_sequence:
        return plural(meld.rank)
    low, *_, high = in_order(card for card in meld.cards if not card.is_wild)
    return t(
        "{suit} from {low} to {high}",
        suit=plural(meld.rank),
        low=rank_name(low.rank),
        high=rank_name(high.rank),
    )


def _title(rules: Rules, meld: Meld, kind: str) -> Text:
    is_named = meld.is_sequence and rules.melds.sequence_name
    return t("{sequence:cap}", sequence=sequence_word(rules)) if is_named else _TITLES[kind]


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
        title=_title(rules, meld, kind) if meld.is_canasta else BLANK,
        penalty=max(0, -meld_bonus(rules, meld.shape)),
    )
