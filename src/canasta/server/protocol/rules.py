"""Rule sets as the set-up screen and the Rules page show them."""

from typing import Literal

from canasta.engine.options import Mode
from canasta.rulebook.rule_set import Shelf
from canasta.server.protocol.base import Changes, Received, RuleChoice, Sent


class RuleSetView(Sent):
    id: str
    name: str
    summary: str
    shelf: Shelf
    players: list[int]


class SectionView(Sent):
    title: str
    sentences: list[str]


class AnswerView(Sent):
    label: str
    changes: Changes


class QuestionView(Sent):
    topic: str
    text: str
    answers: list[AnswerView]
    usual: int
    chosen: int


class ClauseForm(Sent):
    key: str
    label: str
    shape: Literal["choices", "ranks", "rank", "size", "flag"]
    threes: bool = False


class RulesView(Sent):
    name: str
    summary: str
    players: int
    player_counts: list[int]
    has_partners: bool
    mode: Mode | None  # none where the two modes are alike
    why_no_expert: str | None
    differences: list[str]
    sections: list[SectionView]


class RulesForm(Sent):
    rules: RulesView
    choice: RuleChoice  # without the options that change nothing
    questions: list[QuestionView]
    ready_made: list[AnswerView]
    clauses: list[ClauseForm]  # empty unless it is a league game
    options: Changes  # all of them, as they are in force
    file: str


class Forget(Received):
    name: str


class SavedRules(Sent):
    saved: list[RuleChoice] = []
