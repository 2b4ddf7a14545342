"""Where else an exam's questions can be met, with their keys."""

from typing import NamedTuple

from trainer.classroom.assignments import Assignment
from trainer.classroom.exposure import course_fingerprints, dealt_afresh, fingerprints
from trainer.lessons.lesson import Lesson
from trainer.services.context import Context
from trainer.services.teaching import gradebook
from trainer.services.teaching.access import own_lesson
from trainer.services.teaching.standings import assigned_lesson
from trainer.services.visitors import Visitor
from trainer.store import assignments, classes, lessons, results
from trainer.store.classes import Class
from trainer.store.live import quizzes


class Exposure(NamedTuple):
    questions: int
    may_deal_afresh: bool  # some are tables, and not the teacher's own questions


def of_exam(ctx: Context, me: Visitor, exam: Assignment) -> Exposure:
    """In the course, or this teacher's practice, shared lessons, live quizzes and shown exams."""
    lesson = assigned_lesson(ctx, exam).lesson
    if not (asked := fingerprints(lesson)):
        return Exposure(0, False)
    practice = {
        each.lesson_id
        for group in classes.taught_by(ctx.db, me.id)
        for each in assignments.ever_of_class(ctx.db, group.id)
        if not each.is_exam or results.has_any_out(ctx.db, each.id)
    }
    shared = {each.id for each in lessons.owned_by(ctx.db, me.id) if each.is_shared}
    hosted = {each.lesson_id for each in quizzes.hosted_by(ctx.db, me.id) if each.lesson_id}
    others = (fingerprints(own_lesson(ctx, me, id).lesson) for id in practice | shared | hosted)
    exposed = asked & course_fingerprints().union(*others)
    return Exposure(len(exposed), bool(exposed - fingerprints(dealt_afresh(lesson))))


def exams_given_away(
    ctx: Context, me: Visitor, lesson: Lesson, lesson_id: str | None
) -> list[tuple[Class, Assignment]]:
    """The teacher's open exams of this lesson, or of another with one of its exact questions."""
    return [
        (group, exam)
        for group in classes.taught_by(ctx.db, me.id)
        for exam in assignments.of_class(ctx.db, group.id)
        if exam.is_exam and not gradebook.is_over(ctx, exam)
        if (exam.lesson_id == lesson_id and not exam.deals_fresh)
        or fingerprints(lesson) & fingerprints(assigned_lesson(ctx, exam).lesson)
    ]
