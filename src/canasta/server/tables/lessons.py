"""A table at which a lesson is played: the engine judges each move, and the lesson says if it is the one."""

from canasta.engine.moves import ASK, YES, Move
from canasta.lessons import Lesson, Step
from canasta.server.refusal import Refusal
from canasta.server.setup.choice import StoredChoice, choice_of
from canasta.server.tables import dealing, seating
from canasta.server.tables.document import Progress
from canasta.server.tables.table import Table
from canasta.text import catalogued, t


def lesson_at(table: Table) -> Lesson | None:
    progress = table.document.progress
    return progress.find_lesson() if progress else None


def step_at(table: Table) -> Step | None:
    lesson, progress = lesson_at(table), table.document.progress
    return lesson.steps[progress.step] if lesson and progress and progress.step < len(lesson.steps) else None


def begin(table: Table, course: str, number: int) -> None:
    document = table.document
    document.progress = Progress(course=course, lesson=number)
    lesson = document.progress.require_lesson()
    rules = lesson.position().rules
    table.match, document.rules = None, StoredChoice.of(choice_of(rules))
    document.settings = document.settings.model_copy(update={"undo": False, "hints": True, "clock": 0})
    seating.lay_out_places(table)
    seating.fill_seats(table)
    match = dealing.open_game(table, rules)
    for seat, move in lesson.lead_in():
        match.play(seat, move)


def play(table: Table, seat: int, move: Move) -> None:
    match, step, progress = table.require_match(), step_at(table), table.document.progress
    if step is None or progress is None:
        raise Refusal("lesson-done", t("This lesson is done. Go on to the next."))
    before = match.state
    match.play(seat, move)
    verdict = step.verdict(before, move, match.state)
    if verdict == "wrong":
        raise Refusal("not-the-answer", catalogued(step.wrong))
    if verdict == "on-the-way" and (partner := match.state.to_act) and move == ASK:
        match.play(partner, YES)
    if verdict == "done":
        progress.step += 1
        for other, reply in step.replies():
            match.play(other, reply)
