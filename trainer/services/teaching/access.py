"""Finding what an id names. What is not the visitor's raises NotFound, as if it did not exist."""

from trainer.classroom.assignments import Assignment
from trainer.services.context import Context
from trainer.services.errors import NotFound, found
from trainer.services.teaching import gradebook
from trainer.services.visitors import Visitor
from trainer.store import assignments, classes, lessons
from trainer.store.classes import Class, Student
from trainer.store.lessons import Saved
from trainer.text import InputError, msg


def own_lesson(ctx: Context, me: Visitor, lesson_id: str) -> Saved:
    saved = found(lessons.by_id(ctx.db, lesson_id))
    if saved.owner_id != me.id:
        raise NotFound
    return saved


def shared_lesson(ctx: Context, me: Visitor, token: str) -> Saved:
    """Its link is no way round an opening date, for a student to whom the lesson is set."""
    saved = found(lessons.by_token(ctx.db, token))
    assigned = (each for each in assignments.of_lesson(ctx.db, saved.id) if not each.withdrawn)
    standings = (gradebook.of_learner(ctx, each, me.id) for each in assigned)
    mine = [each for each in standings if each and each.is_member]
    if mine and all(each.is_waiting for each in mine):
        raise InputError(
            "not-open", msg("Your teacher has set this for later. It is not open yet.")
        )
    return saved


def teaches(me: Visitor, group: Class) -> bool:
    return group.teacher_id == me.id


def attends(ctx: Context, me: Visitor, group: Class) -> bool:
    return classes.is_member(ctx.db, group.id, me.id)


def visible_class(ctx: Context, me: Visitor, class_id: str) -> Class:
    group = found(classes.by_id(ctx.db, class_id))
    if not (teaches(me, group) or attends(ctx, me, group)):
        raise NotFound
    return group


def taught_class(ctx: Context, me: Visitor, class_id: str) -> Class:
    group = found(classes.by_id(ctx.db, class_id))
    if not teaches(me, group):
        raise NotFound
    return group


def visible_assignment(ctx: Context, me: Visitor, assignment_id: str) -> tuple[Class, Assignment]:
    assignment = found(assignments.by_id(ctx.db, assignment_id))
    finding_class = taught_class if assignment.withdrawn else visible_class
    return finding_class(ctx, me, assignment.class_id), assignment


def taught_assignment(ctx: Context, me: Visitor, assignment_id: str) -> tuple[Class, Assignment]:
    assignment = found(assignments.by_id(ctx.db, assignment_id))
    return taught_class(ctx, me, assignment.class_id), assignment


def student_of(ctx: Context, group: Class, student_id: str) -> Student:
    return found({each.id: each for each in classes.students(ctx.db, group)}.get(student_id))
