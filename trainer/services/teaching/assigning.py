"""Starting an assignment, and the teacher's changes to it for the whole class.

Dates and minutes are as typed. `confirmed` are the ids of the students whom the teacher has been
warned about.
"""

from collections.abc import Callable, Collection
from datetime import datetime, timedelta

from trainer.classroom.assignments import AssignedAttempt, Assignment
from trainer.classroom.deadlines import check_order, read_deadline, read_minutes, read_opening
from trainer.classroom.life import Event
from trainer.classroom.standing import Standing
from trainer.services.context import Context
from trainer.services.runs.kind import Begun
from trainer.services.runs.kinds.attempts import (
    AttemptPlan,
    AttemptSource,
    Origin,
    begin_stored,
    prepare,
    resume,
)
from trainer.services.teaching import consent, gradebook, standings
from trainer.services.teaching.access import taught_assignment, visible_assignment
from trainer.services.visitors import Visitor
from trainer.store import assignments, results
from trainer.store.classes import Class
from trainer.text import InputError, msg

MAX_ASSIGNMENTS = 100
_MINUTE = timedelta(minutes=1)


def check_room(ctx: Context, group: Class, more: int = 1) -> None:
    if len(assignments.of_class(ctx.db, group.id)) + more > MAX_ASSIGNMENTS:
        message = msg(
            "“{name}” would have more than {most} assignments, which is the most for a class.",
            name=group.name,
            most=MAX_ASSIGNMENTS,
        )
        raise InputError("too-many", message)


def withdraw(ctx: Context, me: Visitor, assignment_id: str, confirmed: Collection[str]) -> None:
    """If anyone has begun it, it is kept with its results, and can be set again."""
    with ctx.writing() as db:
        group, assignment = taught_assignment(ctx, me, assignment_id)
        if not results.has_any(db, assignment.id):
            assignments.delete(db, assignment.id)
        elif not assignment.withdrawn:
            with consent.changing(ctx, group, assignment, confirmed):
                assignments.save(db, assignment._replace(withdrawn=True, withdrawn_at=ctx.now()))


