"""The courses: each lesson is a record and some text, in this folder's TOML files. The learner has seat 1."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any, Final, Literal

from pydantic import BaseModel, ConfigDict

from canasta.engine.cards import in_order
from canasta.engine.effects import carry_out
from canasta.engine.judge import refusal_of, way_out
from canasta.engine.moves import Move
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
        return plan[0] if plan else read_move(self.answers[0])

    def verdict(self, before: State, move: Move, after: State) -> Literal["done", "on-the-way", "wrong"]:
        if self.answers == (GO_OUT,):
            return "done" if after.went_out else "on-the-way" if way_out(view_of(after, 1)) else "wrong"
        for answer in map(read_move, self.answers):
            is_alike = answer.kind == move.kind and not refusal_of(view_of(before, 1), answer)
            if is_alike and _outline(carry_out(before, 1, answer)) == _outline(after):
                return "done"
        return "wrong"

    def replies(self) -> list[Played]:
        return [Played(int(line[0]), read_move(line[1:])) for line in self.then]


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
