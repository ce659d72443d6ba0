"""`easy`: a fair beginner, and the yardstick for the other bots. Changing it changes their figures."""

from collections.abc import Iterator

from canasta.bots.advice import Advice
from canasta.bots.common import draw_or_pass, is_legal, meld_move
from canasta.engine.cards import THREE, plural, rank_name, split_by_rank
from canasta.engine.judge import way_out
from canasta.engine.melds import CANASTA_SIZE, SMALLEST_MELD, meld_of
from canasta.engine.moves import YES, Move, discard
from canasta.engine.pile import legal_takes
from canasta.engine.solver import cheapest_opening
from canasta.engine.view import View


def advise(view: View) -> Advice:
    if view.turn.phase == "answer":
        return Advice(YES, "Say yes: going out earns your side a bonus.")
    if view.turn.phase == "draw":
        if take := next(legal_takes(view), None):
            return Advice(take, f"You can meld the {view.pile[-1].label} on top, so take the pile.")
        return Advice(draw_or_pass(view), "You cannot take the pile.")
    if moves := way_out(view):
        return Advice(moves[0], "You can go out, so do it now.")
    return next((advice for advice in _melds(view) if is_legal(view, advice.move)), None) or _discard(view)


def _melds(view: View) -> Iterator[Advice]:
    """What a beginner tries, in order. Some of it may be illegal."""
    if not view.melds:
        if groups := cheapest_opening(view.rules, view.hand, view.minimum, keep=2):
            yield Advice(Move("meld", groups), f"These cards make the {view.minimum} that you need to open.")
        return
    by_rank, wilds = split_by_rank(view.hand)
    by_rank.pop(THREE, None)
    for rank, cards in by_rank.items():
        if meld_of(view.melds, rank):
            for laid in (cards, cards[:1]):
                yield Advice(meld_move(rank, laid), f"Add to your side's {plural(rank)}.")
        elif len(cards) >= SMALLEST_MELD:
            for laid in (cards, cards[:SMALLEST_MELD]):
                yield Advice(meld_move(rank, laid), f"You have enough {plural(rank)} for a meld.")
    if not wilds:
        return
    unfinished = sorted((meld for meld in view.melds if not meld.is_canasta), key=lambda m: -len(m.cards))
    for meld in unfinished:
        missing = CANASTA_SIZE - len(meld.cards)
        if missing <= len(wilds):
            yield Advice(meld_move(meld.rank, wilds[:missing]), f"Make a canasta of {plural(meld.rank)}.")
    for rank, cards in reversed(by_rank.items()):
        if len(cards) == 2 and not meld_of(view.melds, rank):
            yield Advice(meld_move(rank, [*cards, wilds[0]]), f"A wild makes your two {plural(rank)} a meld.")
    for meld in unfinished:
        reason = f"A wild brings your {plural(meld.rank)} nearer to a canasta."
        yield Advice(meld_move(meld.rank, wilds[:1]), reason)


def _discard(view: View) -> Advice:
    by_rank, wilds = split_by_rank(view.hand)
    if not by_rank:
        return Advice(discard(wilds[0]), "You hold only wilds, so one has to go.")
    cards = min(by_rank.values(), key=len)  # the hand is in order, so the lowest wins a tie
    name = rank_name(cards[0].rank)
    if len(cards) == 1:
        return Advice(discard(cards[0]), f"The {name} is your lowest single card, wilds aside.")
    return Advice(discard(cards[0]), f"You have no odd card to spare, so let one {name} go.")