def reinstate(ctx: Context, me: Visitor, assignment_id: str, confirmed: Collection[str]) -> bool:
    """A deadline that has passed since the withdrawal gets back the time that was left then.

    Returns whether the class's has.
    """
    with ctx.writing() as db:
        group, assignment = taught_assignment(ctx, me, assignment_id)
        if not assignment.withdrawn:
            return False
        check_room(ctx, group)
        since, now = assignment.withdrawn_at, ctx.now()

        def given_back(due_at: datetime | None) -> datetime | None:
            if not (due_at and since and since < due_at <= now):
                return due_at
            return due_at + _MINUTE * -((since - now) // _MINUTE)  # rounded up

        due_at = given_back(assignment.due_at)
        was_past_due = assignment.has_passed(assignment.due_at, now)
        with consent.changing(ctx, group, assignment, confirmed):
            for id, allowance in assignments.allowances(db, assignment.id).items():
                own = Standing(assignment, allowance, (), now)
                # Extra minutes that had outlasted the class's deadline go on as an extension.
                is_outlasting = was_past_due and not own.is_past_due
                extension = given_back(own.due_at if is_outlasting else allowance.due_at)
                assignments.allow(db, assignment.id, id, allowance._replace(due_at=extension))
            set_again = assignment._replace(withdrawn=False, withdrawn_at=None, due_at=due_at)
            assignments.save(db, set_again)
    return due_at != assignment.due_at


def move_deadline(
    ctx: Context, me: Visitor, assignment_id: str, due: str, confirmed: Collection[str]
) -> bool:
    """Returns whether that opens an exam again."""
    due_at = read_deadline(due, me.zone, ctx.now())
    old = _change(ctx, me, assignment_id, confirmed, lambda each: each._replace(due_at=due_at))
    return old.is_exam and old.has_passed(old.due_at, ctx.now())


def move_opening(ctx: Context, me: Visitor, assignment_id: str, opens: str) -> bool:
    """Returns whether someone has begun it ahead of that date, and so keeps it."""
    opens_at = read_opening(opens, me.zone, ctx.now())
    _change(ctx, me, assignment_id, (), lambda each: each._replace(opens_at=opens_at))
    return bool(opens_at and ctx.now() < opens_at and results.has_any(ctx.db, assignment_id))


def set_time_limit(
    ctx: Context, me: Visitor, assignment_id: str, minutes: str, confirmed: Collection[str]
) -> None:
    def limited(exam: Assignment) -> Assignment:
        return exam._replace(minutes=read_minutes(minutes, is_exam=exam.is_exam))

    _change(ctx, me, assignment_id, confirmed, limited)


def _change(
    ctx: Context,
    me: Visitor,
    assignment_id: str,
    confirmed: Collection[str],
    change: Callable[[Assignment], Assignment],
) -> Assignment:
    """Returns the assignment as it was."""
    with ctx.writing() as db:
        group, assignment = taught_assignment(ctx, me, assignment_id)
        check_still_set(assignment)
        changed = change(assignment)
        check_order(changed.opens_at, changed.due_at)
        with consent.changing(ctx, group, assignment, confirmed):
            assignments.save(db, changed)
    return assignment


def check_still_set(assignment: Assignment) -> None:
    if assignment.withdrawn:
        raise InputError("stale", msg("This assignment is withdrawn. Assign it again first."))


def release(ctx: Context, me: Visitor, assignment_id: str) -> None:
    """Show the verdicts of all that is handed in, and from now on of each exam as it is."""
    with ctx.writing() as db:
        group, exam = taught_assignment(ctx, me, assignment_id)
        students = gradebook.roll(ctx, group)
        gradebook.settle(ctx, exam, students, lambda each: each.with_verdicts_out(is_over=True))
        assignments.save(db, exam._replace(is_released=True))


def set_fresh_deals(ctx: Context, me: Visitor, assignment_id: str, deals_fresh: bool) -> None:
    """For attempts that are begun from now on."""
    with ctx.writing() as db:
        _, assignment = taught_assignment(ctx, me, assignment_id)
        assignments.save(db, assignment._replace(deals_fresh=deals_fresh))


def start(ctx: Context, me: Visitor, assignment_id: str) -> Begun[AttemptPlan]:
    """A student's attempt: the open one if there is one, so that two tabs share it."""
    assignment, open_attempt = _startable(ctx, me, assignment_id)
    if open_attempt:
        return resume(ctx, open_attempt)
    lesson = standings.assigned_lesson(ctx, assignment).lesson
    source = AttemptSource(Origin.ASSIGNED, assignment.id)
    run = prepare(ctx, me, source, lesson, is_exam=assignment.is_exam)
    with ctx.writing() as db:
        assignment, open_attempt = _startable(ctx, me, assignment_id)  # dealing took time
        if open_attempt:
            return resume(ctx, open_attempt)
        student, now = gradebook.learner_in(ctx, assignment.class_id, me.id), ctx.now()
        gradebook.settle(ctx, assignment, [student], lambda each: each.after(Event.RETAKE))
        begun = AssignedAttempt(
            run.id, me.id, str(source), lesson.length, lesson.pass_mark,
            answered=0, marks=0, held=run.held, started_at=now, finished_at=None, worked_at=now,
        )  # fmt: skip
        results.add(db, assignment.id, begun)
        return begin_stored(ctx, run, assignment.id)


def _startable(
    ctx: Context, me: Visitor, assignment_id: str
) -> tuple[Assignment, AssignedAttempt | None]:
    """With the open attempt, if there is one."""
    _, assignment = visible_assignment(ctx, me, assignment_id)
    standing = gradebook.of_learner(ctx, assignment, me.id)
    if not (standing and (standing.open_attempt or standing.may_start)):
        raise InputError("closed", msg("You cannot start this now. Ask your teacher."))
    return assignment, standing.open_attempt
