"""The start of a turn: is the pile worth more than a draw?"""

from canasta.bots import judgement
from canasta.bots.advice import Advice
from canasta.bots.common import draw_or_pass, is_legal
from canasta.bots.normal.situation import Situation
from canasta.bots.weights import Weights
from canasta.engine.cards import RED_THREE, Cards, Rank, counted
from canasta.engine.melds import destination
from canasta.engine.moves import DRAW, Move
from canasta.engine.pile import groups_with_top, haul_of
from canasta.engine.shapes import CANASTA_SIZE, SMALLEST_MELD
from canasta.engine.taking import legal_takes
from canasta.engine.tally import canasta_word
from canasta.engine.view import View


def take_or_draw(view: View, weights: Weights, *, asks_partner: bool) -> Advice:
    takes, decline = list(legal_takes(view)), draw_or_pass(view)
    if not takes:
        return Advice(decline, "You cannot take the pile.")
    now = Situation(view, weights)
    if view.rules.pile.taken == "freely":
        return _take_freely(now, takes[0], weights)
    worths = {take: _worth(now, take, weights) for take in takes}
    take = max(worths, key=worths.__getitem__)
    if now.risks_a_penalty(take) and is_legal(view, decline):
        return Advice(decline, "Taking the pile would start a meld that costs points until it is finished.")
    if not view.can_draw:
        return Advice(take, "The stock is gone. Taking the pile gives you one more turn to meld.")
    gained = len(haul_of(view.rules, view.pile).cards)
    if asks_partner and not view.has_foot and len(view.hand) - len(take.cards) + gained < 2:
        return Advice(decline, "Taking the pile would put you out without asking your partner.")
    size = counted(gained + 1, "card")
    if worths[take] < 0:
        price = (
            "a wild" if any(card.is_wild for card in take.cards) else "a pair" if take.cards else "your draw"
        )
        return Advice(decline, f"A pile of {size} is not worth {price}.")
    if _makes_canasta(view, take):
        return Advice(take, f"The pile's top card makes a {canasta_word(view.rules)}.")
    if not view.melds:
        return Advice(take, f"You can open with the pile, and gain {size}.")
    return Advice(take, f"The pile brings {size} to build on.")


def _take_freely(now: Situation, take: Move, weights: Weights) -> Advice:
    """With nothing to meld, the pile is worth the cards in it that can be used, less those that cannot."""
    view = now.view
    kinds = [card.kind for card in view.pile]
    odd = {
        kind for kind in kinds if kind != RED_THREE and now.reach(kind) + kinds.count(kind) < SMALLEST_MELD
    }
    price = judgement.price_of_take(weights, view.rules.deal.draw, 0, 0, False, False)
    if _worth_of_cards(now, view.pile, odd) >= price:
        useful = sum(card.is_wild or card.kind not in odd for card in view.pile)
        return Advice(take, f"You can use {counted(useful, 'card')} of the pile.")
    return Advice(DRAW, "The pile does too little for you.")


def _worth_of_cards(now: Situation, cards: Cards, useless: set[Rank]) -> float:
    unfinished = {rank for rank, meld in now.melds.items() if not meld.is_canasta}
    return sum(
        judgement.worth_in_pile(
            now.weights, card.is_wild, card.kind in useless, card.kind in unfinished, card.kind in now.by_rank
        )
        for card in cards
    )


def _worth(now: Situation, take: Move, weights: Weights) -> float:
    """Beyond its price."""
    view, wilds = now.view, sum([card.is_wild for card in take.cards])
    builds_sequence = bool(take.groups and take.groups[0].on and view.rules.scoring.sequence_canasta)
    completes = builds_sequence or _makes_canasta(view, take)
    price = judgement.price_of_take(
        weights, view.rules.deal.draw, len(take.cards), wilds, not view.melds, completes
    )
    return _worth_of_cards(now, (*haul_of(view.rules, view.pile).cards, view.pile[-1]), now.useless) - price


def _makes_canasta(view: View, take: Move) -> bool:
    group = groups_with_top(view, take)[0]
    _, meld = destination(view.moment(), view.melds, group)
    return 0 < len(meld.cards) < CANASTA_SIZE <= len(meld.cards) + len(group.cards)
