"""How large a record may be. bench/record_sizes.py measures real games, which stay far below."""

from typing import Final

MAX_ROUNDS: Final = 500
MAX_MOVES_A_ROUND: Final = 3000  # each state copies the round's history, so a round's cost is quadratic
MAX_MOVES: Final = 100_000
MAX_LINES_ON_TOP: Final = 200
