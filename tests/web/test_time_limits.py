import pytest

from tests.web.reviewing import schedules

TIMED = "/drills/bring-in?count=3&seconds=5"


def left(page):
    seconds = page.soup.select_one("form[data-drill]").get("data-seconds-left")
    return seconds and int(seconds)


def test_a_late_answer_is_a_miss_that_moves_no_schedule(app, me, clock):
    page = me.get(TIMED)
    clock.advance(seconds=5)
    page = page.answer_right().next()
    assert left(page) == 5
    clock.advance(seconds=4)
    page = me.get(page.url)
    assert left(page) == 1  # a reload does not start it again
    clock.advance(seconds=3)
    late = page.answer_right()
    assert late.result == "wrong" and "Time ran out" in late.text
    skipped = late.next().answer_wrong()
    assert "Time ran out" not in skipped.text
    assert [each["result"] for each in me.answers()] == ["right", "wrong", "wrong"]
    assert schedules(app) == {}
    assert left(skipped.next().follow("Another round")) == 5


@pytest.mark.parametrize("answered", [0, 1])
def test_the_limit_can_be_turned_off_at_any_question(me, clock, answered):
    page = me.get(TIMED)
    if answered:
        page = page.answer_right().next()
    clock.advance(seconds=60)
    untimed = page.submit(".limit-off")
    assert (untimed.question, left(untimed)) == (page.question, None)
    clock.advance(seconds=60)
    feedback = untimed.answer_right()
    assert feedback.result == "right" and left(feedback.next()) is None
    assert me.answers()[-1]["role"] == "practice"


def test_the_limit_can_be_turned_off_once_time_has_run_out(me, clock):
    page = me.get(TIMED)
    clock.advance(seconds=5)
    feedback = page.answer_wrong()
    assert left(feedback.submit(".limit-off")) is None
    assert "Time ran out" in me.get(feedback.url).text


@pytest.mark.parametrize("seconds", ["0", "301", "soon", "2.5"])
def test_a_bad_limit_names_the_range(me, seconds):
    page = me.get(f"/quiz?drill=tier&seconds={seconds}")
    assert page.status == 400 and "from 2 to 300 seconds" in page.text
