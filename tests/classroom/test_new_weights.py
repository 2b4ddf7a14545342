"""An attempt is graded by the coach's values that it began with."""

from contextlib import contextmanager
from random import Random

import pytest

from tests.classroom.school import import_lesson, press, to_question
from tests.drills.test_later_street import BEATEN
from tests.tools.support import Visitor, right_values
from trainer.coach import strategy
from trainer.coach.spots import Choice
from trainer.coach.values import Values
from trainer.drills.catalog import later_street, third_street
from trainer.drills.registry import drill_named
from trainer.drills.shared.decisions import decision, explanation, reading
from trainer.drills.twins import find_twin
from trainer.lessons.lesson import Item, Lesson

TRASH = "(Js 3d) 8h / 5s / 2c / Ah completes / Kd raises / 7c folded"
LESSON = f"drill,table,count,game\nbring-in,Kd / 7c\nthird-street,{TRASH}\nthird-street,,1,stud"


def forget_values():
    for remembering in (
        decision.decision_at,
        reading.reading_of,
        explanation._values_of,
        third_street._dealt,
    ):
        remembering.cache_clear()


@contextmanager
def weights_that_always_raise():
    real = strategy.third_street_values

    def values(*args):
        worth, errors = real(*args)
        worth[:, 2] += 50
        return worth, errors

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(strategy, "third_street_values", values)
        forget_values()
        yield
    forget_values()


def finish_under_new_weights(page):
    """Answers each decision as the old weights would. Returns the answers, and the summary."""
    given = []
    while True:
        with weights_that_always_raise():
            page = to_question(page.visitor.get(page.url))
        if not page.has("form[data-drill]"):
            return given, page
        given += right_values(page.question)
        with weights_that_always_raise():
            assert right_values(page.question) == ["raise"]
            page = page.answer(given[-1])
            assert not page.soup.select("[data-revised]")
            assert page.result in ("right", None)


@pytest.mark.parametrize("way", ["exam", "shared", "shared with a guest"])
def test_exact_and_fresh_decisions_keep_their_values(app, school, teacher, way):
    editor, student = import_lesson(teacher, LESSON), school.enrol("Ann")
    if way.startswith("shared"):
        link = press(editor, "share").soup.select_one("#link")["value"]
        student = Visitor(app) if "guest" in way else student
        first = press(student.get(link), "start")
    else:
        first = student.get(school.assign_released_exam()).submit()
    given, summary = finish_under_new_weights(first.answer(2))
    assert given[0] == "fold" and "You scored 3 out of 3" in summary.text
    assert [answer["cost"] for answer in student.answers()] == [None, 0, 0]


def test_an_assigned_attempt_is_fixed_before_its_first_answer_and_the_next_is_not(school, teacher):
    import_lesson(teacher, f"drill,table\nthird-street,{TRASH}")
    assignment, student = school.assign(), school.enrol("Ann")
    question = student.get(assignment).submit()
    with weights_that_always_raise():
        feedback = question.answer("raise")
        assert feedback.result == "wrong" and "The best play is to fold" in feedback.text
        assert student.get(assignment).submit().answer("raise").result == "right"


def test_a_chapter_keeps_its_values(me):
    begun = to_question(me.get("/course/opening-the-pot")).answer_right()
    given, summary = finish_under_new_weights(begun)
    assert "fold" in given and f"You scored {len(given) + 1} out of" in summary.text


def test_a_twin_is_not_graded_by_the_values_of_the_table_before_it():
    item = Item("third-street", "(Ks 3d) Qh / 5s / 2c / Jh completes / 7c folded", 1)
    question, drill = item.question(Lesson(), Random(0)), drill_named(item.drill)
    twin = find_twin(question, Random(0)).question
    assert drill.answer(twin) == drill.answer(drill.pose(twin.table)) != drill.answer(question)


def test_a_later_street_keeps_its_values_too(school, teacher, monkeypatch):
    import_lesson(teacher, f"drill,table,answer\nlater-street,{BEATEN},fold")
    question = school.enrol("Ann").get(school.assign()).submit()
    calls = Values(dict(zip(Choice, (0, 5, 0), strict=True)), dict.fromkeys(Choice, 0), {})
    monkeypatch.setattr(later_street, "values_of", lambda spot: calls)
    assert right_values(question.question) == ["call"]
    assert question.answer("fold").result == "right"
