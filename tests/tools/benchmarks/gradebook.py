"""The largest class that the site allows: its page and its download."""

import csv
import io
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tests.tools.benchmarks.report import Row, best_times, report, time_row
from tests.tools.support import Visitor, transaction
from trainer.classroom.assignments import AssignedAttempt, Assignment
from trainer.classroom.homework import Homework
from trainer.classroom.life import State
from trainer.drills.registry import all_drills
from trainer.lessons.lesson import Item, Lesson
from trainer.services.runs.kinds.attempts import AttemptPlan, AttemptSource, Origin
from trainer.services.teaching.assigning import MAX_ASSIGNMENTS
from trainer.services.teaching.classes import MAX_STUDENTS
from trainer.services.teaching.standings import ASSIGNMENTS_A_PAGE
from trainer.store import assignments, attempts, classes, homework, learners, lessons, results, runs
from trainer.study.log import Run
from trainer.web import create_app
from trainer.web.site import site_of

QUESTIONS, HOMEWORK_WEEKS = 10, 30
_ANSWER = (
    "INSERT INTO answers (learner_id, run_id, position, drill, skill, game, rules, cards, detail,"
    " response, expected, verdict, role, milliseconds, answered_at, study_day)"
    " VALUES (?, ?, ?, ?, ?, 'stud', 'standard', 'Kd / 7c', '', '1', '1', ?, 'practice', 0, ?, ?)"
)


def add_class(db, name, teacher, students, count, rng):
    """Everyone has finished every assignment, and done the review on three days in seven."""
    now, drills = datetime.now(UTC), all_drills()
    classes.add(db, name, teacher, name, name)
    first_day = now.date() - timedelta(weeks=HOMEWORK_WEEKS)
    homework.add(db, Homework(name, name, 3, ("low",), first_day))
    for student in students:
        classes.enrol(db, name, student, first_day)
        for day in rng.sample(range(7 * HOMEWORK_WEEKS), 3 * HOMEWORK_WEEKS):
            homework.note_day(db, name, student, first_day + timedelta(days=day))
    for number in range(count):
        id, drill = f"{name}-{number}".ljust(24, "x"), drills[number % len(drills)]
        lesson = Lesson(f"Lesson {number}", items=(Item(drill.id, count=QUESTIONS),))
        lessons.add(db, id, teacher, lesson, now)
        assignments.add(db, Assignment(id, name, id, lesson.title, QUESTIONS, assigned_at=now))
        plan = AttemptPlan(source=AttemptSource(Origin.ASSIGNED, id), lesson=lesson)
        for student in students:
            run = Run(f"{rng.getrandbits(96):024x}", student, "lesson", plan, now.date())
            runs.begin(db, run)
            attempts.begin(db, run.id, str(plan.source), id, lesson, now)
            attempts.finish(db, run.id, now)
            verdicts = rng.choices(["right", "wrong"], [4, 1], k=QUESTIONS)
            totals = [QUESTIONS, verdicts.count("right"), run.id]
            db.execute("UPDATE runs SET answered = ?, marks = ? WHERE id = ?", totals)
            made = (
                run.id,
                student,
                str(plan.source),
                QUESTIONS,
                70,
                *totals[:2],
                False,
                now,
                now,
                now,
            )
            results.add(db, id, AssignedAttempt(*made, State.FINISHED, is_result=True))
            when = now.isoformat(), now.date().isoformat()
            answers = [
                (student, run.id, at, drill.id, rng.choice(drill.skills).id, verdict, *when)
                for at, verdict in enumerate(verdicts, start=1)
            ]
            db.conn.executemany(_ANSWER, answers)


def build(app):
    """Returns the teacher of two classes of the same students: a full one, and a page's worth."""
    teacher, rng = Visitor(app), Random(0)
    teacher.sign_up("Coach")
    with transaction(site_of(app).store) as db:
        students = [f"{rng.getrandbits(96):024x}" for _ in range(MAX_STUDENTS)]
        for number, student in enumerate(students):
            learners.add_account(db, student, f"Student {number}", "", datetime.now(UTC))
        teacher_id = learners.by_name(db, "Coach").id
        add_class(db, "full", teacher_id, students, MAX_ASSIGNMENTS, rng)
        add_class(db, "short", teacher_id, students, ASSIGNMENTS_A_PAGE, rng)
    return teacher.client


def rows(client):
    page, download = client.get("/classes/full").data, client.get("/classes/full/gradebook.csv")
    header, *students = csv.reader(io.StringIO(download.text))
    assert len(students) == MAX_STUDENTS and len(header) > 7 * MAX_ASSIGNMENTS
    assert page.count(b"Student 199<") >= 2  # in the gradebook and in the heat maps
    addresses = [
        f"/classes/{name}{end}" for end in ("", "/gradebook.csv") for name in ("full", "short")
    ]
    times = best_times(*(lambda each=each: client.get(each) for each in addresses))
    full = f"{MAX_STUDENTS} students by {MAX_ASSIGNMENTS} assignments"
    yield time_row(f"Class page, {full} / by {ASSIGNMENTS_A_PAGE}", *times[:2], 1.3)
    yield Row("Its weight, uncompressed", f"{len(page) / 1000:.0f} KB", "", "", "", None)
    yield time_row(f"Its CSV / by {ASSIGNMENTS_A_PAGE}", *times[2:], 12)
    yield Row("Its CSV's weight", f"{len(download.data) / 1000:.0f} KB", "", "", "", None)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        app = create_app(Path(scratch))
        with closing(site_of(app).store):
            report("The largest class", list(rows(build(app))), ["The least CPU time of five."])
