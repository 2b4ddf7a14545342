"""An answer keeps the mark that it was given, and says so where the trainer has since changed."""

import pytest

from tests.classroom.school import School, answer_all
from tests.tools.support import Visitor, sql
from trainer.drills.registry import drill_ids


@pytest.mark.parametrize("drill", drill_ids())
def test_an_answer_that_is_marked_the_same_today_gets_no_notice(me, drill):
    right = me.get(f"/drills/{drill}").answer_right()
    for feedback in (right, right.next().answer_wrong()):
        assert feedback.result and not feedback.soup.select("[data-revised]")


def marked_otherwise(app, **stored):
    """An exam in which seat 2 was rightly named as the bring-in, but which was stored so."""
    school = School(app)
    exam, student = school.assign_released_exam(), school.enrol("Ann")
    summary = answer_all(student.get(exam).submit(), "2", "high-pair", "1")
    for column, value in stored.items():
        sql(app, f"UPDATE answers SET {column} = ? WHERE position = 1", value)
    pages = [student.get(url) for url in (f"{summary.url}/1", summary.url, "/progress/mistakes")]
    return [*pages, school.teacher.get(exam), school.work_of(exam, "Ann")]


@pytest.mark.parametrize(
    ("expected", "notice"),
    [
        ("3", "has changed since this was marked: it was “Seat 3” then"),
        ("<b>9", "has changed since this was marked: it was “<b>9” then"),
        ("2", "would mark this answer differently today"),
    ],
)
def test_every_page_that_explains_a_changed_answer_says_so(app, expected, notice):
    feedback, *others = marked_otherwise(app, expected=expected, verdict="wrong")
    assert feedback.result == "wrong"
    assert [page.url for page in (feedback, *others) if notice not in page.text] == []


def test_an_answer_that_was_marked_right_by_an_old_key_stays_right(app):
    me = Visitor(app)
    question = me.get("/drills/bring-in")
    feedback = question.answer_right()
    other = next(seat for seat in "12" if seat != me.answers()[0]["answer"])
    sql(app, "UPDATE answers SET response = ?, expected = ?", other, other)
    again = me.get(feedback.url)
    assert again.result == "right"
    assert f"it was “Seat {other}” then" in again.soup.select_one("[data-revised]").text
