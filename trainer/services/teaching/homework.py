"""The daily review as homework.

A day is noted when its review is finished, and only while the homework is set to that student. A
teacher's pages read those notes and nothing else of a student's practice.
"""

from collections.abc import Collection, Iterable
from datetime import date
from typing import NamedTuple

from trainer.classroom.homework import DAYS_A_WEEK, DaysDone, Homework
from trainer.drills.registry import all_drills
from trainer.services.context import Context
from trainer.services.errors import found
from trainer.services.runs.kind import Begun
from trainer.services.runs.kinds import reviews
from trainer.services.teaching import gradebook
from trainer.services.teaching.access import taught_class, visible_class
from trainer.services.visitors import Visitor
from trainer.store import classes, homework
from trainer.store.classes import Class, Student
from trainer.text import InputError, msg

MAX_HOMEWORK = 100  # in one class, with those that are stopped


class HomeworkBook(NamedTuple):
    homework: Homework
    students: list[Student]
    records: dict[str, DaysDone]  # by learner


def assign(
    ctx: Context, me: Visitor, class_id: str, homework_id: str, days: str, drills: Collection[str]
) -> None:
    """`days` is as typed."""
    with ctx.writing() as db:
        earlier = homework.of_class(db, taught_class(ctx, me, class_id).id)
        if homework_id in [each.id for each in earlier]:
            return
        if days not in map(str, DAYS_A_WEEK):
            raise InputError("bad-count", msg("Choose from 1 to 7 days a week."))
        if not (chosen := tuple(drill.id for drill in all_drills() if drill.id in drills)):
            raise InputError("no-drills", msg("Choose at least one drill."))
        if any(each.last_day is None for each in earlier):
            message = msg("The review is already set to this class. Stop that one first.")
            raise InputError("stale", message)
        if len(earlier) >= MAX_HOMEWORK:
            message = msg("A class may have at most {most} assignments.", most=MAX_HOMEWORK)
            raise InputError("too-many", message)
        homework.add(db, Homework(homework_id, class_id, int(days), chosen, me.today))


def stop(ctx: Context, me: Visitor, homework_id: str) -> None:
    """If anyone has done a day of it, it is kept with its results."""
    with ctx.writing() as db:
        taught_class(ctx, me, found(homework.by_id(db, homework_id)).class_id)
        if homework.days_by_learner(db, homework_id):
            homework.stop(db, homework_id, me.today)
        else:
            homework.delete(db, homework_id)


def visible(ctx: Context, me: Visitor, homework_id: str) -> tuple[Class, Homework]:
    assigned = found(homework.by_id(ctx.db, homework_id))
    return visible_class(ctx, me, assigned.class_id), assigned


def of_class(ctx: Context, me: Visitor, class_id: str) -> list[Homework]:
    return homework.of_class(ctx.db, taught_class(ctx, me, class_id).id)


def book(ctx: Context, me: Visitor, assigned: Homework) -> HomeworkBook:
    roll = gradebook.roll(ctx, taught_class(ctx, me, assigned.class_id))
    days = homework.days_by_learner(ctx.db, assigned.id)
    joined = classes.joining_days(ctx.db, assigned.class_id)
    students = [each for each in roll if not each.has_left or days[each.id]]

    def record(student: Student) -> DaysDone:
        done = days[student.id]
        left_on = (student.left_on or done[-1]) if student.has_left else None
        return DaysDone(assigned, done, me.today, joined.get(student.id), left_on)

    records = {each.id: record(each) for each in students}
    return HomeworkBook(assigned, students, records)


def mine(ctx: Context, me: Visitor, assigned: Iterable[Homework]) -> list[DaysDone]:
    days = homework.days_by_homework(ctx.db, me.id)

    def joined_on(class_id: str) -> date | None:
        return classes.joining_days(ctx.db, class_id, me.id).get(me.id)

    return [DaysDone(each, days[each.id], me.today, joined_on(each.class_id)) for each in assigned]


def set_to_me(ctx: Context, me: Visitor, group: Class | None = None) -> list[DaysDone]:
    """In that class, or else in all of theirs."""
    running = homework.set_to(ctx.db, me.id) if me.name else []
    wanted = [each for each in running if group is None or each.class_id == group.id]
    return mine(ctx, me, wanted) if wanted else []


def my_earlier_days(ctx: Context, me: Visitor) -> list[list[date]]:
    """Of each homework that is no longer set to them, the latest first."""
    running = {each.id for each in homework.set_to(ctx.db, me.id)}
    done = homework.days_by_homework(ctx.db, me.id)
    return [days for id, days in reversed(done.items()) if id not in running]


def start(ctx: Context, me: Visitor, homework_id: str) -> Begun[reviews.ReviewPlan]:
    """Today's review of its drills."""
    _, assigned = visible(ctx, me, homework_id)
    if assigned.last_day or me.today < assigned.first_day:
        raise InputError("closed", msg("You cannot start this now. Ask your teacher."))
    with ctx.writing():
        # That review may have been finished before this was set, and then has nothing left to ask.
        reviews.count_as_homework(ctx, me.id, me.today)
    return reviews.in_drills(ctx, me, assigned.drills)
