"""Playing a move: judge it, carry it out, and let the rules do what they do by themselves."""

from canasta.engine.effects import carry_out
from canasta.engine.judge import judge
from canasta.engine.moves import IllegalMove, Move
from canasta.engine.pile import legal_takes
from canasta.engine.scoring import decide_game, score_round
from canasta.engine.state import State, Turn
from canasta.engine.view import view_of


def play(state: State, seat: int, move: Move) -> State:
    """The state after a legal move; its history ends with the move's events. Raises IllegalMove."""
    if not 1 <= seat <= state.rules.players:
        raise IllegalMove("no-such-seat", f"This game has no seat {seat}.")
    judge(view_of(state, seat), move)
    return settle(carry_out(state, seat, move))


def settle(state: State) -> State:
    """End a round that nobody can go on with, and score one that has ended."""
    turn = state.turn
    if turn.phase == "draw" and not state.stock and not any(legal_takes(view_of(state, turn.seat))):
        state = state._replace(turn=Turn(turn.seat, "over"))
    if state.turn.phase != "over" or state.outcome:
        return state
    state = state._replace(sheet=score_round(state))
    return state._replace(outcome=decide_game(state.rules, state.round, state.totals))
