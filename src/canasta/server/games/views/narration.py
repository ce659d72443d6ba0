"""The game in words: what has happened, what to do next, and what a move does."""

from collections.abc import Iterable, Mapping

from canasta.engine.cards import SUITS, Card, Rank, counted, listed, plural, split_by_rank
from canasta.engine.deal import exact_cut
from canasta.engine.going_out.explaining import why_no_way_out
from canasta.engine.melds import rank_of
from canasta.engine.moves import Group, Move
from canasta.engine.options import Rules
from canasta.engine.state import Deed, State
from canasta.engine.taking import NO_TOUCH, legal_takes, why_no_take
from canasta.engine.tally import canasta_word
from canasta.engine.view import View, can_draw
from canasta.server.games.protocol import Offers

_PLAIN_EVENTS = {
    "ask": "asked: May I go out?",
    "yes": "said yes.",
    "no": "said no.",
    "pass": "left the pile, which ends the round.",
    "keep": "kept the last card.",
    "out": "went out.",
    "resign": "resigned.",
    "foot": "picked up the foot.",
    "talon-taken": "picked up the talon.",
    "special": "laid down a special hand!",
    "call": "called.",
    "claim": "claimed an auto win.",
}
_PLAIN_MOVES = {
    "draw": "Draw",
    "take": "Take the pile",
    "ask": "Ask to go out",
    "yes": "Say yes",
    "no": "Say no",
    "pass": "Pass",
    "three": "Lay out the three",
    "special": "Lay down your special hand",
    "join": "Join two melds",
    "call": "Call",
    "claim": "Claim",
    "cut": "Cut",
    "resign": "Resign",
}


def tell_deed(rules: Rules, deed: Deed, name: str) -> str:
    match deed.kind:
        case "draw":
            return f"{name} drew {'a card' if deed.size == 1 else counted(deed.size, 'card')}."
        case "three":
            three = "red three" if all(card.is_red_three for card in deed.cards) else "three"
            return f"{name} laid out {f'a {three}' if deed.size == 1 else counted(deed.size, three)}."
        case "take":
            return f"{name} took {counted(deed.size, 'card')} from the pile."
        case "meld":
            return f"{name} melded {_tell_group(deed.rank, list(deed.cards))}."
        case "canasta":
            kind = (
                rules.melds.sequence_name
                if deed.rank in SUITS and rules.melds.sequence_name
                else canasta_word(rules)
            )
            return f"{name} made {'an' if kind[0] in 'aeiou' else 'a'} {kind} of {plural(deed.rank)}!"
        case "discard":
            return f"{name} discarded {_the(deed.cards[0])}."
        case "talon":
            return f"{name} set aside a talon of {deed.size}."
        case "join":
            return f"{name} joined two melds of {plural(deed.rank)}."
        case "cut":
            is_exact = deed.size == exact_cut(rules)
            return f"{name} cut {counted(deed.size, 'card')}" + (
                f", and scored {rules.deal.cut_bonus}!" if is_exact else "."
            )
    return f"{name} {_PLAIN_EVENTS[deed.kind]}"


def _the(card: Card) -> str:
    return f"the {card.label}" if card.suit else "a joker"


def _tell_cards(cards: Iterable[Card]) -> str:
    by_rank, wilds = split_by_rank(cards)
    parts = [
        _the(held[0]) if len(held) == 1 else f"{_in_words(len(held))} {plural(rank)}"
        for rank, held in by_rank.items()
    ]
    if wilds:
        parts.append("a wild" if len(wilds) == 1 else f"{_in_words(len(wilds))} wilds")
    return listed(parts)


def _in_words(count: int) -> str:
    words = ("two", "three", "four", "five", "six", "seven", "eight", "nine")
    return words[count - 2] if count - 2 < len(words) else str(count)


def _tell_group(rank: Rank, cards: list[Card]) -> str:
    is_plain = rank == rank_of(Group(tuple(cards)))
    return _tell_cards(cards) + f" on the {plural(rank)}" * (not is_plain)


def tell_move(move: Move) -> str:
    if move.kind == "discard" and move.card:
        return f"Discard {_the(move.card)}"
    if move.kind == "meld":
        by_meld: dict[str, list[Card]] = {}
        for group in move.groups:
            by_meld.setdefault(rank_of(group), []).extend(group.cards)
        return "Meld " + "; ".join(_tell_group(rank, cards) for rank, cards in by_meld.items())
    return _PLAIN_MOVES[move.kind]


def prompt_to_act(view: View, offers: Offers, names: Mapping[int, str]) -> str:
    if offers.answer:
        return f"{names[view.turn.seat]} asks: May I go out?"
    if view.turn.phase == "draw":
        if offers.draw:
            may_take = offers.takes and view.rules.pile.taken != "never"
            return "Your turn. Draw, or take the pile." if may_take else "Your turn. Tap the stock to draw."
        return "The stock is gone. Take the pile" + (", or end the round." if offers.can_pass else ".")
    if view.turn.permission:
        return "Your partner says yes. Go out."
    if view.turn.permission is False:
        return "Your partner says no. Meld if you like, then discard."
    if offers.go_out:
        return "You can go out, or play on and discard."
    if offers.ask:
        return "You could go out, if your partner says yes."
    if any(extra.is_urged for extra in offers.extras):
        return "You hold a special hand!"
    if not view.melds:
        return f"Open{f' with {view.minimum} points' * bool(view.minimum)} if you can, then discard."
    return "Meld if you like, then discard."


def prompt_to_wait(state: State, names: Mapping[int, str]) -> str:
    if state.to_act is None:
        if out := state.went_out:
            return f"{names[out]} went out."
        if state.sheet is None:
            return "The game is over."
        if state.history and state.history[-1].kind == "special":
            return f"{names[state.history[-1].seat]} laid down a special hand."
        return (
            "Nobody has drawn for too long."
            if can_draw(state.rules, len(state.stock))
            else "The stock ran out."
        )
    if state.turn.phase == "answer":
        return f"Waiting for {names[state.to_act]} to answer."
    return f"{names[state.to_act]} is playing."


def explain(view: View, about: str) -> str:
    """The answer to "Why can't I take the pile?" or "Why can't I go out?"."""
    if view.to_act is None:
        return "The round is over."
    if about != "pile":
        return why_no_way_out(view)
    if view.rules.pile.taken == "never":
        return NO_TOUCH
    if view.to_act != view.seat or view.turn.phase != "draw":
        return "The pile is taken at the start of your turn, in place of a draw."
    return "You can! Tap the pile." if any(legal_takes(view)) else why_no_take(view).message
