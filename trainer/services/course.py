"""The built-in course, and how far a learner has come in it."""

from typing import NamedTuple

from trainer.lessons.assignments import Attempt, best_finished
from trainer.lessons.course import chapters, translated
from trainer.lessons.lesson import Lesson
from trainer.services.context import Context
from trainer.services.errors import found
from trainer.services.runs.attempts import (
    Origin,
    Source,
    begin_unstored,
    my_attempts,
    resume,
    under_way,
)
from trainer.services.runs.kind import Begun
from trainer.services.teaching import library
from trainer.services.visitors import Visitor
from trainer.store import attempts


class Chapter(NamedTuple):
    name: str
    number: int
    lesson: Lesson
    best: Attempt | None
    under_way: Attempt | None


class CourseProgress(NamedTuple):
    chapters: list[Chapter]
    is_begun: bool
    next: Chapter | None


def progress(ctx: Context, me: Visitor, language: str) -> CourseProgress:
    made = attempts.of_learner(ctx.db, me.id)
    listed = []
    for number, (name, lesson) in enumerate(chapters().items(), start=1):
        tries = [each for each in made if each.source == str(Source(Origin.CHAPTER, name))]
        shown = translated(lesson, language)
        listed.append(Chapter(name, number, shown, best_finished(tries), under_way(tries)))
    # Reading a chapter with no questions stores nothing, so it would stay "next" for ever.
    to_do = [chapter for chapter in listed if chapter.lesson.length and not chapter.best]
    is_begun = any(chapter.best or chapter.under_way for chapter in listed)
    return CourseProgress(listed, is_begun, next(iter(to_do), None))


def take_chapter(ctx: Context, me: Visitor, name: str) -> Begun:
    source = Source(Origin.CHAPTER, name)
    attempt = under_way(my_attempts(ctx, me, source))
    return resume(ctx, attempt) if attempt else begin_unstored(ctx, me, source)


def copy_chapter(ctx: Context, me: Visitor, name: str, language: str, lesson_id: str) -> None:
    library.create(ctx, me, lesson_id, translated(found(chapters().get(name)), language))
