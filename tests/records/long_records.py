"""Legal records of any length: with a pile that is free to take, two players can pass a card to and fro."""

from canasta.engine.cards import CARDS

_HEADER = """rules: ardoin
players: 2
options deal: decks = 8
options stock: idle_turns = 200
options scoring: target = 100000
"""
_STOCK = [code for code, card in CARDS.items() if card.points <= 10 and card.rank != "3"] * 7
_TURNS_TO_A_DRAW = 190


def long_record(rounds: int, moves: int, *, scores: bool = True) -> str:
    """Every round has `moves` moves, an even number, and is played to its end."""
    lines = [_HEADER]
    for number in range(1, rounds + 1):
        turns = range(moves // 2)
        draws = [turn for turn in turns if turn == turns[-1] or (turn + 1) % _TURNS_TO_A_DRAW == 0]
        lines += [f"round {number}", *[f"scores: {-number} 0"] * scores, "hand 1: AC AD", "hand 2: AH AS"]
        lines += ["pile: AC", "stock: " + " ".join(_STOCK[: len(draws)])]
        for turn in turns:
            seat = turn % 2 + 1
            if turn in draws:
                lines += [f"{seat} draw", f"{seat} discard {_STOCK[draws.index(turn)]}"]
            else:
                lines += [f"{seat} take", f"{seat} discard AC"]
    return "\n".join(lines) + "\n"
