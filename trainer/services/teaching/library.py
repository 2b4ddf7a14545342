"""A teacher's lessons: making, sharing and deleting them."""

from collections.abc import Sequence

from trainer.classroom.assignments import Assignment
from trainer.lessons.items import MAX_TITLE
from trainer.lessons.lesson import Lesson
from trainer.services.context import Context, new_id
from trainer.services.errors import found
from trainer.services.teaching.access import own_lesson
from trainer.services.visitors import Visitor
from trainer.store import assignments, classes, lessons
from trainer.store.lessons import Listing
from trainer.text import InputError, Listed, Message, msg, render

MAX_LESSONS = 200


def my_lessons(ctx: Context, me: Visitor) -> list[Listing]:
    return lessons.owned_by(ctx.db, me.id)


def assignments_of(ctx: Context, me: Visitor, lesson_id: str) -> list[Assignment]:
    return assignments.of_lesson(ctx.db, own_lesson(ctx, me, lesson_id).id)


def create(ctx: Context, me: Visitor, lesson_id: str, lesson: Lesson) -> None:
    with ctx.writing():
        add(ctx, me, lesson_id, lesson)


def add(ctx: Context, me: Visitor, lesson_id: str, lesson: Lesson) -> None:
    """Within a transaction. The same id again does nothing."""
    owned = [each.id for each in my_lessons(ctx, me)]
    if lesson_id in owned:
        return
    if len(owned) >= MAX_LESSONS:
        message = msg("You may keep at most {most} lessons. Delete one first.", most=MAX_LESSONS)
        raise InputError("too-many", message)
    lessons.add(ctx.db, lesson_id, me.id, lesson, ctx.now())


def duplicate(ctx: Context, me: Visitor, lesson_id: str, copy_id: str, language: str) -> None:
    lesson = own_lesson(ctx, me, lesson_id).lesson
    title = render(msg("Copy of {title}", title=lesson.title), language)
    create(ctx, me, copy_id, lesson._replace(title=title[:MAX_TITLE].strip()))


def set_shared(ctx: Context, me: Visitor, lesson_id: str, is_shared: bool) -> None:
    with ctx.writing() as db:
        saved = own_lesson(ctx, me, lesson_id)
        lessons.set_token(db, saved.id, (saved.share_token or new_id()) if is_shared else None)


def delete(ctx: Context, me: Visitor, lesson_id: str) -> None:
    with ctx.writing(erases=True) as db:
        if assigned := assignments_of(ctx, me, lesson_id):
            raise InputError("assigned", _why_kept(ctx, assigned))
        lessons.delete(db, lesson_id)


def _why_kept(ctx: Context, assigned: Sequence[Assignment]) -> Message:
    still_set = [each for each in assigned if not each.withdrawn]
    class_ids = dict.fromkeys(each.class_id for each in still_set or assigned)
    names = Listed([found(classes.by_id(ctx.db, class_id)).name for class_id in class_ids])
    if still_set:
        return msg("This lesson is assigned to {classes}. Withdraw it there first.", classes=names)
    return msg(
        "The gradebook of {classes} has results of this lesson, so the lesson cannot be deleted.",
        classes=names,
    )
