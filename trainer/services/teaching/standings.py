"""Where students stand with their assignments: a student's own work, and the gradebooks."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from trainer.drills.opinion import AUTHORS
from trainer.lessons.assignments import Assignment, Attempt, Standing
from trainer.lessons.lesson import Lesson
from trainer.lessons.reports import HeatMap, QuestionReport, heat_map, question_reports
from trainer.services.context import Context
from trainer.services.errors import found
from trainer.services.runs.attempts import Origin, Source, lesson_of
from trainer.services.teaching.access import student_of, taught_assignment, taught_class
from trainer.services.visitors import Visitor
from trainer.store import answers, assignments, attempts, classes, lessons, runs
from trainer.store.classes import Class, Student
from trainer.store.lessons import Saved
from trainer.study.log import Answered

ASSIGNMENTS_A_PAGE = 10


class ClassBook(NamedTuple):
    group: Class
    students: list[Student]
    standings: dict[Assignment, dict[str, Standing]]  # and then by learner
    skills: HeatMap
    pages: int = 1


class EarlierResult(NamedTuple):
    title: str
    attempt: Attempt


class AssignmentBook(NamedTuple):
    saved: Saved
    students: list[Student]
    standings: dict[str, Standing]
    average: float | None
    skills: HeatMap
    reports: list[QuestionReport]


class StudentWork(NamedTuple):
    student: Student
    standing: Standing
    attempt: Attempt | None
    answers: list[Answered]


def of_students(
    ctx: Context, assignment: Assignment, students: Iterable[Student]
) -> dict[str, Standing]:
    """By learner."""
    made: dict[str, list[Attempt]] = defaultdict(list)
    for attempt in attempts.of_assignment(ctx.db, assignment.id):
        made[attempt.learner_id].append(attempt)
    allowed, now = assignments.allowances(ctx.db, assignment.id), ctx.now()
    return {
        student.id: Standing(assignment, allowed[student.id], made[student.id], now)
        for student in students
    }


def of_student(
    ctx: Context, me: Visitor, assignment_id: str, student_id: str
) -> tuple[Student, Standing]:
    group, assignment = taught_assignment(ctx, me, assignment_id)
    student = student_of(ctx, group, student_id)
    return student, of_students(ctx, assignment, [student])[student.id]


def mine(ctx: Context, me: Visitor, assigned: Iterable[Assignment]) -> list[Standing]:
    made = attempts.of_learner(ctx.db, me.id)
    return [
        Standing(
            assignment,
            assignments.allowances(ctx.db, assignment.id)[me.id],
            [each for each in made if each.source == str(Source(Origin.ASSIGNED, assignment.id))],
            ctx.now(),
        )
        for assignment in assigned
    ]


def my_work(ctx: Context, me: Visitor, groups: Iterable[Class]) -> list[Standing]:
    """What is still to do comes first, soonest due first."""

    def urgency(standing: Standing) -> tuple[bool, bool, object]:
        return not standing.is_to_do, standing.due_at is None, standing.due_at or 0

    assigned = [each for group in groups for each in assignments.of_class(ctx.db, group.id)]
    return sorted(mine(ctx, me, assigned), key=urgency) if assigned else []


def my_earlier_results(ctx: Context, me: Visitor) -> list[EarlierResult]:
    """Their results at whatever is no longer set to them, the latest first."""
    still_set = {
        str(Source(Origin.ASSIGNED, each.id))
        for group in classes.attended_by(ctx.db, me.id)
        for each in assignments.of_class(ctx.db, group.id)
    }
    earlier = [
        (found(runs.by_id(ctx.db, attempt.run_id)), attempt)
        for attempt in reversed(attempts.of_learner(ctx.db, me.id))
        if Source.read(attempt.source).origin is Origin.ASSIGNED and attempt.source not in still_set
    ]
    return [
        EarlierResult(lesson_of(run).title, attempt)
        for run, attempt in earlier
        if attempt.finished_at or (run.plan.get("exam") and not run.held)
    ]


def withdrawn(ctx: Context, me: Visitor, class_id: str) -> list[Assignment]:
    return assignments.withdrawn_from(ctx.db, taught_class(ctx, me, class_id).id)


def assigned_lesson(ctx: Context, assignment: Assignment) -> Saved:
    return found(lessons.by_id(ctx.db, assignment.lesson_id))


def class_book(ctx: Context, me: Visitor, class_id: str, page: int | None = None) -> ClassBook:
    """Page 1 has the latest assignments. With no page it has them all, withdrawn ones too."""
    group = taught_class(ctx, me, class_id)
    students, assigned = classes.students(ctx.db, group), assignments.of_class(ctx.db, group.id)
    ends = range(len(assigned), 0, -ASSIGNMENTS_A_PAGE) or [0]
    if page is None:
        assigned += assignments.withdrawn_from(ctx.db, group.id)
    else:
        end = found(dict(enumerate(ends, start=1)).get(page))
        assigned = assigned[max(0, end - ASSIGNMENTS_A_PAGE) : end]
    book = {each: of_students(ctx, each, students) for each in assigned}
    every = (standing for column in book.values() for standing in column.values())
    return ClassBook(group, students, book, _skills(ctx, every), len(ends))


def assignment_book(ctx: Context, me: Visitor, assignment_id: str) -> AssignmentBook:
    group, assignment = taught_assignment(ctx, me, assignment_id)
    saved, students = assigned_lesson(ctx, assignment), classes.students(ctx.db, group)
    standings = of_students(ctx, assignment, students)
    every = standings.values()
    first_tries = [_as_taken(ctx, attempt) for each in every if (attempt := each.first_try)]
    shares = [attempt.share for each in every if (attempt := each.scored)]
    average = sum(shares) / len(shares) if shares else None
    reports = question_reports(saved.lesson, first_tries)
    return AssignmentBook(saved, students, standings, average, _skills(ctx, every), reports)


def student_work(
    ctx: Context, me: Visitor, assignment_id: str, student_id: str, attempt_number: int = 0
) -> StudentWork:
    """With the answers of that attempt, or else of the one that counts."""
    student, standing = of_student(ctx, me, assignment_id, student_id)
    chosen = dict(enumerate(standing.shown_attempts, start=1)).get(attempt_number)
    attempt = chosen or standing.scored or standing.first_try
    logged = answers.of_run(ctx.db, attempt.run_id) if attempt else []
    return StudentWork(student, standing, attempt, logged)


def _as_taken(ctx: Context, attempt: Attempt) -> tuple[Lesson, list[Answered]]:
    run = runs.by_id(ctx.db, attempt.run_id)
    return (lesson_of(run), answers.of_run(ctx.db, run.id)) if run else (Lesson(), [])


def _skills(ctx: Context, every: Iterable[Standing]) -> HeatMap:
    first_tries = [attempt.run_id for standing in every if (attempt := standing.first_try)]
    opinions = attempts.question_tallies(ctx.db, first_tries, AUTHORS)
    return heat_map(attempts.skill_tallies(ctx.db, first_tries), opinions)
