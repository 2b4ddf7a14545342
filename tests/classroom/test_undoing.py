"""What a teacher does by mistake can be taken back, and never makes a student late."""

import pytest

from tests.classroom.school import RIGHT, answer_all, confirm, press

DUE, SOONER, LATER, LATEST = (f"2026-01-{day}T12:00" for day in ("07", "08", "10", "20"))


@pytest.fixture
def exam(school):
    return school.assign("exam", DUE)


@pytest.fixture
def grant(school, exam):
    return lambda action, **fields: press(school.work_of(exam, "Ann"), action, **fields)


@pytest.mark.parametrize("way", ["withdraw", "remove", "retake"])
def test_an_exam_that_the_teacher_closed_carries_on_when_that_is_undone(
    school, teacher, exam, ann, grant, way
):
    second = answer_all(ann.get(exam).submit(), "2")
    pages = {"withdraw": teacher.get(exam), "remove": school.roster}
    confirm(press(pages[way], way) if way in pages else grant(way))
    assert "closed" in second.answer("high-pair").text and ann.answers() == []
    if way == "withdraw":
        press(teacher.get(exam), "reinstate")
    elif way == "remove":
        ann.get(f"/join?code={school.code}").submit()
    else:
        grant("take-back-retake")
    answer_all(second, *RIGHT[1:])
    assert school.standing(exam, "Ann") == ["Finished", "✓ 100%", "3/3", "1"]


@pytest.mark.parametrize("mode", ["exam", "practice"])
def test_assigning_again_gives_back_the_time_that_was_left(school, teacher, ann, clock, mode):
    assignment = school.assign(mode, DUE)
    school.enrol("Bob")
    second = answer_all(ann.get(assignment).submit(), "2")
    asking = press(teacher.get(assignment), "withdraw")
    if mode == "exam":
        confirm(asking)
    clock.advance(days=10)
    assert (
        "ate" not in school.standing(assignment, "Ann")[0] + school.standing(assignment, "Bob")[0]
    )
    assert "Due 17 Jan 2026, 12:00" in press(teacher.get(assignment), "reinstate").text
    answer_all(second, *RIGHT[1:])
    assert school.standing(assignment, "Ann")[:2] == ["Finished", "✓ 100%"]


@pytest.mark.parametrize("way", ["remove", "deadline"])
def test_nobody_is_late_by_the_teachers_doing(school, teacher, exam, ann, clock, way):
    answer_all(ann.get(exam).submit(), "2")
    page = school.roster if way == "remove" else teacher.get(exam)
    confirm(press(page, way, due="2026-01-05T12:01"))
    clock.advance(days=5)
    if way == "remove":
        ann.get(f"/join?code={school.code}").submit()
    assert school.standing(exam, "Ann")[:2] == ["Closed unfinished", "✕ 33%"]


def test_an_extension_can_be_shortened_or_taken_back_until_it_is_begun(exam, ann, grant, clock):
    second = answer_all(ann.get(exam).submit(), "2")
    grant("extend", due=LATEST)
    assert "less time" in (asking := grant("extend", due=LATER)).text
    assert "Due 10 Jan" in confirm(asking).text
    assert "Due 7 Jan" in confirm(grant("take-back-extension")).text
    assert grant("extend", due="2026-01-06T12:00").status == 400

    stale = grant("extend", due=LATER)
    clock.advance(days=2, hours=1)
    second.answer("high-pair")
    for refused in (press(stale, "take-back-extension"), grant("extend", due=SOONER)):
        assert refused.status == 409 and "already worked in the extra time" in refused.text
    grant("extend", due=LATEST)
    assert "Due 10 Jan" in confirm(grant("take-back-extension")).text


def test_a_retake_can_be_taken_back_with_its_deadline_until_it_is_begun(exam, ann, grant, clock):
    answer_all(ann.get(exam).submit(), "2")
    clock.advance(days=3)
    grant("retake", due=LATER)
    assert "Due 7 Jan" in grant("take-back-retake").text
    assert ann.get(exam).submit().status == 400

    stale = grant("retake", due=LATER)
    ann.get(exam).submit()
    assert "so it stands" in press(stale, "take-back-retake").text


def test_a_retakes_form_sent_again_later_grants_no_other(school, exam, ann):
    answer_all(ann.get(exam).submit(), *RIGHT)
    form = school.work_of(exam, "Ann")
    press(form, "retake")
    answer_all(ann.get(exam).submit(), *RIGHT)
    assert press(form, "retake").status == 409 and ann.get(exam).submit().status == 400


@pytest.mark.parametrize("way", ["withdrawn", "past its deadline"])
def test_a_retake_that_cannot_be_begun_is_not_called_granted(
    school, teacher, exam, ann, grant, clock, way
):
    answer_all(ann.get(exam).submit(), *RIGHT)
    grant("retake")
    press(teacher.get(exam), "withdraw") if way == "withdrawn" else clock.advance(days=3)
    assert "etake granted" not in teacher.get(exam).text + school.work_of(exam, "Ann").text
