import re

import pytest

from tests.classroom.school import RIGHT, answer_all, confirm, press, to_question
from tests.tools.support import PASSWORD, sql

DUE, LATER = "2026-01-06T12:00", "2026-01-09T12:00"


@pytest.fixture
def exam(school):
    return school.assign("exam", DUE)


@pytest.fixture
def second_question(exam, ann):
    """Ann has answered the first question wrongly."""
    return answer_all(ann.get(exam).submit(), "3")


def test_no_verdict_shows_anywhere_until_the_exam_has_closed(school, clock, exam, ann):
    def pages():
        addresses = ("/progress", "/progress/mistakes", "/progress/export.csv", "/review/examples")
        # A CSRF token holds the second in which it was made.
        return [re.sub('csrf_token" value="[^"]*', "", ann.get(each).html) for each in addresses]

    first = to_question(ann.get(exam).submit())
    untouched = pages()
    second = first.answer(3)
    assert pages() == untouched and ann.answers() == []
    for again in (second, first.answer(2), ann.get(first.url), ann.get(first.url[:-2])):
        assert again.result is None and "Which tier" in again.text
    assert [ann.get(f"/answers/1/{way}").status for way in ("retry", "twin")] == [404, 404]
    assert school.standing(exam, "Ann") == ["Under way 1 of 3 answered", "", "", "1"]
    assert "Seat 3" not in school.teacher.get(exam).text + school.work_of(exam, "Ann").text

    assert "Handed in" in answer_all(second, *RIGHT[1:]).text
    assert pages() == untouched and ann.answers() == [] and ann.get(first.url).result is None
    assert "%" not in ann.get("/").text + ann.get(exam).text.replace("70%", "")
    assert ann.export()["results"][0]["marks"] is None
    assert school.standing(exam, "Ann") == ["Finished", "✕ 67%", "2/3", "1"]

    clock.advance(days=1)
    assert [answer["result"] for answer in ann.answers()] == ["wrong", "right", "right"]
    assert ann.get(first.url).result == "wrong" and pages()[1] != untouched[1]


def test_the_teacher_is_told_that_an_exam_is_open_book(teacher, exam):
    assert "open-book" in teacher.get(exam).text


def test_there_is_one_attempt_until_a_retake_is_granted(app, school, exam, ann):
    start = ann.get(exam)
    assert start.submit().url == start.submit().url
    answer_all(start.submit(), *RIGHT)
    assert start.submit().status == 400

    form = school.work_of(exam, "Ann")
    press(form, "retake"), press(form, "retake")
    assert "Retake granted" in ann.get("/").text
    answer_all(start.submit(), "3", *RIGHT[1:])
    assert school.standing(exam, "Ann") == ["Finished", "✓ 100%", "3/3", "2"]
    assert start.submit().status == 400


def test_the_deadline_closes_an_exam_and_shows_its_verdicts(
    school, clock, exam, ann, second_question
):
    absent = school.enrol("Bob")
    clock.advance(days=1)
    assert school.standing(exam, "Ann") == ["Late, closed unfinished", "✕ 0%", "0/3", "1"]
    assert "closed with 1 of 3" in second_question.answer("high-pair").text
    assert [answer["result"] for answer in ann.answers()] == ["wrong"]
    assert absent.get(exam).submit().status == 400


def test_an_extension_keeps_the_exam_open_and_its_verdicts_hidden(
    school, clock, exam, ann, second_question
):
    assert press(school.work_of(exam, "Ann"), "extend", due="2026-01-05T18:00").status == 400
    clock.advance(days=2)
    press(school.work_of(exam, "Ann"), "extend", due=LATER)
    assert ann.answers() == []
    assert "You scored 2 out of 3" in answer_all(second_question, *RIGHT[1:]).text


def test_an_exam_whose_verdicts_were_seen_starts_again(school, clock, exam, ann, second_question):
    clock.advance(days=2)
    assert len(ann.answers()) == 1
    assert "needs a new one" in press(school.work_of(exam, "Ann"), "retake").text
    asking = press(school.work_of(exam, "Ann"), "extend", due=LATER)
    assert "starts again" in asking.text and "Retake granted" in confirm(asking).text
    assert "closed" in second_question.answer("high-pair").text
    assert "You scored 3 out of 3" in answer_all(ann.get(exam).submit(), *RIGHT).text


def test_leaving_shows_no_verdict_and_uses_up_the_attempt(school, exam, ann, second_question):
    press(ann.get(school.room), "leave")
    assert ann.answers() == []
    ann.get(f"/join?code={school.code}").submit()
    assert ann.get(exam).submit().status == 400


@pytest.mark.parametrize("ending", ["withdraw", "delete", "remove", "teacher"])
def test_students_keep_their_answers_whatever_the_teacher_deletes(
    app, school, exam, ann, second_question, ending
):
    if ending == "teacher":
        asking = school.teacher.get("/account/delete")
        assert "closes the exam of Ann" in asking.text
        asking.submit(current=PASSWORD)
        assert sql(app, "SELECT count(*) FROM lessons") == [(0,)]
    else:
        pages = {"withdraw": exam, "delete": school.room, "remove": f"{school.room}/students"}
        asking = press(school.teacher.get(pages[ending]), ending)
        assert "closes the exam of Ann" in asking.text and ann.answers() == []
        confirm(asking)
        if ending != "delete":
            assert ann.answers() == [] and "Handed in" in ann.get("/classes").text
            press(school.teacher.get(exam), "release")
    assert [answer["answer"] for answer in ann.answers()] == ["3"]
    assert ann.get(exam).status == 404
    assert "You scored 0 out of 3" in ann.get("/classes").follow("Week three").text
    assert ann.get(second_question.url).follow("Back to the lesson").status == 200


def test_an_assigned_lesson_is_not_deleted_from_under_its_class(school, teacher, exam):
    assert (
        "assigned to Dealers. Withdraw it there" in press(teacher.get(school.lesson), "delete").text
    )
    press(teacher.get(exam), "withdraw")
    press(teacher.get(school.lesson), "delete")
    assert teacher.get(school.lesson).status == 404


@pytest.mark.parametrize("due", [LATER, ""])
def test_moving_a_passed_deadline_extends_it_for_all_who_were_cut_off(
    school, clock, exam, ann, second_question, due
):
    bob, cy = school.enrol("Bob"), school.enrol("Cy")
    unseen = answer_all(bob.get(exam).submit(), "3")
    answer_all(cy.get(exam).submit(), *RIGHT)
    clock.advance(days=2)
    assert len(ann.answers()) == 1
    asking = press(school.teacher.get(exam), "deadline", due=due)
    assert "first question for Ann, who" in asking.text
    assert "open again" in confirm(asking).html
    answer_all(ann.get(exam).submit(), *RIGHT), answer_all(unseen, *RIGHT[1:])
    assert [school.standing(exam, name)[2:] for name in ("Ann", "Bob")] == [
        ["3/3", "2"],
        ["2/3", "1"],
    ]
    assert [each.get(exam).submit(action="start").status for each in (ann, bob, cy)] == [400] * 3


def test_moving_a_deadline_that_has_not_passed_grants_nothing(school, exam, ann, second_question):
    press(ann.get(school.room), "leave")
    ann.get(f"/join?code={school.code}").submit()
    assert "open again" not in press(school.teacher.get(exam), "deadline", due=LATER).html
    assert ann.get(exam).submit().status == 400
