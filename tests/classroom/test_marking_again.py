"""A corrected key or pass mark can be applied to attempts, seen first, and undone."""

import pytest

from tests.classroom.school import RIGHT, answer_all, import_lesson, press, rows
from tests.web.reviewing import assert_rebuilding_changes_nothing
from trainer.classroom.corrections import corrected
from trainer.lessons.lesson import Item, Lesson
from trainer.web.site import site_of


def scores(school):
    return [(line["Week three: marks"], line["Week three: passed"]) for line in school.download()]


def test_a_wrong_key_is_corrected_for_everyone_and_that_is_undone(app, school, teacher):
    exam = school.assign_released_exam()
    ann, bob, cy = map(school.enrol, ("Ann", "Bob", "Cy"))
    summary = answer_all(ann.get(exam).submit(), *RIGHT[:2], "2")
    answer_all(bob.get(exam).submit(), *RIGHT)
    third = answer_all(cy.get(exam).submit(), *RIGHT[:2])
    before = ann.answers()

    editor = press(teacher.get(f"{school.lesson}/items/4"), "save", answer="2")
    preview = editor.follow("Mark them again")
    assert rows(preview, "#mark") == [
        ["Ann Attempt 1", "✕ 67%", "✓ 100%"],
        ["Bob Attempt 1", "✓ 100%", "✕ 67%"],
    ]
    assert scores(school)[:2] == [("2", "No"), ("3", "Yes")]
    preview.submit("#mark")
    done = preview.submit("#mark")  # sent twice
    answer_all(cy.get(third.url), "2")
    assert scores(school) == [("3", "Yes"), ("2", "No"), ("3", "Yes")]
    assert "Passed with 100%" in ann.get(summary.url).text
    assert "The author's answer: Call" in ann.get(f"{summary.url}/3").text
    assert not teacher.get(exam).soup.select("[data-marking-due]")
    assert_rebuilding_changes_nothing(site_of(app).store)

    assert done.submit("#undo").soup.select("[data-marking-due]")
    assert scores(school) == [("2", "No"), ("3", "Yes"), ("2", "No")] and ann.answers() == before
    assert_rebuilding_changes_nothing(site_of(app).store)


def test_a_pass_at_50_does_not_stand_beside_a_fail_at_67(school, teacher):
    lesson = teacher.get(school.lesson)
    lesson.submit("#settings", pass_mark=30)
    exam = school.assign("exam")
    answer_all(school.enrol("Ann").get(exam).submit(), "2", "none", "2")
    lesson.submit("#settings", pass_mark=70)
    answer_all(school.enrol("Bob").get(exam).submit(), "3", *RIGHT[1:])
    stale = teacher.get(exam).follow("Mark them again")
    lesson.submit("#settings", pass_mark=60)
    again = stale.submit("#mark")
    assert again.status == 409 and scores(school) == [("1", "Yes"), ("2", "No")]
    again.submit("#mark")
    assert scores(school) == [("1", "No"), ("2", "Yes")]


def test_the_coachs_key_gives_way_to_the_teachers_own_and_comes_back(school, teacher):
    editor = import_lesson(teacher, "drill,table\nthird-street,(As Ah) Ad / 2c / 7h completes")
    practice, ann = school.assign(), school.enrol("Ann")
    answer_all(ann.get(practice).submit(), "fold")
    [before] = ann.answers()
    teacher.get(f"{editor.url}/items/1").submit("#item", action="save", own_answer="fold")
    done = teacher.get(f"{practice}/marks").submit("#mark")
    [after] = ann.answers()
    assert (before["result"], after["result"], after["cost"]) == ("wrong", "right", None)
    done.submit("#undo")
    assert ann.answers() == [before]


@pytest.mark.parametrize(
    ("edit", "key"),
    [
        ({"answer": "Call"}, ("Call", "")),
        ({"half_marks": "Call"}, ("Fold", "Call")),
        ({"choices": "Raise|Call|Fold"}, ("Fold", "")),
        ({"choices": "Raise|Call|Fold", "answer": "Raise"}, ("Raise", "")),
        ({"choices": "Fold|Just call|Raise", "answer": "Just call"}, ("Call", "")),
        ({"choices": "Fold|Call|Raise|Check", "answer": "Check"}, ("Fold", "")),
        ({"note": "And later?", "answer": "Call"}, ("Fold", "")),
        ({"table": "Kd / 7c", "answer": "Call"}, ("Fold", "")),
    ],
)
def test_a_correction_keeps_the_question_as_it_was_asked(edit, key):
    asked = Item("opinion", count=1, answer="Fold", choices="Fold|Call|Raise", note="Now?")
    present = Lesson(items=(Item(note="A new note"), asked._replace(**edit)))
    [item] = corrected(Lesson(items=(asked,)), present).items
    assert item == asked._replace(answer=key[0], half_marks=key[1])
