"""The courses: each lesson is a record and some text, in this folder's TOML files. The learner has seat 1."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any, Final, Literal

from pydantic import BaseModel, ConfigDict

from canasta.engine.cards import SUITS, in_order
from canasta.engine.effects import carry_out
from canasta.engine.going_out.search import way_out
from canasta.engine.judge import refusal_of
from canasta.engine.melds import rank_of
from canasta.engine.moves import Group, Move
from canasta.engine.state import State
from canasta.engine.view import view_of
from canasta.records.game import Played
from canasta.records.notation import read_move
from canasta.records.reading import read_record

GO_OUT: Final = "go out"  # as an answer: by any moves that do it
COURSES: Final = ("basics", "strategy", "variants")


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Step(_Strict):
    prompt: str
    answers: tuple[str, ...]  # any move that leaves the same ranks in the hand and on the table will do
    wrong: str  # for a legal move that is no answer
    then: tuple[str, ...] = ()  # the other seats' moves, as lines of a record

    def answer(self, state: State) -> Move:
        plan = way_out(view_of(state, 1)) if self.answers[0] == GO_OUT else None
        return plan[0] if plan else _rest_of(read_move(self.answers[0]), state)

    def verdict(self, before: State, move: Move, after: State) -> Literal["done", "on-the-way", "wrong"]:
        if self.answers == (GO_OUT,):
            if move.kind == "ask":  # never needed, always polite; the partner says yes
                return "on-the-way"
            return "done" if after.went_out else "on-the-way" if way_out(view_of(after, 1)) else "wrong"
        answers = [answer for answer in map(read_move, self.answers) if answer.kind == move.kind]
        goals = [_outline_after(before, answer) for answer in answers]
        if _outline(after) in goals:
            return "done"
        rests = [_outline_after(after, answer) for answer in answers if move.kind == "meld"]
        return "on-the-way" if any(rest and rest in goals for rest in rests) else "wrong"

    def replies(self) -> list[Played]:
        return [Played(int(line[0]), read_move(line[1:])) for line in self.then]


def _rest_of(answer: Move, state: State) -> Move:
    """A learner may lay a meld down a few cards at a time."""
    groups = []
    for group in answer.groups if answer.kind == "meld" else ():
        held = tuple(card for card in group.cards if card in state.hands[0])
        groups += [
            group if held == group.cards else group._replace(cards=held, on=group.on or _rank_to_join(group))
        ] * bool(held)
    return answer._replace(groups=tuple(groups)) if answer.kind == "meld" else answer


def _rank_to_join(group: Group) -> str | None:
    return rank if (rank := rank_of(group)) not in SUITS else None


def _outline_after(state: State, answer: Move) -> object:
    rest = _rest_of(answer, state)
    return None if refusal_of(view_of(state, 1), rest) else _outline(carry_out(state, 1, rest))


def _outline(state: State) -> object:
    hand = ["wild" if card.is_wild else card.rank for card in in_order(state.hands[0])]
    return hand, sorted(meld.shape for meld in state.sides[0].melds)


class Lesson(_Strict):
    title: str
    text: tuple[str, ...]
    record: str  # a position, and any moves that lead up to the learner's
    steps: tuple[Step, ...]
    closing: str
    is_opinion: bool = (
        False  # a point of strategy that the rule books teach, but that search does not bear out
    )

    def position(self) -> State:
        return read_record(self.record).rounds[0].position.state()

    def lead_in(self) -> list[Played]:
        return [Played(seat, move) for _, seat, move in read_record(self.record).rounds[0].moves]


class Course(_Strict):
    title: str
    summary: str
    lessons: tuple[Lesson, ...]


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath(f"{name}.toml").read_text(encoding="utf-8"))


@cache
def courses() -> dict[str, Course]:
    return {name: Course.model_validate(_read(name)) for name in COURSES}


@cache
def reference() -> dict[str, str]:
    """Answers by their questions."""
    return _read("reference")
