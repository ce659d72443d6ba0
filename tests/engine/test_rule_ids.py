"""Programs act on a refusal's id, so each is pinned: by a case in tests/cases, or else here."""

import ast
import re
from pathlib import Path
from random import Random

import pytest

import canasta
from canasta.engine.moves import IllegalMove
from canasta.records.notation import read_move
from tests.support import game_at

KINGS = "KC KC KD KD KH KH KS"
MELD_EVERYTHING = "1 draw; 1 meld 3C 3C 3S / 10S 10C 10D"
LAST_CARDS = {"hand1": "3C 3C 3S 10C 10D", "stock": "10S JS"}
FEET = {f"foot{seat}": "JC" for seat in (1, 2, 3, 4)}
MAY_ASK = {"hand1": "QC QD QH", "melds1": KINGS}
MODERN = {"rules": "modern-american"}
SAMBA = {"rules": "samba", "hand1": "4S 5S 5S 6S 7H"}
FOURS = {"rules": "4on", "header": "mode: strict", "melds1": "4C 4D 4H 4S"}
FREE_PILE = 'options pile: taken = "freely"\noptions stock: idle_turns = 8'
SEVENS_MUST_BE_FINISHED = """options going_out: with_unfinished = false
options scoring: prize_ranks = ["7"], unfinished_prize = 2500"""

# The moves of seats, of which the last is refused, and the position that they start from.
REFUSED = {
    "answer-first": ("1 draw; 1 ask; 3 draw", MAY_ASK),
    "black-threes": ("1 draw; 1 meld 3C 3C 3S", {"hand1": "3C 3C 3S 4S", "melds1": KINGS}),
    "call-size": ("1 call", FOURS | {"melds1": "4C 4D 4H"}),
    "called-already": ("1 call; 1 call", FOURS),
    "cut-size": ("3 cut 500", {"rules": "ardoin"}),
    "game-over": ("1 resign; 2 draw", {}),
    "must-discard": ("1 draw; 1 pass", {}),
    "no-sequences": ("1 draw; 1 meld 4S on 5S", {}),
    "no-such-meld": ("1 draw; 1 meld 4S on K", {}),
    "no-such-move": ("1 call", {}),
    "no-such-seat": ("5 draw", {}),
    "not-a-bonus-three": ("1 three 3C", {"rules": "ardoin", "hand1": "3C 4S 5S"}),
    "nothing-asked": ("1 yes", {}),
    "opening-wilds": (
        "1 draw; 1 meld AC AD AH 2C",
        {"header": "options opening: wilds = false", "hand1": "AC AD AH 2C 4S"},
    ),
    "out-from-foot": ("1 draw; 1 ask", {"rules": "hand-and-foot", **FEET}),
    "out-needs-canasta": (MELD_EVERYTHING, {**LAST_CARDS, "melds1": "KC KD KH"}),
    "out-needs-discard": (
        MELD_EVERYTHING,
        {"header": "options going_out: final_discard = true", **LAST_CARDS, "melds1": KINGS},
    ),
    "out-unfinished": (
        MELD_EVERYTHING,
        {"header": SEVENS_MUST_BE_FINISHED, **LAST_CARDS, "melds1": f"{KINGS} / 7C 7D 7H"},
    ),
    "pile-empty": ("1 take", {}),
    "pile-needs-opening": ("1 take", {"header": "options pile: before_opening = false", "pile": "KC"}),
    "round-over": ("1 draw; 1 meld QC QD QH; 1 discard 10S; 2 draw", MAY_ASK),
    "sequence-double": ("1 draw; 1 meld 4S 5S 5S 6S", SAMBA),
    "sequence-suit": ("1 draw; 1 meld 5S 6S 7H", SAMBA),
    "take-bare": ("1 take 4S", {"header": FREE_PILE, "pile": "4C"}),
    "wild-meld-first": (
        "1 draw; 1 meld 2S on K",
        MODERN | {"hand1": "2S 4S 5S", "melds1": "KC KC KD KD KH / 2C 2C 2D"},
    ),
}


def refusal_at(rule):
    moves, position = REFUSED[rule]
    *allowed, last = moves.split("; ")
    game, (seat, move) = game_at(*allowed, **position), last.split(maxsplit=1)
    with pytest.raises(IllegalMove) as refusal:
        game.play(int(seat), read_move(move))
    return refusal.value


@pytest.mark.parametrize("rule", REFUSED)
def test_the_refusal_has_its_id(rule):
    assert refusal_at(rule).rule == rule


def test_no_deal_comes_before_the_round_is_over():
    with pytest.raises(IllegalMove) as refusal:
        game_at().next_deal(Random(1))
    assert refusal.value.rule == "round-not-over"


def ids_in_the_source():
    for file in Path(canasta.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            match node:
                case ast.Call(ast.Name("IllegalMove"), [ast.Attribute(attr="rule"), *_]):
                    pass  # another refusal's
                case ast.Call(ast.Name("IllegalMove"), [rule, *_]):
                    yield ast.literal_eval(rule)


def test_every_id_is_pinned():
    cases = "".join(
        file.read_text(encoding="utf-8") for file in Path(__file__).parents[1].glob("cases/*.cases")
    )
    in_cases = re.findall(r'^# expect: .*"rule": "(.+?)"', cases, re.M)
    assert set(ids_in_the_source()) == {*in_cases, *REFUSED, "round-not-over"}
