"""What cards, ranks and canastas are called, for use as the arguments of messages."""

from typing import Final

from canasta.engine.cards import JOKER, NATURAL_RANKS, RED_THREE, THREE, TWO, WILD, Card, Rank
from canasta.engine.options import Rules
from canasta.text import Text, catalogued, t, tp, verbatim

_SUIT_SIGNS: Final = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
_NAMES: Final = {  # one, and several
    **{
        rank: (verbatim(rank), tp("rank", "{number}s", number=rank))
        for rank in (TWO, THREE, *NATURAL_RANKS)
        if rank.isdigit()
    },
    "J": (t("jack"), t("jacks")),
    "Q": (t("queen"), t("queens")),
    "K": (t("king"), t("kings")),
    "A": (t("ace"), t("aces")),
    JOKER: (t("joker"), t("jokers")),
    WILD: (t("wild"), t("wilds")),
    RED_THREE: (t("red 3"), t("red 3s")),
    "C": (t("club"), t("clubs")),
    "D": (t("diamond"), t("diamonds")),
    "H": (t("heart"), t("hearts")),
    "S": (t("spade"), t("spades")),
}


def rank_name(rank: Rank) -> Text:
    """Also of a suit, or of the wilds."""
    return _NAMES[rank][0]


def plural(rank: Rank) -> Text:
    return _NAMES[rank][1]


def card_name(card: Card) -> Text:
    """As in "K♥" and "joker"."""
    return verbatim(card.rank + _SUIT_SIGNS[card.suit]) if card.suit else rank_name(JOKER)


def canasta_word(rules: Rules) -> Text:
    return t("book") if rules.deal.foot else t("canasta")


def canastas_word(rules: Rules) -> Text:
    return t("books") if rules.deal.foot else t("canastas")


def sequence_word(rules: Rules) -> Text:
    name = rules.melds.sequence_name
    return catalogued(name) if name else t("full sequence")


def sequences_word(rules: Rules) -> Text:
    name = rules.melds.sequence_name
    return tp("kind of sequence", "{name}s", name=catalogued(name)) if name else t("full sequences")
