"""Finding what an address names. What is not the visitor's is a 404, as if it did not exist."""

from flask import abort

from trainer.lessons.assignments import Assignment
from trainer.store import assignments, classes, lessons
from trainer.store.classes import Class, Student
from trainer.store.lessons import Saved
from trainer.web.site import db
from trainer.web.visitor import visitor


def own_lesson(lesson_id: str) -> Saved:
    saved = lessons.by_id(db(), lesson_id)
    if saved is None or saved.owner_id != visitor().id:
        abort(404)
    return saved


def teaches(group: Class) -> bool:
    return group.teacher_id == visitor().id


def visible_class(class_id: str) -> Class:
    """One that the visitor teaches or attends."""
    group = classes.by_id(db(), class_id)
    if group is None or not (teaches(group) or classes.is_member(db(), class_id, visitor().id)):
        abort(404)
    return group


def taught_class(class_id: str) -> Class:
    group = visible_class(class_id)
    return group if teaches(group) else abort(404)


def visible_assignment(assignment_id: str) -> tuple[Class, Assignment]:
    assignment = assignments.by_id(db(), assignment_id) or abort(404)
    return visible_class(assignment.class_id), assignment


def taught_assignment(assignment_id: str) -> tuple[Class, Assignment]:
    group, assignment = visible_assignment(assignment_id)
    return (group, assignment) if teaches(group) else abort(404)


def student_of(group: Class, student_id: str) -> Student:
    found = (student for student in classes.students(db(), group) if student.id == student_id)
    return next(found, None) or abort(404)
