"""Where students stand with their assignments: a student's own work, and the gradebooks."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from operator import attrgetter
from typing import NamedTuple

from trainer.classroom.assignments import Assignment, Attempt
from trainer.classroom.exposure import dealt_afresh
from trainer.classroom.reports import HeatMap, QuestionReport, heat_map, question_reports
from trainer.classroom.standing import Standing
from trainer.drills.opinion import AUTHORS
from trainer.lessons.lesson import Lesson
from trainer.services.context import Context
from trainer.services.errors import found
from trainer.services.runs.kinds.attempts import (
    AttemptPlan,
    AttemptSource,
    Origin,
    is_being_sat,
    lesson_of,
)
from trainer.services.teaching import gradebook
from trainer.services.teaching.access import taught_assignment, taught_class
from trainer.services.visitors import Visitor
from trainer.store import answers, assignments, attempts, classes, lessons, results, runs
from trainer.store.classes import Class, Student
from trainer.store.lessons import Saved
from trainer.study.log import Answered

ASSIGNMENTS_A_PAGE = 20


class ClassBook(NamedTuple):
    group: Class
    students: list[Student]
    standings: dict[Assignment, dict[str, Standing]]  # and then by learner
    skills: HeatMap
    pages: int = 1


class OwnAttempt(NamedTuple):
    title: str
    attempt: Attempt
    is_exam: bool
    is_open: bool  # it takes answers
    is_set: bool  # its assignment is still set to them


class AssignmentBook(NamedTuple):
    saved: Saved
    students: list[Student]
    standings: dict[str, Standing]
    average: float | None
    skills: HeatMap
    reports: list[QuestionReport]
    is_over: bool  # for everyone


class StudentWork(NamedTuple):
    student: Student
    standing: Standing
    attempt: Attempt | None
    answers: list[Answered]


def of_student(
    ctx: Context, me: Visitor, assignment_id: str, student_id: str
) -> tuple[Student, Standing]:
    group, assignment = taught_assignment(ctx, me, assignment_id)
    student = found({each.id: each for each in gradebook.roll(ctx, group)}.get(student_id))
    return student, found(gradebook.of_students(ctx, assignment, [student]).get(student.id))


def mine(ctx: Context, me: Visitor, assigned: Iterable[Assignment]) -> list[Standing]:
    """In classes that they are in, without the results that are still held."""
    standings = (found(gradebook.of_learner(ctx, each, me.id)) for each in assigned)
    return [replace(each, is_for_student=True) for each in standings]


def my_work(ctx: Context, me: Visitor, groups: Iterable[Class]) -> list[Standing]:
    """What has opened. What is still to do comes first, soonest due first."""

    def urgency(standing: Standing) -> tuple[bool, bool, object]:
        return not standing.is_to_do, standing.due_at is None, standing.due_at or 0

    assigned = [each for group in groups for each in assignments.of_class(ctx.db, group.id)]
    return sorted((each for each in mine(ctx, me, assigned) if not each.is_waiting), key=urgency)


def my_coming_work(ctx: Context, me: Visitor, group: Class) -> list[Standing]:
    return [each for each in mine(ctx, me, planned(ctx, group)) if each.is_waiting]


def planned(ctx: Context, group: Class) -> list[Assignment]:
    """Those whose opening date is still to come, the soonest first."""
    ahead = (each for each in assignments.of_class(ctx.db, group.id) if each.is_ahead(ctx.now()))
    return sorted(ahead, key=attrgetter("opens_at"))


def my_attempts(ctx: Context, me: Visitor) -> list[OwnAttempt]:
    """At every assignment that they have ever had, the latest first."""
    still_set = {
        each.id
        for group in classes.attended_by(ctx.db, me.id)
        for each in assignments.of_class(ctx.db, group.id)
    }
    listed = []
    for attempt in reversed(attempts.of_learner(ctx.db, me.id)):
        origin, assignment_id = AttemptSource.read(attempt.source)
        if origin is Origin.ASSIGNED:
            run = found(runs.by_id(ctx.db, attempt.run_id, AttemptPlan))
            is_exam = run.plan.exam
            is_open = is_being_sat(ctx, run) if is_exam else not attempt.finished_at
            title, is_set = lesson_of(run).title, assignment_id in still_set
            listed.append(OwnAttempt(title, attempt, is_exam, is_open, is_set))
    return listed


def withdrawn(ctx: Context, me: Visitor, class_id: str) -> list[Assignment]:
    return assignments.withdrawn_from(ctx.db, taught_class(ctx, me, class_id).id)


def assigned_lesson(ctx: Context, assignment: Assignment) -> Saved:
    """As a new attempt would ask it."""
    saved = found(lessons.by_id(ctx.db, assignment.lesson_id))
    return saved._replace(lesson=dealt_afresh(saved.lesson)) if assignment.deals_fresh else saved


def class_book(ctx: Context, me: Visitor, class_id: str, page: int | None = None) -> ClassBook:
    """Page 1 has the latest that have opened. With no page it has all, withdrawn ones too."""
    group = taught_class(ctx, me, class_id)
    students, assigned = gradebook.roll(ctx, group), assignments.of_class(ctx.db, group.id)
    if page is not None:
        now = ctx.now()
        assigned = [e for e in assigned if not e.is_ahead(now) or results.has_any(ctx.db, e.id)]
    ends = range(len(assigned), 0, -ASSIGNMENTS_A_PAGE) or [0]
    if page is None:
        assigned += assignments.withdrawn_from(ctx.db, group.id)
    else:
        end = found(dict(enumerate(ends, start=1)).get(page))
        assigned = assigned[max(0, end - ASSIGNMENTS_A_PAGE) : end]
    book = {each: gradebook.of_students(ctx, each, students) for each in assigned}
    every = (standing for column in book.values() for standing in column.values())
    return ClassBook(group, students, book, _skills(ctx, _first_tries(every)), len(ends))


def assignment_book(ctx: Context, me: Visitor, assignment_id: str) -> AssignmentBook:
    group, assignment = taught_assignment(ctx, me, assignment_id)
    saved, roll = assigned_lesson(ctx, assignment), gradebook.roll(ctx, group)
    standings = gradebook.of_students(ctx, assignment, roll)
    first_tries = _first_tries(standings.values())
    shares = [attempt.share for each in standings.values() if (attempt := each.scored)]
    return AssignmentBook(
        saved,
        [student for student in roll if student.id in standings],
        standings,
        sum(shares) / len(shares) if shares else None,
        _skills(ctx, first_tries),
        question_reports(saved.lesson, [_as_taken(ctx, run_id) for run_id in first_tries]),
        gradebook.is_over(ctx, assignment),
    )


def student_work(
    ctx: Context, me: Visitor, assignment_id: str, student_id: str, attempt_number: int = 0
) -> StudentWork:
    """With the answers of that attempt, or else of the one that counts."""
    student, standing = of_student(ctx, me, assignment_id, student_id)
    chosen = dict(enumerate(standing.shown_attempts, start=1)).get(attempt_number)
    attempt = chosen or standing.scored or standing.first_try
    logged = answers.of_run(ctx.db, attempt.run_id) if attempt and standing.is_member else []
    return StudentWork(student, standing, attempt, logged)


def _first_tries(every: Iterable[Standing]) -> list[str]:
    """Their runs. A teacher no longer sees the answers of someone who has left."""
    return [attempt.run_id for each in every if each.is_member and (attempt := each.first_try)]


def _as_taken(ctx: Context, run_id: str) -> tuple[Lesson, list[Answered]]:
    run = runs.by_id(ctx.db, run_id, AttemptPlan)
    return (lesson_of(run), answers.of_run(ctx.db, run.id)) if run else (Lesson(), [])


def _skills(ctx: Context, first_tries: Sequence[str]) -> HeatMap:
    opinions = attempts.question_tallies(ctx.db, first_tries, AUTHORS)
    return heat_map(attempts.skill_tallies(ctx.db, first_tries), opinions)
