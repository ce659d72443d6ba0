"""The game in words: what has happened, what to do next, and what a move does."""

from collections.abc import Iterable, Mapping

from canasta.engine.cards import Card, counted, plural, split_by_rank
from canasta.engine.melds import rank_of
from canasta.engine.moves import Move
from canasta.engine.state import Event, State
from canasta.engine.view import View
from canasta.server.protocol.game import Offers

_PLAIN_EVENTS = {
    "ask": "asked: May I go out?",
    "yes": "said yes.",
    "no": "said no.",
    "pass": "left the pile, which ends the round.",
    "out": "went out.",
    "resign": "resigned.",
}
_PLAIN_MOVES = {
    "draw": "Draw",
    "ask": "Ask to go out",
    "yes": "Say yes",
    "no": "Say no",
    "pass": "End the round",
}


def tell_event(event: Event, name: str) -> str:
    match event.kind:
        case "draw":
            return f"{name} drew {'a card' if event.size == 1 else counted(event.size, 'card')}."
        case "red-three":
            return (
                f"{name} laid out {'a red three' if event.size == 1 else counted(event.size, 'red three')}."
            )
        case "take":
            return f"{name} took the pile of {counted(event.size, 'card')}."
        case "meld":
            onto = f" on the {plural(event.rank)}" if all(card.is_wild for card in event.cards) else ""
            return f"{name} melded {_tell_cards(event.cards)}{onto}."
        case "canasta":
            return f"{name} made a canasta of {plural(event.rank)}!"
        case "discard":
            return f"{name} discarded {_the(event.cards[0])}."
    return f"{name} {_PLAIN_EVENTS[event.kind]}"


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
    return " and ".join(parts)


def _in_words(count: int) -> str:
    words = ("two", "three", "four", "five", "six", "seven", "eight", "nine")
    return words[count - 2] if count - 2 < len(words) else str(count)


def tell_move(move: Move) -> str:
    if move.kind == "discard" and move.card:
        return f"Discard {_the(move.card)}"
    if move.kind == "take":
        return "Take the pile"
    if move.kind == "meld":
        told = ", ".join(_tell_cards(group.cards) for group in move.groups)
        is_all_wild = all(card.is_wild for card in move.cards)
        return f"Meld {told} on the {plural(rank_of(move.groups[0]))}" if is_all_wild else f"Meld {told}"
    return _PLAIN_MOVES[move.kind]


def prompt_to_act(view: View, offers: Offers, names: Mapping[int, str]) -> str:
    if offers.answer:
        return f"{names[view.turn.seat]} asks: May I go out?"
    if view.turn.phase == "draw":
        if offers.draw:
            return (
                "Your turn. Draw, or take the pile." if offers.takes else "Your turn. Tap the stock to draw."
            )
        return "The stock is gone. Take the pile" + (", or end the round." if offers.can_pass else ".")
    if view.turn.permission:
        return "Your partner says yes. Go out."
    if view.turn.permission is False:
        return "Your partner says no. Meld if you like, then discard."
    if offers.go_out:
        return "You can go out, or play on and discard."
    if view.minimum:
        return f"Open with {view.minimum} points if you can, then discard."
    return "Meld if you like, then discard."


def prompt_to_wait(state: State, names: Mapping[int, str]) -> str:
    if state.to_act is None:
        if out := state.went_out:
            return f"{names[out]} went out."
        return "The game is over." if state.sheet is None else "The stock ran out."
    if state.turn.phase == "answer":
        return f"Waiting for {names[state.to_act]} to answer."
    return f"{names[state.to_act]} is playing."
