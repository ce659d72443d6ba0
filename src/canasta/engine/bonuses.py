"""The bonuses and penalties that a rule set has, and which one a meld earns."""

from functools import lru_cache
from typing import Final, NamedTuple

from canasta.engine.cards import RANK_POINTS, SUITS, THREE, WILD
from canasta.engine.naming import canastas_word, plural, sequences_word
from canasta.engine.options import Rules
from canasta.engine.shapes import CANASTA_SIZE, Shape
from canasta.text import BLANK, Text, either, t

PRIZE_HOARD: Final = 3  # this many of a prize rank in one hand are a penalty
ALL_JOKERS: Final = 4
_LONGEST_SHORT_SEQUENCE: Final = 4


class Bonus(NamedTuple):
    label: Text
    points: int  # below 0 for a penalty
    is_canasta: bool = False


@lru_cache(maxsize=256)
def bonuses_of(rules: Rules) -> dict[str, Bonus]:
    """By a stable key, in the order of a score sheet."""
    scoring, melds, threes, labels = rules.scoring, rules.melds, rules.threes, labels_of(rules)
    prizes, has_sequences, has_wilds = (
        scoring.prize_ranks,
        melds.sequences != "none",
        melds.wild_melds != "none",
    )
    found = {
        "natural": Bonus(labels["natural"], scoring.natural_canasta, True),
        "mixed": Bonus(labels["mixed"], scoring.mixed_canasta, True),
    }

    def add(key: str, applies: object, points: int, *, is_canasta: bool = False) -> None:
        if applies and points:
            found[key] = Bonus(labels[key], points, is_canasta)

    add("sequence", has_sequences, scoring.sequence_canasta, is_canasta=True)
    add("prize", prizes, scoring.prize_canasta, is_canasta=True)
    if has_wilds:
        found["wild"] = Bonus(labels["wild"], scoring.wild_canasta, True)
    add("jokers", has_wilds, scoring.wild_canasta_of_jokers, is_canasta=True)
    add("twos", has_wilds, scoring.wild_canasta_of_twos, is_canasta=True)
    add("out", True, scoring.going_out)
    add("concealed", rules.going_out.concealed != "never", scoring.going_out_concealed)
    add("cut", True, rules.deal.cut_bonus)
    add("short", has_sequences, -scoring.short_sequence)
    add("unfinished-prize", prizes, -scoring.unfinished_prize)
    add("unfinished-wild", has_wilds, -scoring.unfinished_wilds)
    add("unfinished-jokers", has_wilds, -scoring.unfinished_wilds_of_jokers)
    add("hoard", prizes, -scoring.prize_in_hand)
    add("red-held", threes.red_in_hand != RANK_POINTS[THREE], -threes.red_in_hand)
    add("black-held", threes.black_in_hand != RANK_POINTS[THREE], -threes.black_in_hand)
    return found


@lru_cache(maxsize=256)
def labels_of(rules: Rules) -> dict[str, Text]:
    """For each kind of line on a score sheet. The kinds are stored, so none is ever renamed or removed."""
    canastas = canastas_word(rules)
    prizes = either(map(plural, rules.scoring.prize_ranks)) if rules.scoring.prize_ranks else BLANK
    is_by_canasta, lays_threes = rules.going_out.concealed == "new-canasta", rules.threes.bonus != "none"
    return {
        "natural": t("Natural {canastas}", canastas=canastas),
        "mixed": t("Mixed {canastas}", canastas=canastas),
        "sequence": t("{sequences:cap}", sequences=sequences_word(rules)),
        "prize": t("Natural {canastas} of {ranks}", canastas=canastas, ranks=prizes),
        "wild": t("Wild {canastas}", canastas=canastas),
        "jokers": t("Wild {canastas} with four jokers", canastas=canastas),
        "twos": t("Wild {canastas} of twos", canastas=canastas),
        "out": t("Going out"),
        "concealed": t("Concealed canasta") if is_by_canasta else t("Going out concealed"),
        "cut": t("An exact cut"),
        "short": t("Sequences of three or four"),
        "unfinished-prize": t("Unfinished {ranks} with no wild", ranks=prizes),
        "unfinished-wild": t("Unfinished wilds"),
        "unfinished-jokers": t("Unfinished wilds with four jokers"),
        "hoard": t("{ranks:cap}, three of a kind in a hand", ranks=prizes),
        "red-held": t("Red threes not laid out") if lays_threes else t("Red threes left in hand"),
        "black-held": t("Black threes left in hand"),
        "red": t("Red threes"),
        "black": t("Black threes"),
        "melded": t("Melded cards"),
        "held": t("Cards left in hand"),
    }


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
