def test_the_last_lesson_takes_the_question_that_the_one_before_taught(player):
    ann = player("Ann").make_table(lesson={"course": "basics", "number": 8}).connect()
    ann.play("draw", "ask")
    assert [event["kind"] for event in ann.sync().game["events"][-2:]] == ["ask", "yes"]
    ann.do("go-out", **ann.at)
    assert ann.sync().game["lesson"]["closing"]
