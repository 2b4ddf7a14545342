"""Setting a lesson to a class, starting it, and changing its deadlines.

`due` is as typed. `confirmed` are the ids of the students whom the teacher has been warned about.
"""

from collections.abc import Collection
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from trainer.lessons.assignments import Assignment, Attempt, Standing
from trainer.lessons.deadlines import read_deadline
from trainer.services.context import Context
from trainer.services.runs.attempts import Origin, Source, begin_stored, prepare, resume
from trainer.services.runs.kind import Begun
from trainer.services.teaching import consent, standings
from trainer.services.teaching.access import (
    own_lesson,
    taught_assignment,
    taught_class,
    visible_assignment,
)
from trainer.services.teaching.consent import Affected
from trainer.services.visitors import Visitor
from trainer.store import assignments, attempts, classes, runs
from trainer.text import InputError, msg

MAX_ASSIGNMENTS = 100


class Reopened(NamedTuple):
    """How many students an exam is open to again, and how many of them start it afresh."""

    students: int
    restarting: int


def assign(
    ctx: Context,
    me: Visitor,
    class_id: str,
    assignment_id: str,
    lesson_id: str,
    *,
    is_exam: bool,
    due: str,
) -> None:
    with ctx.writing() as db:
        group = taught_class(ctx, me, class_id)
        if assignments.by_id(db, assignment_id):
            return
        saved, due_at = own_lesson(ctx, me, lesson_id), read_deadline(due, me.zone, ctx.now())
        if not saved.lesson.length:
            raise InputError("no-questions", msg("That lesson has no questions yet."))
        _check_room(ctx, group.id)
        assignments.add(db, assignment_id, group.id, saved.id, is_exam, due_at, ctx.now())


def withdraw(ctx: Context, me: Visitor, assignment_id: str, confirmed: Collection[str]) -> None:
    """If anyone has begun it, it is kept with its results, and can be set again."""
    with ctx.writing() as db:
        group, assignment = taught_assignment(ctx, me, assignment_id)
        consent.close_exams(ctx, [assignment], classes.students(db, group), confirmed)
        if attempts.of_assignment(db, assignment.id):
            assignments.set_withdrawn(db, assignment.id, True)
        else:
            assignments.delete(db, assignment.id)


def reinstate(ctx: Context, me: Visitor, assignment_id: str) -> None:
    with ctx.writing() as db:
        group, assignment = taught_assignment(ctx, me, assignment_id)
        if assignment.withdrawn:
            _check_room(ctx, group.id)
            assignments.set_withdrawn(db, assignment.id, False)


def _check_room(ctx: Context, class_id: str) -> None:
    if len(assignments.of_class(ctx.db, class_id)) >= MAX_ASSIGNMENTS:
        message = msg("A class may have at most {most} assignments.", most=MAX_ASSIGNMENTS)
        raise InputError("too-many", message)


def start(ctx: Context, me: Visitor, assignment_id: str) -> Begun:
    """A student's attempt: the open one if there is one, so that two tabs share it."""
    assignment, open_attempt = _startable(ctx, me, assignment_id)
    if open_attempt:
        return resume(ctx, open_attempt)
    lesson = standings.assigned_lesson(ctx, assignment).lesson
    source = Source(Origin.ASSIGNED, assignment.id)
    run = prepare(ctx, me, source, lesson, is_exam=assignment.is_exam)
    with ctx.writing():
        _, open_attempt = _startable(ctx, me, assignment_id)  # dealing took time
        return resume(ctx, open_attempt) if open_attempt else begin_stored(ctx, run, assignment.id)


def _startable(ctx: Context, me: Visitor, assignment_id: str) -> tuple[Assignment, Attempt | None]:
    """With the open attempt, if there is one."""
    _, assignment = visible_assignment(ctx, me, assignment_id)
    [standing] = standings.mine(ctx, me, [assignment])
    if not (standing.open_attempt or standing.may_start):
        raise InputError("closed", msg("You cannot start this now. Ask your teacher."))
    return assignment, standing.open_attempt


