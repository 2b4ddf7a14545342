"""Classes and results in someone's export. Its names and shapes are public."""

from datetime import date, datetime

from trainer.classroom.assignments import Assignment, Attempt
from trainer.classroom.homework import Homework
from trainer.classroom.standing import Standing
from trainer.lessons.lesson import score_in_tenths
from trainer.services.context import Context
from trainer.services.teaching import gradebook, standings
from trainer.services.visitors import Visitor
from trainer.store import assignments, classes, homework
from trainer.store.classes import Class, Student
from trainer.store.database import instant

Fields = dict[str, object]


def my_classes(ctx: Context, me: Visitor) -> list[Fields]:
    """A teacher's have their gradebooks, but no student's answers."""
    taught, attended = classes.taught_by(ctx.db, me.id), classes.attended_by(ctx.db, me.id)

    def as_teacher(group: Class) -> Fields:
        about = _class(ctx, group, "teacher", assignments.of_class(ctx.db, group.id))
        return about | {"gradebook": _gradebook(ctx, group)}

    def as_student(group: Class) -> Fields:
        work = standings.mine(ctx, me, assignments.of_class(ctx.db, group.id))
        return _class(ctx, group, "student", [e.assignment for e in work if not e.is_waiting])

    return [*map(as_teacher, taught), *map(as_student, attended)]


def my_results(ctx: Context, me: Visitor) -> list[Fields]:
    """An exam has no score here until its verdicts are out."""
    return [
        {"title": own.title, "exam": own.is_exam, "run": own.attempt.run_id}
        | _result(own.attempt, is_shown=not own.attempt.held)
        for own in reversed(standings.my_attempts(ctx, me))
        if not own.is_open
    ]


def _class(ctx: Context, group: Class, role: str, assigned: list[Assignment]) -> Fields:
    reviews = list(map(_homework, homework.of_class(ctx.db, group.id)))
    about: Fields = {"name": group.name, "role": role, "assignments": [*map(_assignment, assigned)]}
    return about | ({"homework": reviews} if reviews else {})


def _assignment(each: Assignment) -> Fields:
    times = {"opens_at": _at(each.opens_at), "due_at": _at(each.due_at), "minutes": each.minutes}
    return {"id": each.id, "title": each.title, "exam": each.is_exam, **times}


def _homework(each: Homework) -> Fields:
    return {
        "id": each.id,
        "days_a_week": each.days_a_week,
        "drills": each.drills,
        "first_day": _on(each.first_day),
        "last_day": _on(each.last_day),
    }


def _gradebook(ctx: Context, group: Class) -> list[Fields]:
    roll = gradebook.roll(ctx, group)
    assigned = assignments.ever_of_class(ctx.db, group.id)
    books = [gradebook.of_students(ctx, each, roll) for each in assigned]
    reviews = homework.of_class(ctx.db, group.id)
    days = {each.id: homework.days_by_learner(ctx.db, each.id) for each in reviews}

    def row(student: Student) -> Fields:
        return {
            "name": student.name,
            "left": student.has_left,
            "left_on": _on(student.left_on),
            "assignments": [_standing(book[student.id]) for book in books if student.id in book],
            "homework_days": {id: list(map(_on, done[student.id])) for id, done in days.items()},
        }

    return list(map(row, roll))


def _standing(standing: Standing) -> Fields:
    return _assignment(standing.assignment) | {
        "due_at": _at(standing.due_at),
        "minutes": standing.minutes,
        "withdrawn": standing.assignment.withdrawn,
        "status": standing.status,
        "late": standing.is_late,
        "attempts": len(standing.attempts),
        "results": [
            _result(each) | {"late": standing.was_late(each), "counts": each == standing.scored}
            for each in standing.results
        ],
    }


def _result(attempt: Attempt, *, is_shown: bool = True) -> Fields:
    score = score_in_tenths(attempt.marks, attempt.length, attempt.pass_mark)
    marked: Fields = {"marks": attempt.marks, "score": score, "passed": attempt.passed}
    return (marked if is_shown else dict.fromkeys(marked)) | {
        "questions": attempt.length,
        "pass_mark": attempt.pass_mark,
        "started_at": _at(attempt.started_at),
        "finished_at": _at(attempt.finished_at),
    }


def _at(moment: datetime | None) -> str | None:
    return instant(moment) if moment else None


def _on(day: date | None) -> str | None:
    return str(day) if day else None
