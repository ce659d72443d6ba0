"""A table at which a lesson is played: the engine judges each move, and the lesson says if it is the one."""

import time

from canasta.engine.moves import Move
from canasta.lessons import Lesson, Step, courses
from canasta.server.games.match import Match
from canasta.server.refusal import Refusal
from canasta.server.setup.choice import choice_of
from canasta.server.tables import seating
from canasta.server.tables.document import Progress
from canasta.server.tables.table import Table
from canasta.server.tokens import LINK_LENGTH, new_token


def lesson_at(table: Table) -> Lesson | None:
    progress = table.document.progress
    lessons = courses()[progress.course].lessons if progress and progress.course in courses() else ()
    return lessons[progress.lesson - 1] if progress and progress.lesson <= len(lessons) else None


def step_at(table: Table) -> Step | None:
    lesson, progress = lesson_at(table), table.document.progress
    return lesson.steps[progress.step] if lesson and progress and progress.step < len(lesson.steps) else None


def begin(table: Table, course: str, number: int) -> None:
    document = table.document
    document.progress = Progress(course=course, lesson=number)
    lesson = lesson_at(table) if number > 0 else None
    if lesson is None:
        raise Refusal("no-such-lesson", "There is no such lesson.", 404)
    position = lesson.position()
    table.match, document.rules = None, choice_of(position.rules)
    document.settings = document.settings.model_copy(update={"undo": False, "hints": True, "clock": 0})
    seating.lay_out_places(table)
    seating.fill_seats(table)
    match = table.match = Match.load(new_token(LINK_LENGTH), position.rules, time.time())
    match.begin(position, table.names)
    document.game = match.id
    for seat, move in lesson.lead_in():
        match.play(seat, move)


def play(table: Table, seat: int, move: Move) -> None:
    match, step, progress = table.require_match(), step_at(table), table.document.progress
    if step is None or progress is None:
        raise Refusal("lesson-done", "This lesson is done. Go on to the next.")
    before = match.state
    match.play(seat, move)
    verdict = step.verdict(before, move, match.state)
    if verdict == "wrong":
        raise Refusal("not-the-answer", step.wrong)
    if verdict == "done":
        progress.step += 1
        for other, reply in step.replies():
            match.play(other, reply)
