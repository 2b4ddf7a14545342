"""Exams that an earlier release stored carry on, and what their students have seen stays shown."""

import sqlite3
from contextlib import closing

import pytest

from tests.classroom.school import RIGHT, answer_all, confirm, press, rows
from tests.tools.record_format import FOLDER, load, visitor_as
from tests.tools.support import sql
from trainer.web import create_app
from trainer.web.site import site_of

SHOWN = "UPDATE runs SET held = 0 WHERE held;"
EXAM = "assignment_id IN (SELECT id FROM assignments WHERE is_exam)"
FINISHED = f"UPDATE attempts SET finished_at = started_at WHERE {EXAM};"


@pytest.fixture(params=["003", "013"])
def upgraded(request, tmp_path, clock):
    """Each has an open exam, of which a student has answered one question wrongly."""
    stores = []

    def upgrade(script):
        dump = FOLDER / f"{request.param}.sql"
        with closing(sqlite3.connect(load(dump, tmp_path / "stud-trainer.db"))) as db:
            db.executescript(script)
        app = create_app(tmp_path, clock=clock)
        stores.append(site_of(app).store)
        [(exam, run, student)] = sql(
            app, f"SELECT assignment_id, run_id, student_id FROM results WHERE {EXAM}"
        )
        [(teacher,)] = sql(app, "SELECT teacher_id FROM classes")
        return visitor_as(app, teacher), visitor_as(app, student), f"/assignments/{exam}", run

    yield upgrade
    stores[0].close()


def row_of(teacher, exam):
    return next(row for row in rows(teacher.get(exam), "#standings") if "Ученик" in row[0])


def test_an_exam_under_way_carries_on(upgraded):
    teacher, student, exam, _ = upgraded("")
    assert "Handed in" in answer_all(student.get(exam).submit(), *RIGHT[1:]).text
    assert row_of(teacher, exam)[1:5] == ["Finished", "✕ 67%", "2/3", "1"]


def test_verdicts_that_were_seen_stay_shown_although_the_exam_is_open(upgraded):
    teacher, student, exam, run = upgraded(SHOWN + FINISHED)
    assert student.get(f"/runs/{run}/1").result == "wrong" and "✕ 0%" in student.get(exam).text
    press(teacher.get(exam), "deadline", due="")
    assert student.get(f"/runs/{run}/1").result == "wrong"
    assert student.get(exam).submit().status == 400


def test_someone_who_had_left_is_in_the_gradebook_again(upgraded):
    teacher, _, exam, _ = upgraded(SHOWN + "DELETE FROM members;")
    assert row_of(teacher, exam)[:3] == ["Ученик Left the class", "Closed unfinished", "✕ 0%"]


@pytest.mark.parametrize("upgraded", ["013"], indirect=True)
def test_one_that_was_withdrawn_and_seen_starts_again_when_it_is_assigned_again(upgraded):
    teacher, student, exam, _ = upgraded(SHOWN + "UPDATE assignments SET withdrawn = is_exam;")
    confirm(press(teacher.get(exam), "reinstate"))
    answer_all(student.get(exam).submit(), *RIGHT)
    assert row_of(teacher, exam)[1:5] == ["Finished", "✓ 100%", "3/3", "2"]
