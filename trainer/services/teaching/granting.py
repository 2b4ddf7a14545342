"""What a teacher decides for one student: more time, another attempt, and which result counts.

`due` is as typed. `confirmed` are the ids of the students whom the teacher has been warned about.
"""

from collections.abc import Callable, Collection
from datetime import datetime
from typing import NamedTuple

from trainer.classroom.assignments import Allowance
from trainer.classroom.deadlines import read_deadline, read_minutes
from trainer.classroom.standing import Standing
from trainer.services.context import Context
from trainer.services.errors import found
from trainer.services.teaching import consent, standings
from trainer.services.teaching.access import student_of, taught_assignment
from trainer.services.teaching.assigning import check_still_set
from trainer.services.visitors import Visitor
from trainer.store import assignments
from trainer.text import InputError, msg


class Whose(NamedTuple):
    assignment_id: str
    student_id: str
    confirmed: Collection[str] = ()


def _allow(
    ctx: Context, me: Visitor, whose: Whose, decide: Callable[[Standing], Allowance]
) -> None:
    with ctx.writing() as db:
        group, assignment = taught_assignment(ctx, me, whose.assignment_id)
        student = student_of(ctx, group, whose.student_id)
        check_still_set(assignment)
        with consent.changing(ctx, group, assignment, whose.confirmed) as before:
            assignments.allow(db, assignment.id, student.id, decide(found(before.get(student.id))))


def extend(ctx: Context, me: Visitor, whose: Whose, due: str) -> None:
    """This also shortens an extension that is not begun."""
    due_at = read_deadline(due, me.zone, ctx.now())

    def decide(standing: Standing) -> Allowance:
        return _extended(standing, due_at)._replace(due_before_retake=due_at)

    _allow(ctx, me, whose, decide)


def _extended(standing: Standing, due_at: datetime | None) -> Allowance:
    allowance, least = standing.allowance, standing.due_without_extension
    if not (due_at and least and standing.due_at and due_at > least):
        message = msg("An extension must be later than the deadline that it extends.")
        raise InputError("bad-deadline", message)
    if standing.has_begun_extension and due_at < standing.due_at:
        raise _extension_is_begun()
    if standing.has_begun_extension and due_at > standing.due_at:
        allowance = allowance._replace(used_due_at=allowance.due_at)
    return allowance._replace(due_at=due_at)


def take_back_extension(ctx: Context, me: Visitor, whose: Whose) -> None:
    def decide(standing: Standing) -> Allowance:
        if standing.has_begun_extension:
            raise _extension_is_begun()
        due_at = standing.allowance.used_due_at
        allowance = standing.allowance._replace(due_at=due_at, due_before_retake=due_at)
        is_closed = standing.assignment.has_passed(standing.due_without_extension, standing.now)
        if is_closed and standing.has_unused_retake:  # there is no time left to begin it in
            return allowance._replace(attempts=len(standing.attempts))
        return allowance

    _allow(ctx, me, whose, decide)


def _extension_is_begun() -> InputError:
    message = msg("The student has already worked in the extra time, so it cannot be cut short.")
    return InputError("stale", message)


def give_extra_time(ctx: Context, me: Visitor, whose: Whose, minutes: str) -> None:
    """In place of any given before. With no minutes, those are taken back."""
    extra = read_minutes(minutes, is_exam=True) or 0

    def decide(standing: Standing) -> Allowance:
        if not standing.minutes:
            raise InputError("stale", msg("This assignment has no time limit."))
        return standing.allowance._replace(extra_minutes=extra)

    _allow(ctx, me, whose, decide)


def grant_retake(ctx: Context, me: Visitor, whose: Whose, due: str, attempts_seen: int) -> None:
    """With an extension too, if `due` is not empty. `attempts_seen` is as the form's page said."""
    due_at = read_deadline(due, me.zone, ctx.now())

    def decide(standing: Standing) -> Allowance:
        made = len(standing.attempts)
        if not (standing.assignment.is_exam and made):
            raise InputError("no-attempt", msg("This student has no exam to take again."))
        if attempts_seen != made:
            message = msg("The student has begun another attempt since, so nothing was granted.")
            raise InputError("stale", message)
        if standing.is_closed and not due_at:
            message = msg("The deadline has passed, so a retake needs a new one.")
            raise InputError("bad-deadline", message)
        allowance = _extended(standing, due_at) if due_at else standing.allowance
        if standing.has_unused_retake:
            return allowance
        return allowance._replace(attempts=made + 1, due_before_retake=standing.allowance.due_at)

    _allow(ctx, me, whose, decide)


def take_back_retake(ctx: Context, me: Visitor, whose: Whose, attempts_seen: int) -> None:
    """And the extension that came with it. An exam that the retake cut off carries on."""

    def decide(standing: Standing) -> Allowance:
        allowance, made = standing.allowance, len(standing.attempts)
        if attempts_seen != made:
            raise InputError("stale", msg("The student has begun the retake, so it stands."))
        if not standing.has_unused_retake:
            return allowance
        return allowance._replace(attempts=made, due_at=allowance.due_before_retake)

    _allow(ctx, me, whose, decide)


def choose_result(ctx: Context, me: Visitor, whose: Whose, run_id: str | None) -> None:
    """Make that attempt the one that counts. With None, the best counts again."""
    with ctx.writing() as db:
        student, standing = standings.of_student(ctx, me, whose.assignment_id, whose.student_id)
        if run_id and run_id not in [each.run_id for each in standing.results]:
            raise InputError("no-attempt", msg("Only an attempt that is handed in can count."))
        allowance = standing.allowance._replace(chosen_run_id=run_id)
        assignments.allow(db, whose.assignment_id, student.id, allowance)
