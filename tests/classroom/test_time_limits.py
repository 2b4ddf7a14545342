"""An exam's time limit, and more time for one student. The clock starts at 12:00."""

import pytest

from tests.classroom.school import RIGHT, answer_all, confirm, press, to_question


@pytest.fixture
def exam(school):
    form = school.teacher.get(school.room)
    return form.submit("#assign", mode="exam", minutes=30, due="2026-01-05T14:00").url


def time_left(student, exam):
    return to_question(student.get(exam).submit()).soup.select_one("[data-seconds-left]").text


def give(school, exam, minutes):
    action = "more-time" if minutes else "take-back-time"
    return press(school.work_of(exam, "Ann"), action, minutes=minutes)


def test_the_server_cuts_an_exam_off_at_its_limit_and_that_is_not_late(school, ann, exam, clock):
    clock.advance(minutes=10)
    assert "Time limit: 30 minutes" in ann.get(exam).text
    question = to_question(ann.get(exam).submit())
    clock.advance(minutes=29, seconds=59)
    question = question.answer("2")
    assert time_left(ann, exam) == "0:00:01"
    assert question.soup.select_one("main time")["datetime"] == "2026-01-05T12:40:00+00:00"
    clock.advance(seconds=1)
    assert "closed with 1 of 3" in question.answer("high-pair").text
    assert ann.export()["results"][0]["marks"] is None  # others may still sit it
    clock.advance(hours=2)
    assert school.standing(exam, "Ann") == ["Closed unfinished", "✕ 33%", "1/3", "1"]
    assert ann.export()["results"][0]["marks"] == 1


def test_a_deadline_that_comes_first_ends_it_but_moves_with_extra_time(school, ann, exam, clock):
    ben = school.enrol("Ben")
    give(school, exam, 15)
    clock.advance(hours=1, minutes=50)
    assert [time_left(each, exam) for each in (ann, ben)] == ["0:25:00", "0:10:00"]
    clock.advance(minutes=15)
    assert ben.export()["results"][0]["marks"] is None  # Ann is still sitting it
    press(school.teacher.get(exam), "withdraw").submit("#confirm")
    clock.advance(hours=3)
    press(school.teacher.get(exam), "reinstate")
    assert time_left(ann, exam) == "0:10:00"
    answer_all(ann.get(exam).submit(), *RIGHT)
    assert ben.export()["results"][0]["marks"] == 0


def test_time_given_after_the_limit_runs_from_then_and_can_be_taken_back(school, ann, exam, clock):
    answer_all(ann.get(exam).submit(), "2")
    clock.advance(hours=1)
    for _ in range(2):
        give(school, exam, 15)
    clock.advance(minutes=5)
    assert time_left(ann, exam) == "0:10:00"
    asking = give(school, exam, None)
    assert "closes the exam of Ann at once" in asking.text and time_left(ann, exam) == "0:10:00"
    confirm(asking)
    assert school.standing(exam, "Ann")[:3] == ["Closed unfinished", "✕ 33%", "1/3"]
    clock.advance(minutes=20)
    give(school, exam, 15)
    assert time_left(ann, exam) == "0:10:00"


def test_the_limit_can_be_changed_for_an_exam_under_way(school, teacher, ann, exam, clock):
    ann.get(exam).submit()
    clock.advance(minutes=10)
    asking = press(teacher.get(exam), "limit", minutes=20)
    assert "leaves less time" in asking.text
    confirm(asking)
    assert time_left(ann, exam) == "0:10:00"
    press(teacher.get(exam), "limit", minutes="")
    assert time_left(ann, exam) == "1:50:00"
    assert press(teacher.get(exam), "limit", minutes="601").status == 400


def test_the_clock_stands_while_a_student_is_removed(school, ann, exam, clock):
    ann.get(exam).submit()
    clock.advance(minutes=10)
    confirm(press(school.roster, "remove"))
    clock.advance(minutes=45)
    ann.get(f"/join?code={school.code}").submit()
    clock.advance(minutes=5)
    assert time_left(ann, exam) == "0:15:00"


def test_more_time_after_the_verdicts_is_a_new_attempt_but_a_later_deadline_is_not(
    school, teacher, ann, exam, clock
):
    ann.get(exam).submit()
    clock.advance(hours=3)
    assert ann.export()["results"][0]["marks"] == 0
    assert not press(teacher.get(exam), "deadline", due="2026-01-06T12:00").has("#confirm")
    assert "This exam is over for you" in ann.get(exam).text
    asking = give(school, exam, 10)
    assert "starts again" in asking.text
    confirm(asking)
    assert time_left(ann, exam) == "0:40:00"


def test_time_stays_up_after_a_pause_of_an_odd_length(school, teacher, ann, exam, clock):
    ann.get(exam).submit()
    confirm(press(teacher.get(exam), "withdraw"))
    clock.advance(microseconds=1500)
    press(teacher.get(exam), "reinstate")
    clock.advance(minutes=31)
    press(teacher.get(exam), "deadline", due="")  # which stores the attempt as it stands
    assert school.standing(exam, "Ann")[0] == "Closed unfinished"
