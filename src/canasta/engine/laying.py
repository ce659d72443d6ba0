"""Judging the cards that a move puts on the table, and seeing the table as it would be afterwards."""

from collections.abc import Sequence
from typing import NamedTuple

from canasta.engine.bonuses import is_penalised
from canasta.engine.cards import THREE, Card, Cards, listed, plural
from canasta.engine.melds import Melds, lay_legally
from canasta.engine.moves import Groups, IllegalMove
from canasta.engine.opening import minimum_may_be_waived, opening_fault
from canasta.engine.shapes import CANASTA_SIZE
from canasta.engine.state import Turn, replaced
from canasta.engine.tally import canasta_word, needed_to_go_out, still_needed, tell_needs
from canasta.engine.threes import leaves_by_itself
from canasta.engine.twist import enforced_clauses, side_after
from canasta.engine.twist.clause import Clause
from canasta.engine.view import View


class Laid(NamedTuple):
    view: View
    unless_out: IllegalMove | None  # the move is legal only as a step in going out


def hand_without(view: View, cards: Sequence[Card]) -> Cards:
    left = list(view.hand)
    for card in cards:
        try:
            left.remove(card)
        except ValueError:
            which = "other " if card in view.hand else ""
            raise IllegalMove("card-not-held", f"You hold no {which}{card.label}.") from None
    return tuple(left)


def breach(clause: Clause) -> IllegalMove:
    return IllegalMove("twist", f"That goes against the twist: {clause}.")


def judged_melds(view: View, groups: Groups, cards_left: int) -> Melds:
    melds = lay_legally(view.moment(cards_left), view.melds, groups)
    for clause in enforced_clauses(view):
        if clause.is_broken(view, melds):
            raise breach(clause)
    return melds


def after_laying(view: View, groups: Groups, hand: Cards, top: Card | None = None) -> Laid:
    """Judge all but whether the turn can then be finished. A take gives the pile's `top` card."""
    rules = view.rules
    melds = judged_melds(view, groups, len(hand))
    unless_out = _only_going_out(view, melds) if len(hand) <= 1 else None
    if not view.melds and (fault := opening_fault(view, melds, top)):
        if len(hand) > 1 or fault.rule != "opening-minimum" or not minimum_may_be_waived(view):
            raise fault
        unless_out = fault
    stock_size = view.stock_size
    if not view.melds and any(leaves_by_itself(rules, card) for card in hand):
        # A kept three now makes way for a hidden card. It stays here, as a card that can only be discarded.
        hand = hand if stock_size else tuple(card for card in hand if not leaves_by_itself(rules, card))
        stock_size = max(0, stock_size - 1)
    after = view._replace(
        hand=hand,
        sides=replaced(view.sides, view.side, side_after(rules, view.round, view.own, melds)),
        stock_size=stock_size,
        turn=Turn(view.seat, "play", (), view.melds, took=True) if top else view.turn,
    )
    return Laid(after, unless_out)


def _only_going_out(view: View, melds: Melds) -> IllegalMove | None:
    rules = view.rules
    for meld in melds:
        if meld.rank == THREE and rules.threes.black_melded == "going-out":
            return IllegalMove("black-threes", "Black threes are melded only as you go out.")
        if meld.is_sequence and rules.melds.sequences == "natural" and len(meld.cards) > CANASTA_SIZE:
            return IllegalMove("meld-full", "A sequence passes seven cards only as you go out.")
    return None


def is_bound_to_go_out(view: View) -> bool:
    """Whether this turn's melds were legal only as steps in going out."""
    if _only_going_out(view, view.melds):
        return True
    if view.turn.before or not view.melds or not minimum_may_be_waived(view):
        return False
    fault = opening_fault(view.with_own(view.own._replace(melds=())), view.melds)
    return fault is not None and fault.rule == "opening-minimum"


def table_bars_going_out(view: View) -> IllegalMove | None:
    """Why the side may not go out with the table as it is."""
    rules, melds = view.rules, view.melds
    if (needs := still_needed(rules, melds)).canastas:
        is_plain = needed_to_go_out(rules).canastas == 1 and not any(needs[1:])
        wanted = f"a {canasta_word(rules)}" if is_plain else tell_needs(rules, needs)
        has_some = any(meld.is_canasta for meld in melds)
        return IllegalMove("out-needs-canasta", f"Your side {'still ' * has_some}needs {wanted} to go out.")
    unfinished = [plural(meld.rank) for meld in melds if is_penalised(rules, meld.shape)]
    if unfinished and not rules.going_out.with_unfinished:
        return IllegalMove("out-unfinished", f"Your side must finish its {listed(unfinished)} to go out.")
    return next((breach(clause) for clause in enforced_clauses(view) if clause.bars_going_out(melds)), None)


def foot_bars_going_out(view: View) -> IllegalMove | None:
    partner = view.rules.partner_of(view.seat)
    if view.has_foot:
        return IllegalMove("out-from-foot", "You can go out only from your foot.")
    if partner and view.foot_sizes[partner - 1]:
        return IllegalMove("out-from-foot", "You can go out only once your partner plays from their foot.")
    return None
