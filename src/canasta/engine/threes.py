"""Bonus threes: which they are, and drawing past them."""

from typing import NamedTuple

from canasta.engine.cards import THREE, Card, Cards
from canasta.engine.options import Rules


class Drawn(NamedTuple):
    cards: Cards
    threes: Cards  # to be laid out
    stock: Cards
    ends_round: bool = False


def is_bonus(rules: Rules, card: Card) -> bool:
    bonus = rules.threes.bonus
    return card.rank == THREE and (bonus == "all" or (bonus == "red" and card.is_red_three))


def leaves_by_itself(rules: Rules, card: Card) -> bool:
    """Whether the card is laid out with no move. One such three may be kept until the side opens."""
    return card.rank == THREE and rules.threes.laid_out != "by-choice" and is_bonus(rules, card)


def keeps_next_three(rules: Rules, hand: Cards, *, has_opened: bool) -> bool:
    if rules.threes.laid_out != "one-kept" or has_opened:
        return False
    return not any(is_bonus(rules, card) for card in hand)


def draw_cards(rules: Rules, stock: Cards, count: int, *, keeps_three: bool) -> Drawn:
    """Draw, replacing threes while the stock lasts."""
    cards: list[Card] = []
    threes: list[Card] = []
    for number, card in enumerate(stock, 1):
        if len(cards) == count:
            break
        if not leaves_by_itself(rules, card):
            cards.append(card)
        elif number == len(stock) and rules.threes.laid_out == "one-kept":
            return Drawn((*cards, card), tuple(threes), (), ends_round=True)
        else:
            (cards if keeps_three else threes).append(card)
            keeps_three = False
    return Drawn(tuple(cards), tuple(threes), stock[len(cards) + len(threes) :])
