"""The daily review as homework. The clock starts on Monday 5 January 2026."""

import csv
from datetime import date, timedelta

import pytest

from tests.classroom.school import press, rows
from tests.tools.support import PASSWORD, sql
from tests.web.reviewing import choose, finish
from trainer.classroom.homework import DaysDone, Homework

MONDAY = date(2026, 1, 5)


def do(student, address):
    """Every answer is right, which keeps the review short."""
    return finish(press(student.get(address), "start"))[0]


def column(school):
    return dict(rows(school.teacher.get(school.room), "#gradebook"))


def download(school):
    text = school.teacher.client.get(f"{school.room}/gradebook.csv").data.decode("utf-8-sig")
    return list(csv.reader(text.splitlines()))


def record(first, done, today, last=None, days_a_week=3):
    """Days are counted from Monday."""

    def day(number):
        return None if number is None else MONDAY + timedelta(days=number)

    homework = Homework("h", "c", days_a_week, ("low",), day(first), day(last))
    return DaysDone(homework, list(map(day, done)), day(today))


@pytest.mark.parametrize(
    ("student", "weeks_met"),
    [
        (record(0, [0, 1], today=6), (0, 0)),
        (record(0, [0, 1], today=7), (0, 1)),
        (record(0, [0, 1, 6], today=6), (1, 1)),
        (record(0, [5, 6, 7, 8], today=14), (0, 2)),
        (record(4, [6], today=7), (1, 1)),  # set on Friday: three sevenths of three days
        (record(4, [5, 6], today=7, days_a_week=7), (0, 1)),
        (record(6, [], today=7), (0, 1)),
        (record(0, [0, 1, 2, 7], today=70, last=9), (1, 1)),
        (record(0, [7], today=6, days_a_week=1), (1, 1)),  # it is Monday only for the student
        (record(7, [], today=6), (0, 0)),
    ],
)
def test_weeks_are_met_by_their_days(student, weeks_met):
    assert student.weeks_met == weeks_met


def test_days_reach_the_gradebook_and_its_download(school, teacher, clock):
    ann, _ = school.enrol("Ann"), school.enrol("Bob")
    address = school.assign_review(days=2)
    assert "Your teacher sees which days" in ann.get("/").soup.select_one(".lead-task").text
    summary = do(ann, address)
    assert "Today's homework is done." in summary.text and "sees which days" in summary.text
    assert {answer["drill"] for answer in ann.answers()} == {"bring-in"}
    assert column(school) == {"Ann": "This week: 1 of 2", "Bob": "This week: 0 of 2"}

    clock.advance(days=1)
    press(ann.get(address), "start").answer_right()  # begun, but not finished
    clock.advance(days=2)
    do(ann, address)
    clock.advance(days=4)
    assert column(school)["Ann"] == "This week: 0 of 2 Weeks met: 1 of 1"
    assert rows(teacher.get(address), "#days") == [
        ["Ann Weeks met: 1 of 1", "0/2", "✓ 2/2 Mon, Thu"],
        ["Bob Weeks met: 0 of 1", "0/2", "✕ 0/2"],
    ]
    header, *students = download(school)
    assert header[1] == "Daily review from 5 Jan 2026: days" and len(header) == 5
    assert students == [["Ann", "2", "1", "1", "2026-01-05 2026-01-08"], ["Bob", "0", "0", "1", ""]]
    assert list(ann.export()["homework_days"].values()) == [["2026-01-05", "2026-01-08"]]

    clock.advance(weeks=5)
    assert rows(teacher.get(address).follow("Earlier weeks"), "#days")[0][1:] == ["✓ 2/2 Mon, Thu"]


def test_the_teacher_learns_nothing_but_the_day(school, teacher):
    ann, address = school.enrol("Ann"), school.assign_review()

    def seen():
        return [teacher.get(url).text for url in (school.room, address)], download(school)

    before = seen()
    finish(ann.get("/drills/bring-in?count=2"))
    choose(ann, ["low"], size=12)
    assert "still to do today" in finish(ann.get("/review"))[0].text
    assert seen() == before

    do(ann, address)
    after = seen()
    sql(school.app, "UPDATE answers SET verdict = 'wrong'")
    sql(school.app, "UPDATE runs SET marks = 0, answered = 1")
    assert before != after == seen()


