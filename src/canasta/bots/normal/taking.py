"""The start of a turn: is the pile worth more than a draw?"""

from canasta.bots.advice import Advice
from canasta.bots.common import draw_or_pass
from canasta.bots.normal.weights import Weights
from canasta.engine.cards import THREE, counted, plural
from canasta.engine.melds import CANASTA_SIZE, meld_of
from canasta.engine.moves import Move
from canasta.engine.pile import buried_cards, legal_takes
from canasta.engine.view import View


def take_or_draw(view: View, weights: Weights, *, asks_partner: bool) -> Advice:
    take = next(legal_takes(view), None)
    if take is None:
        return Advice(draw_or_pass(view), "You cannot take the pile, so draw.")
    if not view.stock_size:
        return Advice(take, "The stock is gone. Taking the pile gives you one more turn to meld.")
    if asks_partner and len(view.hand) - len(take.cards) + len(buried_cards(view.pile)) < 2:
        return Advice(draw_or_pass(view), "Taking the pile would put you out without asking your partner.")
    size = counted(len(view.pile), "card")
    if _worth(view, take, weights) < weights.draw * view.rules.deal.draw:
        price = (
            "a wild" if any(card.is_wild for card in take.cards) else "a pair" if take.cards else "your draw"
        )
        return Advice(draw_or_pass(view), f"A pile of {size} is not worth {price}. Draw instead.")
    if _makes_canasta(view, take):
        return Advice(take, f"Take the pile: its top card makes a canasta of {plural(view.pile[-1].rank)}.")
    if not view.melds:
        return Advice(take, f"You can open with the pile, and gain {size}.")
    return Advice(take, f"Take the pile: it brings {size} to build on.")


def _worth(view: View, take: Move, weights: Weights) -> float:
    melded = {meld.rank for meld in view.melds if not meld.is_canasta}
    held = {card.rank for card in view.hand}
    worth = weights.take_canasta * _makes_canasta(view, take)
    for card in view.pile:
        if card.is_wild:
            worth += weights.take_wild
        elif card.rank != THREE:
            worth += 1 + (
                weights.take_fits if card.rank in melded else weights.take_pairs * (card.rank in held)
            )
    worth -= weights.take_spends_wild * sum([card.is_wild for card in take.cards])
    if not view.melds:
        return worth + weights.take_opens - weights.take_opening_card * len(take.cards)
    return worth - weights.take_spends_pair * bool(take.cards)


def _makes_canasta(view: View, take: Move) -> bool:
    meld = meld_of(view.melds, view.pile[-1].rank)
    added = 1 + (len(take.groups[0].cards) if take.groups else 0)
    return meld is not None and len(meld.cards) < CANASTA_SIZE <= len(meld.cards) + added