def move_deadline(
    ctx: Context, me: Visitor, assignment_id: str, due: str, confirmed: Collection[str]
) -> Reopened:
    """For those whom an exam had closed on, this is an extension."""
    due_at = read_deadline(due, me.zone, ctx.now())
    with ctx.writing() as db:
        group, assignment = taught_assignment(ctx, me, assignment_id)
        students = classes.students(db, group)
        before = standings.of_students(ctx, assignment, students)
        reopened = [each for each in students if before[each.id].is_closed]
        restarting = [each for each in reopened if before[each.id].would_restart]
        sooner = [each for each in students if _loses_time(before[each.id], due_at)]
        consent.require(confirmed, Affected(closing_sooner=sooner, restarting=restarting))
        assignments.set_deadline(db, assignment.id, due_at)
        for each in restarting:
            assignments.allow(db, assignment.id, each.id, before[each.id].with_one_more_attempt)
    return Reopened(len(reopened), len(restarting))


def _loses_time(before: Standing, class_due: datetime | None) -> bool:
    after = replace(before, assignment=before.assignment._replace(due_at=class_due))
    if not before.is_sitting_exam or after.due_at is None:
        return False
    return before.due_at is None or after.due_at < before.due_at


def extend(
    ctx: Context,
    me: Visitor,
    assignment_id: str,
    student_id: str,
    due: str,
    confirmed: Collection[str],
) -> bool:
    """Returns whether the student starts the exam afresh."""
    with ctx.writing() as db:
        student, before = standings.of_student(ctx, me, assignment_id, student_id)
        standing = _extended(before, read_deadline(due, me.zone, ctx.now()))
        if standing.would_restart:
            consent.require(confirmed, Affected(restarting=[student]))
        allowance = standing.with_one_more_attempt if standing.would_restart else standing.allowance
        assignments.allow(db, assignment_id, student.id, allowance)
    return standing.would_restart


def grant_retake(
    ctx: Context,
    me: Visitor,
    assignment_id: str,
    student_id: str,
    due: str,
    confirmed: Collection[str],
) -> None:
    """With an extension too, if `due` is not empty."""
    with ctx.writing() as db:
        student, before = standings.of_student(ctx, me, assignment_id, student_id)
        due_at = read_deadline(due, me.zone, ctx.now())
        standing = _extended(before, due_at) if due_at else before
        if not (standing.assignment.is_exam and standing.attempts):
            raise InputError("no-attempt", msg("This student has no exam to take again."))
        if standing.is_closed:
            message = msg("The deadline has passed, so a retake needs a new one.")
            raise InputError("bad-deadline", message)
        if before.is_sitting_exam:
            consent.require(confirmed, Affected(closing=[student]))
        assignments.allow(db, assignment_id, student.id, standing.with_one_more_attempt)
        runs.release(db, standing.attempts[-1].run_id)


def _extended(standing: Standing, due_at: datetime | None) -> Standing:
    is_later = due_at and standing.due_at and due_at > standing.due_at
    is_sent_again = due_at and due_at == standing.due_at == standing.allowance.due_at
    if not (is_later or is_sent_again):
        message = msg("An extension must be later than the deadline that this student has now.")
        raise InputError("bad-deadline", message)
    return replace(standing, allowance=standing.allowance._replace(due_at=due_at))


def choose_result(
    ctx: Context, me: Visitor, assignment_id: str, student_id: str, run_id: str | None
) -> None:
    """Make that attempt the one that counts. With None, the best counts again."""
    with ctx.writing() as db:
        student, standing = standings.of_student(ctx, me, assignment_id, student_id)
        if run_id and run_id not in [each.run_id for each in standing.results]:
            raise InputError("no-attempt", msg("Only an attempt that is handed in can count."))
        allowance = standing.allowance._replace(chosen_run_id=run_id)
        assignments.allow(db, assignment_id, student.id, allowance)
