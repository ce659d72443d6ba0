"""Melds on the table, and where a group of cards goes among them."""

from collections.abc import Iterable
from typing import Final, NamedTuple

from canasta.engine.cards import CARDS, RANKS, SUITS, THREE, WILD, Card, Cards, Rank
from canasta.engine.moves import Group, IllegalMove
from canasta.engine.naming import card_name, plural
from canasta.engine.options import Rules
from canasta.engine.shapes import CANASTA_SIZE, Moment, Shape, shape_fault
from canasta.text import BLANK, Text, t

NO_CARDS_CHOSEN: Final = t("Choose the cards to meld.")
_TWO_SUITS: Final = t("A meld is of one rank, or a sequence in one suit.")


class Meld(NamedTuple):
    rank: Rank  # or WILD, or the suit of a sequence
    cards: Cards = ()
    wilds: int = 0

    @property
    def naturals(self) -> int:
        return len(self.cards) - self.wilds

    @property
    def is_canasta(self) -> bool:
        return len(self.cards) >= CANASTA_SIZE

    @property
    def is_sequence(self) -> bool:
        return self.rank in SUITS

    @property
    def shape(self) -> Shape:
        return Shape(self.rank, len(self.cards) - self.wilds, self.wilds)

    def plus(self, cards: Cards) -> "Meld":
        return Meld(self.rank, self.cards + cards, self.wilds + sum([card.is_wild for card in cards]))


Melds = tuple[Meld, ...]  # in the order in which they were begun


def count_canastas(melds: Melds) -> int:
    return sum([len(meld.cards) >= CANASTA_SIZE for meld in melds])


def meld_of(melds: Melds, rank: Rank) -> Meld | None:
    """The meld that a card of this rank would join: the first unfinished one, or else the first."""
    found = None
    for meld in melds:
        if meld.rank == rank:
            if len(meld.cards) < CANASTA_SIZE:
                return meld
            found = found or meld
    return found


def gaps_in(cards: Iterable[Card]) -> int:
    """The places that wilds must fill in a sequence."""
    places = [RANKS.index(card.rank) for card in cards if not card.is_wild]
    return max(places) - min(places) + 1 - len(places)


def rank_of(group: Group) -> Rank:
    """The rank of the meld that a group starts or joins: WILD for wilds alone, a suit for a sequence."""
    if group.on:
        return group.on if group.on in RANKS or group.on == WILD else CARDS[group.on].suit
    naturals = [card for card in group.cards if not card.is_wild]
    if not naturals:
        return WILD
    first = naturals[0]
    for card in naturals:
        if card.rank != first.rank:
            return first.suit
    return first.rank


def group_onto(melds: Melds, index: int, cards: Cards) -> Group:
    """The plainest group that adds cards to one of a side's melds."""
    meld = melds[index]
    if meld.is_sequence:
        anchor = next(card for card in meld.cards if not card.is_wild)
        peers = [at for at, each in enumerate(melds) if each.is_sequence and anchor in each.cards]
        return Group(cards, str(anchor), peers.index(index) + 1 if len(peers) > 1 else None)
    peers = [at for at, each in enumerate(melds) if each.rank == meld.rank]
    if len(peers) > 1:
        return Group(cards, meld.rank, peers.index(index) + 1)
    is_plain = rank_of(Group(cards)) == meld.rank and not (meld.is_canasta and len(cards) > 2)
    return Group(cards, None if is_plain else meld.rank)


def may_have_several(rules: Rules, rank: Rank) -> bool:
    return rank in SUITS or (rules.melds.wild_melds if rank == WILD else rules.melds.of_a_rank) != "one"


