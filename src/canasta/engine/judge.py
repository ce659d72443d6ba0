"""Judging a move from the view of the seat that makes it."""

from collections.abc import Callable

from canasta.engine.cards import plural
from canasta.engine.laying import check_laying, hand_without, lacks_canastas, must_go_out
from canasta.engine.melds import meld_of
from canasta.engine.moves import IllegalMove, Move
from canasta.engine.pile import check_take, is_frozen, legal_takes
from canasta.engine.solver import best_way_out, can_go_out
from canasta.engine.state import Phase
from canasta.engine.view import View, canastas_needed


def judge(view: View, move: Move) -> None:
    """Raise IllegalMove unless this seat may make the move now."""
    if view.game_over:
        raise IllegalMove("game-over", "The game is over.")
    if move.kind == "resign":
        return
    if view.turn.phase == "over":
        raise IllegalMove("round-over", "The round is over.")
    if move.kind not in _CHECKS:
        raise IllegalMove("no-such-move", f"{view.rules.name} has no “{move.kind}” move.")
    if view.to_act != view.seat:
        raise IllegalMove("out-of-turn", "It is not your turn.")
    phase, check = _CHECKS[move.kind]
    if view.turn.phase != phase:
        raise _wrong_moment(view, phase)
    check(view, move)


def refusal_of(view: View, move: Move) -> IllegalMove | None:
    try:
        judge(view, move)
    except IllegalMove as refusal:
        return refusal
    return None


def way_out(view: View) -> tuple[Move, ...] | None:
    """The moves by which this seat goes out now for the best score, if it can and may."""
    if view.turn.phase != "play" or view.to_act != view.seat or view.turn.permission is False:
        return None
    return best_way_out(view.rules, view.melds, view.hand, view.minimum)


def _wrong_moment(view: View, wanted: Phase) -> IllegalMove:
    if view.turn.phase == "answer":
        return IllegalMove("answer-first", "Your partner asks to go out. Answer yes or no.")
    if wanted == "answer":
        return IllegalMove("nothing-asked", "Your partner has not asked to go out.")
    if wanted == "play":
        return IllegalMove("draw-first", "First draw from the stock, or take the pile.")
    return IllegalMove("already-drawn", "You have your cards for this turn. Meld if you like, then discard.")


def _check_draw(view: View, move: Move) -> None:
    if not view.stock_size:
        raise IllegalMove("stock-empty", "The stock is empty.")


def _check_pass(view: View, move: Move) -> None:
    if view.stock_size:
        raise IllegalMove("stock-not-empty", "You can pass only when the stock is empty.")
    if not is_frozen(view) and any(legal_takes(view)) and meld_of(view.melds, view.pile[-1].rank):
        ranks = plural(view.pile[-1].rank)
        raise IllegalMove("must-take", f"The top card fits your {ranks}, so you must take the pile.")


def _check_meld(view: View, move: Move) -> None:
    if not move.groups:
        raise IllegalMove("meld-size", "Choose the cards to meld.")
    check_laying(view, move.groups, hand_without(view, move.cards))


def _check_discard(view: View, move: Move) -> None:
    if move.card is None or move.card not in view.hand:
        raise IllegalMove("card-not-held", f"You hold no {move.card.label if move.card else 'such card'}.")
    if len(view.hand) > 1:
        if view.turn.permission:
            raise must_go_out()
    elif canastas_needed(view.rules, view.melds):
        raise IllegalMove("out-needs-canasta", lacks_canastas(view, view.melds))


def _check_ask(view: View, move: Move) -> None:
    if view.rules.partner_of(view.seat) is None:
        raise IllegalMove("no-partner", "You have no partner to ask.")
    if view.turn.permission is not None:
        raise IllegalMove("asked-already", "You may ask only once a turn.")
    if view.turn.has_melded:
        raise IllegalMove("ask-after-meld", "You must ask before you meld.")
    if not can_go_out(view.rules, view.melds, view.hand, view.minimum):
        raise IllegalMove("cannot-go-out", "You may ask only when you could go out in this turn.")
    if len(view.hand) < 2:
        raise IllegalMove("must-go-out", "With one card left you must go out, so there is nothing to ask.")


def _check_answer(view: View, move: Move) -> None:
    """Either answer is the partner's to give."""


_CHECKS: dict[str, tuple[Phase, Callable[[View, Move], None]]] = {
    "draw": ("draw", _check_draw),
    "take": ("draw", check_take),
    "pass": ("draw", _check_pass),
    "meld": ("play", _check_meld),
    "discard": ("play", _check_discard),
    "ask": ("play", _check_ask),
    "yes": ("answer", _check_answer),
    "no": ("answer", _check_answer),
}
