"""Leaving a class, in each way. A student's name, scores and dates stay in its gradebook."""

from collections.abc import Collection

from trainer.classroom.life import Event
from trainer.services.context import Context, new_id
from trainer.services.errors import found
from trainer.services.teaching import consent, gradebook
from trainer.services.teaching.access import student_of, taught_class, visible_class
from trainer.services.visitors import Visitor
from trainer.store import assignments, classes, former_members
from trainer.store.classes import Student


def leave(ctx: Context, me: Visitor, class_id: str) -> None:
    """An exam under way is handed in for good, or leaving would be a way to look its key up."""
    with ctx.writing():
        _take_out(ctx, me, visible_class(ctx, me, class_id).id, me.id, Event.LEAVE)


def remove_student(
    ctx: Context, me: Visitor, class_id: str, student_id: str, confirmed: Collection[str]
) -> Student:
    """An exam under way carries on if they come back in time."""
    with ctx.writing():
        group = taught_class(ctx, me, class_id)
        student = student_of(ctx, group, student_id)
        consent.require(confirmed, consent.Affected(consent.sitting_in(ctx, group, [student])))
        _take_out(ctx, me, group.id, student.id, Event.STOP)
    return student


def _take_out(ctx: Context, me: Visitor, class_id: str, student_id: str, event: Event) -> None:
    gradebook.settle_exams(ctx, class_id, student_id, event)
    former_members.add(ctx.db, class_id, student_id, me.today)


def classes_keeping_my_work(ctx: Context, me: Visitor) -> list[str]:
    """Their names."""
    return [name for _, name in former_members.classes_with_work(ctx.db, me.id)]


def before_deleting(ctx: Context, me: Visitor) -> None:
    """Within the transaction that deletes the account."""
    for group in classes.attended_by(ctx.db, me.id):
        _take_out(ctx, me, group.id, me.id, Event.LEAVE)
    for class_id, _ in former_members.classes_with_work(ctx.db, me.id):
        student = gradebook.learner_in(ctx, class_id, me.id)
        for assignment in assignments.ever_of_class(ctx.db, class_id):
            gradebook.settle(ctx, assignment, [student])
        former_members.keep_under(ctx.db, class_id, me.id, new_id())
    former_members.forget_everywhere(ctx.db, me.id)


def former_students(ctx: Context, me: Visitor, class_id: str) -> list[Student]:
    return former_members.of_class(ctx.db, taught_class(ctx, me, class_id).id)


def erase(ctx: Context, me: Visitor, class_id: str, student_id: str) -> Student:
    """The one way for a result to go: the teacher removes it, after its student has left."""
    with ctx.writing(erases=True) as db:
        student = found({e.id: e for e in former_students(ctx, me, class_id)}.get(student_id))
        former_members.forget(db, class_id, student.id)
    return student