def destination(moment: Moment, melds: Melds, group: Group) -> tuple[int, Meld]:
    """The place of the meld that a group joins, and that meld; for a new one, the next place and no cards."""
    rank = rank_of(group)
    fresh = len(melds), Meld(rank)
    if group.new or (rank in SUITS and not group.on):
        return fresh
    named = [(index, meld) for index, meld in enumerate(melds) if meld.rank == rank]
    if rank in SUITS:
        named = [(index, meld) for index, meld in named if CARDS[group.on or ""] in meld.cards]
    if group.on and len(named) < (group.nth or 1):
        raise _no_such_meld(moment, melds, group)
    if group.nth:
        return named[group.nth - 1]
    if not named:
        return fresh
    if rank in SUITS:
        return next((each for each in named if not growth_fault(moment, each[1], group.cards)), named[0])
    for each in named:
        if not each[1].is_canasta:
            return each
    if group.on or not may_have_several(moment.rules, rank) or growth_fault(moment, fresh[1], group.cards):
        return named[0]
    return fresh


def _no_such_meld(moment: Moment, melds: Melds, group: Group) -> IllegalMove:
    rank = rank_of(group)
    if rank not in SUITS:
        if meld_of(melds, rank):
            why = t("Your side has no such meld of {ranks}.", ranks=plural(rank))
        else:
            why = t("Your side has no meld of {ranks}.", ranks=plural(rank))
        return IllegalMove("no-such-meld", why).with_advice(_how_to_extend(moment, melds, group.cards))
    if moment.rules.melds.sequences == "none":
        return IllegalMove("no-such-meld", _how_to_name_a_rank(group))
    advice = _how_to_name_a_rank(group) if meld_of(melds, CARDS[group.on or ""].rank) else BLANK
    return IllegalMove("no-such-meld", t("Your side has no such sequence.")).with_advice(advice)


def _how_to_name_a_rank(group: Group) -> Text:
    """People write “on Ks” for the kings, but that is the king of spades."""
    card = CARDS[group.on or ""]
    rank = WILD if card.is_wild else card.rank
    return t(
        "“{written}” is one card, the {card}. For the {ranks}, write “{notation}”.",
        written=card,
        card=card_name(card),
        ranks=plural(rank),
        notation=Group((), rank),
    )


def anchor_for(moment: Moment, melds: Melds, cards: Cards) -> Card | None:
    """The card by which to name a sequence that could take these: the one nearest to them."""
    for meld in melds:
        if meld.is_sequence and not growth_fault(moment, meld, cards):
            first = next((card for card in cards if not card.is_wild), cards[0])
            naturals = (card for card in meld.cards if not card.is_wild)
            return min(naturals, key=lambda card: abs(RANKS.index(card.rank) - RANKS.index(first.rank)))
    return None


def _how_to_extend(moment: Moment, melds: Melds, cards: Cards) -> Text:
    if cards and (anchor := anchor_for(moment, melds, cards)):
        return t("To add to your sequence, name it: “{notation}”.", notation=Group(cards, str(anchor)))
    return BLANK


def lay(moment: Moment, melds: Melds, group: Group) -> tuple[Melds, int]:
    """Put a group on the table unjudged. Gives the side's melds, and the place of the one that grew."""
    index, meld = destination(moment, melds, group)
    return (*melds[:index], meld.plus(group.cards), *melds[index + 1 :]), index


def lay_legally(moment: Moment, melds: Melds, groups: Iterable[Group]) -> Melds:
    """Lay groups from left to right, refusing the first that leaves an illegal meld."""
    before = melds
    for group in groups:
        _check_kind(moment.rules, group)
        index, meld = destination(moment, melds, group)
        if not meld.cards:
            check_may_start(moment.rules, melds, meld.rank)
        was_canasta = index < len(before) and before[index].is_canasta
        if fault := growth_fault(moment, meld, group.cards, was_canasta=was_canasta):
            is_meant = meld.cards or group.new
            raise fault if is_meant else fault.with_advice(_how_to_extend(moment, melds, group.cards))
        grown = meld.plus(group.cards)
        if grown.wilds > meld.wilds and meld.rank != WILD:
            _check_wilds_are_free(moment, melds)
        melds = (*melds[:index], grown, *melds[index + 1 :])
    return melds


