"""A teacher's action that would close or restart someone's exam waits until they confirm it."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from trainer.classroom.assignments import Assignment
from trainer.classroom.life import State
from trainer.classroom.standing import Standing
from trainer.services.context import Context
from trainer.services.errors import found
from trainer.services.teaching import gradebook
from trainer.services.visitors import Visitor
from trainer.store import assignments, classes, results
from trainer.store.classes import Class, Student


class Affected(NamedTuple):
    """Whose exams an action would close at once, close sooner than they were told, or restart."""

    closing: Sequence[Student] = ()
    closing_sooner: Sequence[Student] = ()
    restarting: Sequence[Student] = ()

    @property
    def ids(self) -> list[str]:
        return [student.id for students in self for student in students]


class NeedsConfirming(Exception):
    """Nothing was changed. Ask again with `affected.ids` as `confirmed`."""

    def __init__(self, affected: Affected) -> None:
        super().__init__()
        self.affected = affected


def require(confirmed: Collection[str], affected: Affected) -> None:
    """Someone who has come to be affected since the teacher was asked is asked about too."""
    if not set(affected.ids) <= set(confirmed):
        raise NeedsConfirming(affected)


@contextmanager
def changing(
    ctx: Context, group: Class, assignment: Assignment, confirmed: Collection[str]
) -> Iterator[dict[str, Standing]]:
    """Within a transaction, around any change to an assignment or its allowances.

    It gives the standings before the change. What follows from the change is then worked out by
    comparing them with those after it.
    """
    students = gradebook.roll(ctx, group)
    before = gradebook.settle(ctx, assignment, students)
    yield before
    after = gradebook.settle(ctx, found(assignments.by_id(ctx.db, assignment.id)), students)
    changes = [(each, before[each.id], after[each.id]) for each in students if each.id in before]
    affected = Affected(
        [each for each, old, new in changes if old.is_sitting_exam and not new.is_sitting_exam],
        [each for each, old, new in changes if _loses_time(old, new)],
        [each for each, old, new in changes if _restarts(old, new)],
    )
    require(confirmed, affected)
    for each in affected.closing:  # it ran until now, even if its new limit was passed long ago
        last = after[each.id].attempts[-1]
        results.save(ctx.db, replace(last, is_excused=True, stopped_at=ctx.now()))
    for each in affected.closing_sooner:
        results.save(ctx.db, replace(after[each.id].attempts[-1], is_excused=True))
    for each in affected.restarting:
        allowance, made = after[each.id].allowance, len(after[each.id].attempts)
        granted = allowance._replace(
            attempts=made + 1, due_before_retake=before[each.id].allowance.due_at
        )
        assignments.allow(ctx.db, assignment.id, each.id, granted)


def _loses_time(old: Standing, new: Standing) -> bool:
    if not (old.is_sitting_exam and new.is_sitting_exam and new.closes_at):
        return False
    return old.closes_at is None or new.closes_at < old.closes_at


def _restarts(old: Standing, new: Standing) -> bool:
    """Whether they are given more time for an exam whose verdicts they have seen."""
    if new.state is not State.SEEN or old.has_attempt_left or new.has_attempt_left:
        return False
    return new.is_set and new.has_time and not (old.is_set and old.has_time)


def sitting_in(ctx: Context, group: Class, students: Sequence[Student]) -> list[Student]:
    """Those of them who have one of its exams under way."""
    exams = (each for each in assignments.of_class(ctx.db, group.id) if each.is_exam)
    books = [gradebook.of_students(ctx, exam, students) for exam in exams]
    return [each for each in students if any(book[each.id].is_sitting_exam for book in books)]


def sitting_my_exams(ctx: Context, me: Visitor) -> list[Student]:
    """Those whose exams would close if this teacher's account went."""
    sitting = {
        student.id: student
        for group in classes.taught_by(ctx.db, me.id)
        for student in sitting_in(ctx, group, classes.students(ctx.db, group))
    }
    return list(sitting.values())
