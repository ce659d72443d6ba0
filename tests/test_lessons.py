from random import Random

import pytest

from canasta.bots.expert import why_unable
from canasta.bots.roster import advise
from canasta.engine.play import play
from canasta.engine.view import view_of
from canasta.lessons import GO_OUT, courses
from canasta.records.game import GameLog
from canasta.records.notation import read_move

LESSONS = [lesson for course in courses().values() for lesson in course.lessons]


def opened(lesson):
    game = GameLog(lesson.position().rules)
    game.begin(lesson.position())
    for seat, move in lesson.lead_in():
        game.play(seat, move)
    return game


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.title)
def test_every_answer_is_legal_and_finishes_its_step(lesson):
    game = opened(lesson)
    for step in lesson.steps:
        for move in (read_move(answer) for answer in step.answers if answer != GO_OUT):
            assert step.verdict(game.state, move, play(game.state, 1, move)) == "done"
        verdict = "on-the-way"
        while verdict == "on-the-way":
            before, move = game.state, step.answer(game.state)
            game.play(1, move)
            verdict = step.verdict(before, move, game.state)
        assert verdict == "done"
        for seat, move in step.replies():
            game.play(seat, move)


@pytest.mark.parametrize("lesson", courses()["strategy"].lessons, ids=lambda lesson: lesson.title)
def test_expert_prefers_the_answer_unless_it_is_taught_as_an_opinion(lesson):
    state = opened(lesson).state
    if reason := why_unable(state.rules):
        pytest.skip(reason)
    move = advise(view_of(state, 1), "expert:30000", chance=Random(1), asks_partner=True).move
    assert (lesson.steps[0].verdict(state, move, play(state, 1, move)) == "done") != lesson.is_opinion, move


def test_a_meld_may_be_laid_a_card_at_a_time():
    lesson = courses()["variants"].lessons[2]
    game, step = opened(lesson), lesson.steps[1]
    game.play(1, read_move("draw"))
    verdicts = []
    for move in (read_move("meld JH on 6H"), None):
        before = game.state
        game.play(1, move or step.answer(before))
        verdicts.append(step.verdict(before, read_move("meld QH"), game.state))
    assert verdicts == ["on-the-way", "done"]
