"""Setting a lesson to a class, starting it, and changing its deadlines. `due` is as typed."""

from typing import NamedTuple

from trainer.lessons.assignments import Status
from trainer.lessons.deadlines import read_deadline
from trainer.services.context import Context
from trainer.services.runs.attempts import Origin, Source, begin_stored, resume
from trainer.services.runs.kind import Begun
from trainer.services.teaching import standings
from trainer.services.teaching.access import (
    own_lesson,
    student_of,
    taught_assignment,
    taught_class,
    visible_assignment,
)
from trainer.services.visitors import Visitor
from trainer.store import assignments, classes, runs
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
        if len(assignments.of_class(db, group.id)) >= MAX_ASSIGNMENTS:
            message = msg("A class may have at most {most} assignments.", most=MAX_ASSIGNMENTS)
            raise InputError("too-many", message)
        assignments.add(db, assignment_id, group.id, saved.id, is_exam, due_at)


def withdraw(ctx: Context, me: Visitor, assignment_id: str) -> None:
    with ctx.writing() as db:
        _, assignment = taught_assignment(ctx, me, assignment_id)
        assignments.delete(db, assignment.id)


def start(ctx: Context, me: Visitor, assignment_id: str) -> Begun:
    """A student's attempt: the open one if there is one, so that two tabs share it."""
    with ctx.writing():
        _, assignment = visible_assignment(ctx, me, assignment_id)
        [standing] = standings.mine(ctx, me, [assignment])
        if standing.open_attempt:
            return resume(ctx, standing.open_attempt)
        if not standing.may_start:
            raise InputError("closed", msg("You cannot start this now. Ask your teacher."))
        lesson = standings.assigned_lesson(ctx, assignment).lesson
        return begin_stored(ctx, me, Source(Origin.ASSIGNED, assignment.id), lesson, assignment)


def move_deadline(ctx: Context, me: Visitor, assignment_id: str, due: str) -> Reopened:
    """For those whom an exam had closed on, this is an extension."""
    due_at = read_deadline(due, me.zone, ctx.now())
    with ctx.writing() as db:
        group, assignment = taught_assignment(ctx, me, assignment_id)
        before = standings.of_students(ctx, assignment, classes.students(db, group))
        reopened = {
            learner_id: standing._replace(assignment=assignment._replace(due_at=due_at))
            for learner_id, standing in before.items()
            if standing.is_closed
        }
        restarting = {key: each for key, each in reopened.items() if each.status is Status.CUT_OFF}
        assignments.set_deadline(db, assignment.id, due_at)
        for learner_id, standing in restarting.items():
            assignments.allow(db, assignment.id, learner_id, standing.with_one_more_attempt)
    return Reopened(len(reopened), len(restarting))


def grant(
    ctx: Context, me: Visitor, assignment_id: str, student_id: str, due: str, *, retake: bool
) -> bool:
    """An extension, a retake or both. Returns whether the student starts afresh."""
    due_at = read_deadline(due, me.zone, ctx.now())
    with ctx.writing() as db:
        group, assignment = taught_assignment(ctx, me, assignment_id)
        student = student_of(ctx, group, student_id)
        before = standing = standings.of_students(ctx, assignment, [student])[student.id]
        if due_at or not retake:
            if not (due_at and assignment.due_at and due_at > assignment.due_at):
                message = msg("An extension must be later than the class's deadline.")
                raise InputError("bad-deadline", message)
            standing = standing._replace(allowance=standing.allowance._replace(due_at=due_at))
        if retake and standing.is_closed:
            message = msg("The deadline has passed, so a retake needs a new one.")
            raise InputError("bad-deadline", message)
        restarts = retake or standing.status is Status.CUT_OFF
        allowance = standing.with_one_more_attempt if restarts else standing.allowance
        assignments.allow(db, assignment.id, student.id, allowance)
        if allowance.attempts > before.allowance.attempts:
            runs.release(db, before.attempts[-1].run_id)
    return restarts