def test_the_usual_review_counts_only_while_the_homework_is_set_to_them(school, teacher, clock):
    ann = school.enrol("Ann")
    choose(ann, ["bring-in"], size=12)
    address = school.assign_review()
    press(ann.get(school.room), "leave")
    finish(ann.get("/review"))
    clock.advance(days=6)
    ann.get(f"/join?code={school.code}").submit()
    assert column(school) == {"Ann": "This week: 0 of 3"}
    finish(ann.get("/review"))
    assert rows(teacher.get(address), "#days") == [["Ann", "1/3 Sun"]]


def test_weeks_before_a_student_joined_are_not_held_against_them(school, teacher, clock):
    ann, address = school.enrol("Ann"), school.assign_review()
    do(ann, address)
    press(ann.get(school.room), "leave")
    clock.advance(weeks=1, days=2)
    ann.get(f"/join?code={school.code}").submit()
    late = school.enrol("Late")
    clock.advance(weeks=2)
    assert rows(teacher.get(address), "#days") == [
        ["Ann Weeks met: 0 of 3", "0/3", "✕ 0/3", "✕ 0/3", "✕ 1/3 Mon"],
        ["Late Weeks met: 0 of 1", "0/3", "✕ 0/3", "0/3", "0/3"],
    ]
    assert "Weeks met: 0 of 1" in late.get(address).text


def test_nothing_that_a_teacher_does_discards_a_day(app, school, teacher):
    ann, first = school.enrol("Ann"), school.assign_review()
    do(ann, first)
    [(ann_id,)] = sql(app, "SELECT learner_id FROM members")
    school.roster.submit("#list", action="remove", student=ann_id)
    assert "1 day done" in ann.get("/classes").text and ann.get(first).status == 404
    press(teacher.get(first), "stop")
    ann.get(f"/join?code={school.code}").submit()
    assert rows(teacher.get(school.room).follow("3 days a week"), "#days") == [["Ann", "1/3 Mon"]]
    assert press(ann.get(first), "start").status == 400
    assert not ann.get("/").has("[data-task=homework]")

    # The same review was finished today, so there is nothing left to ask, and the day counts.
    assert "homework is done" in do(ann, school.assign_review(days=1)).text
    header, row = download(school)
    assert len(set(header)) == 9 and row[1::4] == ["1", "1"]

    teacher.get("/account/delete").submit(current=PASSWORD)
    assert sql(app, "SELECT * FROM homework") == []
    assert ann.get("/classes").text.count("1 day done") == 2
    ann.get("/account/delete").submit(current=PASSWORD)
    assert sql(app, "SELECT * FROM homework_days") == []


def test_the_form_is_checked_and_sets_one_review_at_a_time(app, school, teacher):
    room, other_tab = teacher.get(school.room), teacher.get(school.room)
    for days, drills, said in [("8", ["low"], "1 to 7 days"), ("2", ["opinion"], "one drill")]:
        page = room.submit("#assign-review", days=days, drill=drills)
        assert page.status == 400 and said in page.text
        assert page.soup.select_one("details[open] #days")["value"] == days
    first, again = (room.submit("#assign-review", drill=["low"]) for _ in range(2))
    assert first.url == again.url
    assert "Stop that one first" in other_tab.submit("#assign-review", drill=["tier"]).text
    press(first, "stop")
    assert sql(app, "SELECT * FROM homework") == []


def test_homework_that_is_done_is_told_apart_from_ones_own_review(school):
    ann, homework = school.enrol("Ann"), school.assign_review()
    end, _ = finish(press(ann.get(homework), "start"))
    for page in (end, ann.get(homework)):
        assert "Today's homework is done" in page.text and "Today's review" not in page.text
    assert "Your own daily review is separate, and is still to do" in end.text
    assert ann.get("/").has(".lead-task[data-task=review]")