def growth_fault(
    moment: Moment, meld: Meld, cards: Cards, *, was_canasta: bool = False
) -> IllegalMove | None:
    """Why a meld, which may have no cards yet, cannot take these."""
    grown = meld.plus(cards)
    if meld.is_sequence:
        if fault := _sequence_fault(grown):
            return fault
    else:
        for card in cards:
            if card.kind != meld.rank and not card.is_wild:
                if card.is_red_three:
                    return IllegalMove("meld-rank", t("A red three is never melded."))
                return _does_not_belong(card, meld.rank)
    return shape_fault(moment, meld.shape, grown.shape, was_canasta=was_canasta)


def _does_not_belong(card: Card, rank: Rank) -> IllegalMove:
    why = t("The {card} does not belong with the {ranks}.", card=card_name(card), ranks=plural(rank))
    return IllegalMove("meld-rank", why)


def _sequence_fault(meld: Meld) -> IllegalMove | None:
    naturals = [card for card in meld.cards if not card.is_wild]
    if any(card.suit != meld.rank for card in naturals):
        return IllegalMove("sequence-suit", _TWO_SUITS)
    if any(card.rank == THREE for card in naturals):
        return IllegalMove("sequence-three", t("A sequence starts at 4 or higher."))
    if len(set(naturals)) < len(naturals):
        return IllegalMove("sequence-double", t("A sequence holds each card once."))
    if gaps_in(naturals) > meld.wilds:
        return IllegalMove("sequence-gap", t("The sequence would have a gap."))
    return None


def _check_kind(rules: Rules, group: Group) -> None:
    if not group.cards:
        raise IllegalMove("meld-size", NO_CARDS_CHOSEN)
    rank = rank_of(group)
    if rank == WILD and rules.melds.wild_melds == "none":
        raise IllegalMove("wild-meld", t("Wilds make no meld by themselves. Add them to a meld of naturals."))
    if rank in SUITS and rules.melds.sequences == "none":
        if group.on:
            raise IllegalMove("no-sequences", _how_to_name_a_rank(group))
        first, *others = (card for card in group.cards if not card.is_wild)
        odd = next(card for card in others if card.rank != first.rank)
        raise _does_not_belong(odd, first.rank)


def check_may_start(rules: Rules, melds: Melds, rank: Rank) -> None:
    other = meld_of(melds, rank)
    if other is None or rank in SUITS:
        return
    allowed = rules.melds.wild_melds if rank == WILD else rules.melds.of_a_rank
    if allowed == "one":
        raise IllegalMove(
            "one-meld-a-rank", t("Your side has a meld of {ranks} already.", ranks=plural(rank))
        )
    if allowed == "one-unfinished" and not other.is_canasta:
        why = t("Finish your side's {ranks} before you start more.", ranks=plural(rank))
        raise IllegalMove("one-meld-a-rank", why)


def wilds_are_tied(moment: Moment, melds: Melds) -> bool:
    """Whether the side's wilds may go only to its unfinished meld of wilds."""
    if not moment.rules.melds.wild_meld_first or moment.is_opening:
        return False
    meld = meld_of(melds, WILD)
    return meld is not None and not meld.is_canasta


def _check_wilds_are_free(moment: Moment, melds: Melds) -> None:
    if wilds_are_tied(moment, melds):
        raise IllegalMove(
            "wild-meld-first", t("Until your meld of wilds is finished, wilds go nowhere else.")
        )


def joined(melds: Melds, rank: Rank) -> Melds:
    """The side's melds with its first two of a rank made one."""
    first, second, *_ = (index for index, meld in enumerate(melds) if meld.rank == rank)
    whole = melds[first].plus(melds[second].cards)
    return (*melds[:first], whole, *melds[first + 1 : second], *melds[second + 1 :])
