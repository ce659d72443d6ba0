"""The discard pile: when it is frozen or blocked, and what a take brings."""

from typing import NamedTuple

from canasta.engine.cards import THREE, WILD, Card, Cards, Rank
from canasta.engine.melds import Meld, growth_fault, meld_of, rank_of
from canasta.engine.moves import Group, Groups, Move
from canasta.engine.options import Rules
from canasta.engine.shapes import CANASTA_SIZE, SMALLEST_MELD
from canasta.engine.threes import leaves_by_itself
from canasta.engine.view import View


class Haul(NamedTuple):
    """The parts of a taken pile, besides a top card that is melded."""

    cards: Cards  # for the hand
    threes: Cards  # to be laid out
    left: Cards  # of the pile


def is_blocked(rules: Rules, pile: Cards) -> bool:
    if not pile or rules.pile.taken == "freely":
        return False
    if pile[-1].is_wild:
        return not rules.pile.wild_pairs or rules.melds.wild_melds == "none"
    return pile[-1].is_red_three or (pile[-1].rank == THREE and rules.threes.black_melded != "any-time")


def freezing_card(rules: Rules, pile: Cards) -> Card | None:
    """The latest card that freezes the pile for everybody, in a game where that makes a difference."""
    if rules.pile.taken == "freely" or rules.pile.always_frozen:
        return None
    by_black_three = rules.pile.black_three_freezes
    for card in reversed(pile):
        if card.is_wild or card.is_red_three or (by_black_three and card.rank == THREE):
            return card
    return None


def is_frozen(view: View) -> bool:
    """Whether this seat's side needs a pair to take the pile."""
    return not view.melds or view.rules.pile.always_frozen or freezing_card(view.rules, view.pile) is not None


def haul_of(rules: Rules, pile: Cards) -> Haul:
    start = max(0, len(pile) - rules.pile.depth) if rules.pile.depth else 0
    taken = pile[start:] if rules.pile.taken == "freely" else pile[start:-1]
    threes = tuple([card for card in taken if card.rank == THREE and leaves_by_itself(rules, card)])
    return Haul(tuple([card for card in taken if card not in threes]), threes, pile[:start])


def meld_rank(top: Card) -> Rank:
    return WILD if top.is_wild else top.rank


def overfull_meld(view: View) -> Meld | None:
    """The unfinished meld with no room for the top card and a pair, where the rest may start another."""
    rules, rank = view.rules.melds, meld_rank(view.pile[-1])
    is_closed = rules.closed_at_seven or rank == WILD
    if not is_closed or (rules.wild_melds if rank == WILD else rules.of_a_rank) == "one":
        return None
    meld = meld_of(view.melds, rank)
    return meld if meld and 0 < CANASTA_SIZE - len(meld.cards) < SMALLEST_MELD else None


def groups_with_top(view: View, move: Move) -> Groups:
    """A take's groups as they are laid. A first group that overfills its meld is parted in two."""
    top = view.pile[-1]
    first, *further = move.groups or (Group(()),)
    whole = first._replace(cards=(top, *first.cards))
    meld = overfull_meld(view)
    if meld is None or first.new or rank_of(whole) != meld.rank:
        return (whole, *further)
    room = CANASTA_SIZE - len(meld.cards) - 1
    if len(first.cards) > room:
        moment = view.moment()
        for cards in (sorted(first.cards, key=lambda card: card.is_wild is last) for last in (True, False)):
            filling, rest = (top, *cards[:room]), tuple(cards[room:])
            if not growth_fault(moment, meld, filling) and not growth_fault(moment, Meld(meld.rank), rest):
                return (first._replace(cards=filling), Group(rest, new=True), *further)
    return (whole, *further)
