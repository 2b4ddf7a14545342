"""Making assignments: one at a time, or a unit of several for one class or more."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from trainer.classroom.assignments import Assignment
from trainer.classroom.deadlines import check_order, read_deadline, read_minutes, read_opening
from trainer.lessons.course import chapters, translated
from trainer.lessons.lesson import Lesson
from trainer.services.context import Context, new_id
from trainer.services.errors import NotFound, found
from trainer.services.runs.kinds import exams
from trainer.services.teaching import library
from trainer.services.teaching.access import own_lesson, taught_class
from trainer.services.teaching.assigning import check_room
from trainer.services.visitors import Visitor
from trainer.store import assignments
from trainer.text import InputError, Message, msg

MAX_ROWS = 40
CHAPTER = "chapter:"  # before a chapter's name, where a lesson's id would be


class Row(NamedTuple):
    """One assignment, as typed."""

    lesson: str = ""
    mode: str = ""
    opens: str = ""
    due: str = ""
    minutes: str = ""

    @property
    def is_blank(self) -> bool:
        return not any(each.strip() for each in (self.lesson, self.opens, self.due, self.minutes))


class RowsAtFault(InputError):
    def __init__(self, faults: dict[int, Message]) -> None:
        super().__init__("bad-rows", msg("Nothing is assigned yet. Mend the rows that are marked."))
        self.faults = faults  # by place, from 0


class _Checked(NamedTuple):
    lesson: Lesson
    lesson_id: str | None  # a chapter has none until it is copied
    is_exam: bool
    opens_at: datetime | None
    due_at: datetime | None
    minutes: int | None


def assign(
    ctx: Context, me: Visitor, class_id: str, assignment_id: str, row: Row, language: str
) -> None:
    with ctx.writing() as db:
        group = taught_class(ctx, me, class_id)
        if not assignments.by_id(db, assignment_id):
            checked = _check(ctx, me, row, language)
            check_room(ctx, group)
            _add(ctx, me, checked, {group.id: assignment_id})


def plan_unit(
    ctx: Context,
    me: Visitor,
    unit_id: str,
    class_ids: Sequence[str],
    rows: Sequence[Row],
    language: str,
) -> None:
    """Assign every row to every class, or nothing at all. The same `unit_id` again does nothing."""
    if len(rows) > MAX_ROWS:
        raise InputError("too-many", msg("A unit may have at most {most} rows.", most=MAX_ROWS))
    filled = {place: row for place, row in enumerate(rows) if not row.is_blank}
    with ctx.writing() as db:
        groups = [taught_class(ctx, me, id) for id in dict.fromkeys(class_ids)]
        ids = {
            place: {each.id: ctx.digest("unit", unit_id, place, each.id) for each in groups}
            for place in filled
        }
        if any(assignments.by_id(db, id) for by_class in ids.values() for id in by_class.values()):
            return
        checked = _check_all(ctx, me, filled, language)
        if not groups:
            raise InputError("no-class", msg("Tick at least one class."))
        for group in groups:
            check_room(ctx, group, len(checked))
        for place, each in checked.items():
            _add(ctx, me, each, ids[place])


def _check_all(
    ctx: Context, me: Visitor, rows: dict[int, Row], language: str
) -> dict[int, _Checked]:
    checked, faults = {}, {}
    for place, row in (rows or {0: Row()}).items():
        try:
            checked[place] = _check(ctx, me, row, language)
        except NotFound:  # none was chosen, or it has been deleted since
            faults[place] = msg("Choose a chapter or a lesson.")
        except InputError as error:
            faults[place] = error.message
    if faults:
        raise RowsAtFault(faults)
    return checked


def _check(ctx: Context, me: Visitor, row: Row, language: str) -> _Checked:
    if row.lesson.startswith(CHAPTER):
        chapter = found(chapters().get(row.lesson.removeprefix(CHAPTER)))
        lesson, lesson_id = translated(chapter, language), None
        exams.check_uncovered(ctx, me, lesson)
    else:
        lesson, lesson_id = own_lesson(ctx, me, row.lesson).lesson, row.lesson
    if not lesson.length:
        raise InputError("no-questions", msg("That lesson has no questions yet."))
    opens_at = read_opening(row.opens, me.zone, ctx.now())
    due_at = read_deadline(row.due, me.zone, ctx.now())
    check_order(opens_at, due_at)
    is_exam = row.mode == "exam"
    minutes = read_minutes(row.minutes, is_exam=is_exam)
    return _Checked(lesson, lesson_id, is_exam, opens_at, due_at, minutes)


def _add(ctx: Context, me: Visitor, row: _Checked, ids_by_class: dict[str, str]) -> None:
    lesson_id = row.lesson_id or _own_copy(ctx, me, row.lesson)
    for class_id, id in ids_by_class.items():
        assignment = Assignment(
            id, class_id, lesson_id, row.lesson.title, row.lesson.length, row.minutes,
            row.opens_at, row.due_at, assigned_at=ctx.now(), is_exam=row.is_exam,
            deals_fresh=row.is_exam and not row.lesson_id,  # anyone can read a chapter's key
        )  # fmt: skip
        assignments.add(ctx.db, assignment)


def _own_copy(ctx: Context, me: Visitor, chapter: Lesson) -> str:
    """Return the id of the teacher's unchanged copy of a chapter, which is made if need be."""
    for each in library.my_lessons(ctx, me):
        if each.title == chapter.title and own_lesson(ctx, me, each.id).lesson == chapter:
            return each.id
    library.add(ctx, me, lesson_id := new_id(), chapter)
    return lesson_id
