"""The game in words: what has happened, and what a move does."""

from collections.abc import Iterable
from typing import Final

from canasta.engine.cards import SUITS, WILD, Card, Rank, split_by_rank
from canasta.engine.deal import exact_cut
from canasta.engine.melds import rank_of
from canasta.engine.moves import Group, Move
from canasta.engine.naming import card_name, plural, sequence_word, several
from canasta.engine.options import Rules
from canasta.engine.state import Deed
from canasta.text import Text, joined, listed, t, tn, tp

_PLAIN_MOVES: Final = {
    "draw": tp("move", "Draw"),
    "take": t("Take the pile"),
    "ask": t("Ask to go out"),
    "yes": t("Say yes"),
    "no": t("Say no"),
    "pass": tp("move", "Pass"),
    "three": t("Lay out the three"),
    "special": t("Lay down your special hand"),
    "join": t("Join two melds"),
    "call": tp("move", "Call"),
    "claim": tp("move", "Claim"),
    "cut": tp("move", "Cut"),
    "resign": t("Resign"),
}


def tell_deed(rules: Rules, deed: Deed, name: str) -> Text:
    return _tellings(rules, deed, name)[0]


def tell_own_deed(rules: Rules, deed: Deed) -> Text:
    return _tellings(rules, deed, "")[1]


def _tellings(rules: Rules, deed: Deed, name: str) -> tuple[Text, Text]:
    """As others are told it, and as the doer is."""
    size = deed.size
    match deed.kind:
        case "draw":
            return (
                tn("{name} drew a card.", "{name} drew {count} cards.", size, name=name),
                tn("You drew a card.", "You drew {count} cards.", size),
            )
        case "three" if all(card.is_red_three for card in deed.cards):
            return (
                tn("{name} laid out a red three.", "{name} laid out {count} red threes.", size, name=name),
                tn("You laid out a red three.", "You laid out {count} red threes.", size),
            )
        case "three":
            return (
                tn("{name} laid out a three.", "{name} laid out {count} threes.", size, name=name),
                tn("You laid out a three.", "You laid out {count} threes.", size),
            )
        case "take":
            return (
                tn(
                    "{name} took {count} card from the pile.",
                    "{name} took {count} cards from the pile.",
                    size,
                    name=name,
                ),
                tn("You took {count} card from the pile.", "You took {count} cards from the pile.", size),
            )
        case "meld" if deed.rank == rank_of(Group(deed.cards)):
            cards = _cards(deed.cards)
            return t("{name} melded {cards}.", name=name, cards=cards), t("You melded {cards}.", cards=cards)
        case "meld":
            cards, ranks = _cards(deed.cards), plural(deed.rank)
            return (
                t("{name} melded {cards} on the {ranks}.", name=name, cards=cards, ranks=ranks),
                t("You melded {cards} on the {ranks}.", cards=cards, ranks=ranks),
            )
        case "canasta":
            canasta = _a_canasta(rules, deed.rank)
            return t("{name} made {canasta}!", name=name, canasta=canasta), t(
                "You made {canasta}!", canasta=canasta
            )
        case "discard":
            card = _the(deed.cards[0])
            return t("{name} discarded {card}.", name=name, card=card), t("You discarded {card}.", card=card)
        case "talon":
            return (
                t("{name} set aside a talon of {size}.", name=name, size=size),
                t("You set aside a talon of {size}.", size=size),
            )
        case "join":
            return (
                t("{name} joined two melds of {ranks}.", name=name, ranks=plural(deed.rank)),
                t("You joined two melds of {ranks}.", ranks=plural(deed.rank)),
            )
        case "cut" if size == exact_cut(rules):
            points = rules.deal.cut_bonus
            return (
                tn(
                    "{name} cut {count} card, and scored {points}!",
                    "{name} cut {count} cards, and scored {points}!",
                    size,
                    name=name,
                    points=points,
                ),
                tn(
                    "You cut {count} card, and scored {points}!",
                    "You cut {count} cards, and scored {points}!",
                    size,
                    points=points,
                ),
            )
        case "cut":
            return (
                tn("{name} cut {count} card.", "{name} cut {count} cards.", size, name=name),
                tn("You cut {count} card.", "You cut {count} cards.", size),
            )
        case "ask":
            return t("{name} asked: May I go out?", name=name), t("You asked: May I go out?")
        case "yes":
            return t("{name} said yes.", name=name), t("You said yes.")
        case "no":
            return t("{name} said no.", name=name), t("You said no.")
        case "pass":
            return t("{name} left the pile, which ends the round.", name=name), t(
                "You left the pile, which ends the round."
            )
        case "keep":
            return t("{name} kept the last card.", name=name), t("You kept the last card.")
        case "out":
            return t("{name} went out.", name=name), t("You went out.")
        case "resign":
            return t("{name} resigned.", name=name), t("You resigned.")
        case "foot":
            return t("{name} picked up the foot.", name=name), t("You picked up the foot.")
        case "talon-taken":
            return t("{name} picked up the talon.", name=name), t("You picked up the talon.")
        case "special":
            return t("{name} laid down a special hand!", name=name), t("You laid down a special hand!")
        case "call":
            return t("{name} called.", name=name), t("You called.")
        case "claim":
            return t("{name} claimed an auto win.", name=name), t("You claimed an auto win.")


def tell_move(move: Move) -> Text:
    if move.kind == "discard" and move.card:
        return t("Discard {card}", card=_the(move.card))
    if move.kind == "meld":
        by_meld: dict[Rank, list[Card]] = {}
        for group in move.groups:
            by_meld.setdefault(rank_of(group), []).extend(group.cards)
        return t("Meld {cards}", cards=joined((_group(rank, cards) for rank, cards in by_meld.items()), "; "))
    return _PLAIN_MOVES[move.kind]


def _a_canasta(rules: Rules, rank: Rank) -> Text:
    ranks = plural(rank)
    match rules.melds.sequence_name if rank in SUITS else "":
        case "":
            return (
                t("a book of {ranks}", ranks=ranks)
                if rules.deal.foot
                else t("a canasta of {ranks}", ranks=ranks)
            )
        case "escalera":
            return t("an escalera of {suit}", suit=ranks)
    return t("a {sequence} of {suit}", sequence=sequence_word(rules), suit=ranks)


def _group(rank: Rank, cards: list[Card]) -> Text:
    if rank == rank_of(Group(tuple(cards))):
        return _cards(cards)
    return t("{cards} on the {ranks}", cards=_cards(cards), ranks=plural(rank))


def _the(card: Card) -> Text:
    return t("the {card}", card=card_name(card)) if card.suit else t("a joker")


def _cards(cards: Iterable[Card]) -> Text:
    by_rank, wilds = split_by_rank(cards)
    parts = [_the(held[0]) if len(held) == 1 else several(rank, len(held)) for rank, held in by_rank.items()]
    if wilds:
        parts.append(t("a wild") if len(wilds) == 1 else several(WILD, len(wilds)))
    return listed(parts)
