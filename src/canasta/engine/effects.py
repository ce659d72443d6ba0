"""Carrying a move out. Nothing here judges, so a stored game replays even after a rule is corrected."""

from collections.abc import Callable, Sequence

from canasta.engine.cards import Card, Cards, in_order, without
from canasta.engine.melds import CANASTA_SIZE, lay
from canasta.engine.moves import Group, Move
from canasta.engine.pile import buried_cards, groups_with_top
from canasta.engine.state import Event, Outcome, State, Turn, replaced


def carry_out(state: State, seat: int, move: Move) -> State:
    return _EFFECTS[move.kind](state, seat, move)


def draw_cards(stock: Cards, count: int) -> tuple[Cards, Cards, Cards]:
    """Draw, replacing red threes while the stock lasts. Gives the cards, the red threes and the stock."""
    cards: list[Card] = []
    threes: list[Card] = []
    for card in stock:
        (threes if card.is_red_three else cards).append(card)
        if len(cards) == count:
            break
    return tuple(cards), tuple(threes), stock[len(cards) + len(threes) :]


def _draw(state: State, seat: int, move: Move) -> State:
    cards, threes, stock = draw_cards(state.stock, state.rules.deal.draw)
    state = state._replace(
        hands=replaced(state.hands, seat, in_order(state.hands[seat - 1] + cards)),
        stock=stock,
        turn=Turn(seat, "play" if cards else "over", cards),
        history=(*state.history, Event("draw", seat, (), len(cards))),
    )
    return _lay_out_threes(state, seat, threes)


def _take(state: State, seat: int, move: Move) -> State:
    pile, gained = state.pile, buried_cards(state.pile)
    state = state._replace(pile=(), history=(*state.history, Event("take", seat, pile, len(pile))))
    state = _lay_out_threes(state, seat, tuple([card for card in pile if card.is_red_three]))
    hand = in_order(without(state.hands[seat - 1], move.cards) + gained)
    return _lay(state, Turn(seat, "play", gained, has_laid=True), groups_with_top(move, pile[-1]), hand)


def _meld(state: State, seat: int, move: Move) -> State:
    turn = Turn(seat, "play", state.turn.gained, True, True, state.turn.permission)
    return _lay(state, turn, move.groups, without(state.hands[seat - 1], move.cards))


def _lay(state: State, turn: Turn, groups: Sequence[Group], hand: Cards) -> State:
    seat, number = turn.seat, state.rules.side_of(turn.seat)
    side = state.sides[number - 1]
    melds, events = side.melds, []
    for group in groups:
        melds, meld = lay(melds, group)
        events.append(Event("meld", seat, group.cards, len(group.cards), meld.rank))
        if len(meld.cards) - len(group.cards) < CANASTA_SIZE <= len(meld.cards):
            events.append(Event("canasta", seat, (), len(meld.cards), meld.rank))
    state = state._replace(
        sides=replaced(state.sides, number, side._replace(melds=melds)),
        hands=replaced(state.hands, seat, hand),
        turn=turn,
        history=(*state.history, *events),
    )
    return state if hand else _go_out(state, seat)


def _lay_out_threes(state: State, seat: int, threes: Cards) -> State:
    if not threes:
        return state
    number = state.rules.side_of(seat)
    side = state.sides[number - 1]
    return state._replace(
        sides=replaced(state.sides, number, side._replace(threes=side.threes + threes)),
        history=(*state.history, Event("red-three", seat, threes, len(threes))),
    )


def _discard(state: State, seat: int, move: Move) -> State:
    cards = move.cards
    hand = without(state.hands[seat - 1], cards)
    state = state._replace(
        hands=replaced(state.hands, seat, hand),
        pile=state.pile + cards,
        turn=Turn(state.rules.left_of(seat)),
        melded=state.melded | {seat} if state.turn.has_laid and hand else state.melded,
        history=(*state.history, Event("discard", seat, cards, 1)),
    )
    return state if hand else _go_out(state, seat)


def _go_out(state: State, seat: int) -> State:
    return _said(state, Event("out", seat), Turn(seat, "over"))


def _said(state: State, event: Event, turn: Turn) -> State:
    return state._replace(turn=turn, history=(*state.history, event))


def _ask(state: State, seat: int, move: Move) -> State:
    return _said(state, Event("ask", seat), state.turn._replace(phase="answer"))


def _answer(state: State, seat: int, move: Move) -> State:
    agrees = move.kind == "yes"
    turn = state.turn._replace(phase="play", permission=agrees)
    return _said(state, Event("yes" if agrees else "no", seat), turn)


def _pass(state: State, seat: int, move: Move) -> State:
    return _said(state, Event("pass", seat), Turn(seat, "over"))


def _resign(state: State, seat: int, move: Move) -> State:
    totals = dict(enumerate(state.totals, 1))
    del totals[state.rules.side_of(seat)]
    outcome = Outcome(max(totals, key=totals.__getitem__), "resignation")
    return _said(state._replace(outcome=outcome), Event("resign", seat), Turn(seat, "over"))


_EFFECTS: dict[str, Callable[[State, int, Move], State]] = {
    "draw": _draw,
    "take": _take,
    "meld": _meld,
    "discard": _discard,
    "ask": _ask,
    "yes": _answer,
    "no": _answer,
    "pass": _pass,
    "resign": _resign,
}
