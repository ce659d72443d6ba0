"""The bonuses and penalties that a rule set has, and which one a meld earns."""

from functools import lru_cache
from typing import Final, NamedTuple

from canasta.engine.cards import RANK_POINTS, SUITS, THREE, WILD, listed, plural
from canasta.engine.options import Rules
from canasta.engine.shapes import CANASTA_SIZE, Shape
from canasta.engine.tally import canasta_word, sequence_word

PRIZE_HOARD: Final = 3  # this many of a prize rank in one hand are a penalty
ALL_JOKERS: Final = 4
_LONGEST_SHORT_SEQUENCE: Final = 4


class Bonus(NamedTuple):
    label: str
    points: int  # below 0 for a penalty
    is_canasta: bool = False


@lru_cache(maxsize=256)
def bonuses_of(rules: Rules) -> dict[str, Bonus]:
    """By a stable key, in the order of a score sheet."""
    scoring, melds, threes, word = rules.scoring, rules.melds, rules.threes, canasta_word(rules)
    prizes = listed(map(plural, scoring.prize_ranks), "or") if scoring.prize_ranks else ""
    has_sequences, has_wilds = melds.sequences != "none", melds.wild_melds != "none"
    found = {
        "natural": Bonus(f"Natural {word}s", scoring.natural_canasta, True),
        "mixed": Bonus(f"Mixed {word}s", scoring.mixed_canasta, True),
    }

    def add(key: str, applies: object, label: str, points: int, *, is_canasta: bool = False) -> None:
        if applies and points:
            found[key] = Bonus(label, points, is_canasta)

    add(
        "sequence",
        has_sequences,
        f"{sequence_word(rules).capitalize()}s",
        scoring.sequence_canasta,
        is_canasta=True,
    )
    add("prize", prizes, f"Natural {word}s of {prizes}", scoring.prize_canasta, is_canasta=True)
    if has_wilds:
        found["wild"] = Bonus(f"Wild {word}s", scoring.wild_canasta, True)
    add(
        "jokers", has_wilds, f"Wild {word}s with four jokers", scoring.wild_canasta_of_jokers, is_canasta=True
    )
    add("twos", has_wilds, f"Wild {word}s of twos", scoring.wild_canasta_of_twos, is_canasta=True)
    add("out", True, "Going out", scoring.going_out)
    concealed = "Concealed canasta" if rules.going_out.concealed == "new-canasta" else "Going out concealed"
    add("concealed", rules.going_out.concealed != "never", concealed, scoring.going_out_concealed)
    add("cut", True, "An exact cut", rules.deal.cut_bonus)
    add("short", has_sequences, "Sequences of three or four", -scoring.short_sequence)
    add("unfinished-prize", prizes, f"Unfinished {prizes} with no wild", -scoring.unfinished_prize)
    add("unfinished-wild", has_wilds, "Unfinished wilds", -scoring.unfinished_wilds)
    add(
        "unfinished-jokers",
        has_wilds,
        "Unfinished wilds with four jokers",
        -scoring.unfinished_wilds_of_jokers,
    )
    add("hoard", prizes, f"{prizes.capitalize()}, three of a kind in a hand", -scoring.prize_in_hand)
    add(
        "red-held",
        threes.red_in_hand != RANK_POINTS[THREE],
        "Red threes not laid out" if threes.bonus != "none" else "Red threes left in hand",
        -threes.red_in_hand,
    )
    add(
        "black-held",
        threes.black_in_hand != RANK_POINTS[THREE],
        "Black threes left in hand",
        -threes.black_in_hand,
    )
    return found


def bonus_key(rules: Rules, shape: Shape, jokers: int = 1) -> str | None:
    """The bonus or penalty that a meld earns as it stands."""
    rank, is_canasta = shape.rank, shape.size >= CANASTA_SIZE
    keys: tuple[str | bool, ...]
    if rank == WILD and is_canasta:
        keys = (jokers >= ALL_JOKERS and "jokers", not jokers and "twos", "wild")
    elif rank == WILD:
        keys = (jokers >= ALL_JOKERS and "unfinished-jokers", "unfinished-wild")
    else:
        is_prize = rank in rules.scoring.prize_ranks and not shape.wilds
        if is_canasta:
            keys = (rank in SUITS and "sequence", is_prize and "prize", "mixed" if shape.wilds else "natural")
        else:
            keys = (
                rank in SUITS and shape.size <= _LONGEST_SHORT_SEQUENCE and "short",
                is_prize and "unfinished-prize",
            )
    known = bonuses_of(rules)
    return next((key for key in keys if isinstance(key, str) and key in known), None)


@lru_cache(maxsize=8192)
def meld_bonus(rules: Rules, shape: Shape) -> int:
    key = bonus_key(rules, shape)
    return bonuses_of(rules)[key].points if key else 0


def is_penalised(rules: Rules, shape: Shape) -> bool:
    return meld_bonus(rules, shape) < 0
