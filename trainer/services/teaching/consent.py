"""A teacher's action that would close or restart someone's exam waits until they confirm it."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from trainer.lessons.assignments import Assignment
from trainer.services.context import Context
from trainer.services.teaching import standings
from trainer.services.visitors import Visitor
from trainer.store import assignments, classes, runs
from trainer.store.classes import Student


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


def close_exams(
    ctx: Context,
    assigned: Iterable[Assignment],
    students: Sequence[Student],
    confirmed: Collection[str],
) -> None:
    """Within a transaction: hand in these students' exams as they stand."""
    exams = [standings.of_students(ctx, each, students) for each in assigned if each.is_exam]
    sitting = [each for each in students if any(exam[each.id].is_sitting_exam for exam in exams)]
    require(confirmed, Affected(closing=sitting))
    for standing in (standing for exam in exams for standing in exam.values()):
        for attempt in standing.attempts[-1:]:
            runs.release(ctx.db, attempt.run_id)


def sitting_my_exams(ctx: Context, me: Visitor) -> list[Student]:
    """Those whose exams would close if this teacher's account went."""
    sitting: dict[str, Student] = {}
    for group in classes.taught_by(ctx.db, me.id):
        students = classes.students(ctx.db, group)
        for exam in (each for each in assignments.of_class(ctx.db, group.id) if each.is_exam):
            standing = standings.of_students(ctx, exam, students)
            sitting |= {each.id: each for each in students if standing[each.id].is_sitting_exam}
    return list(sitting.values())
