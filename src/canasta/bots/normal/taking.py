"""The start of a turn: is the pile worth more than a draw?"""

from canasta.bots.advice import Advice
from canasta.bots.aims import Aims
from canasta.bots.common import draw_or_pass, is_legal
from canasta.bots.normal.weights import Weights
from canasta.engine.cards import counted, plural
from canasta.engine.melds import destination
from canasta.engine.moves import DRAW, Move
from canasta.engine.pile import groups_with_top, haul_of
from canasta.engine.shapes import CANASTA_SIZE
from canasta.engine.taking import legal_takes
from canasta.engine.tally import canasta_word
from canasta.engine.view import View


def take_or_draw(view: View, weights: Weights, *, asks_partner: bool) -> Advice:
    takes, decline = list(legal_takes(view)), draw_or_pass(view)
    if not takes:
        return Advice(decline, "You cannot take the pile, so draw.")
    aims = Aims(view)
    if view.rules.pile.taken == "freely":
        return _take_freely(aims, takes[0], weights)
    worths = {take: _worth(aims, take, weights) for take in takes}
    take = max(worths, key=worths.__getitem__)
    if aims.risks_a_penalty(take) and is_legal(view, decline):
        return Advice(decline, "Taking the pile would start a meld that costs points until it is finished.")
    if not view.can_draw:
        return Advice(take, "The stock is gone. Taking the pile gives you one more turn to meld.")
    gained = len(haul_of(view.rules, view.pile).cards)
    if asks_partner and not view.has_foot and len(view.hand) - len(take.cards) + gained < 2:
        return Advice(decline, "Taking the pile would put you out without asking your partner.")
    size = counted(gained + 1, "card")
    if worths[take] < weights.draw * view.rules.deal.draw:
        price = (
            "a wild" if any(card.is_wild for card in take.cards) else "a pair" if take.cards else "your draw"
        )
        return Advice(decline, f"A pile of {size} is not worth {price}. Draw instead.")
    if _makes_canasta(view, take):
        return Advice(take, f"Take the pile: its top card makes a {canasta_word(view.rules)}.")
    if not view.melds:
        return Advice(take, f"You can open with the pile, and gain {size}.")
    return Advice(take, f"Take the pile: it brings {size} to build on.")


def _take_freely(aims: Aims, take: Move, weights: Weights) -> Advice:
    """With nothing to meld, the pile is worth the cards in it that can be used, less those that cannot."""
    view = aims.view
    ranks = [card.kind for card in view.pile]
    useful = sum(
        card.is_wild
        or card.is_red_three
        or card.kind in aims.melds
        or aims.reach(card.kind) + ranks.count(card.kind) >= 3
        for card in view.pile
    )
    others = (seat for seat in view.rules.seats if seat != view.seat)
    is_late = (
        min(view.hand_sizes[seat - 1] for seat in others) <= weights.short_hand + 1 or aims.turns_left < 2
    )
    if useful > (len(view.pile) - useful) * (1 if is_late else weights.free_junk):
        return Advice(take, f"Take the pile: you can use {counted(useful, 'card')} of it.")
    return Advice(
        DRAW, f"The {plural(view.pile[-1].rank)} and the rest of the pile do too little for you. Draw."
    )


def _worth(aims: Aims, take: Move, weights: Weights) -> float:
    view = aims.view
    melded = {rank for rank, meld in aims.melds.items() if not meld.is_canasta}
    worth = weights.take_canasta * _makes_canasta(view, take)
    for card in (*haul_of(view.rules, view.pile).cards, view.pile[-1]):
        if card.is_wild:
            worth += weights.take_wild
        elif card.kind not in aims.useless:
            worth += 1 + (
                weights.take_fits if card.rank in melded else weights.take_pairs * (card.rank in aims.by_rank)
            )
        elif view.rules.deal.foot:
            worth -= 1  # each takes a turn to discard
    worth -= weights.take_spends_wild * sum([card.is_wild for card in take.cards])
    if not view.melds:
        return worth + weights.take_opens - weights.take_opening_card * len(take.cards)
    if take.groups and take.groups[0].on and view.rules.scoring.sequence_canasta:
        worth += weights.take_canasta
    return worth - weights.take_spends_pair * bool(take.cards)


def _makes_canasta(view: View, take: Move) -> bool:
    group = groups_with_top(view, take)[0]
    _, meld = destination(view.moment(), view.melds, group)
    return 0 < len(meld.cards) < CANASTA_SIZE <= len(meld.cards) + len(group.cards)
