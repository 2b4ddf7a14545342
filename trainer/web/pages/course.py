"""The built-in course."""

from typing import NamedTuple

from flask import Blueprint, abort, render_template
from flask.typing import ResponseReturnValue

from trainer.lessons.assignments import Attempt, best_finished
from trainer.lessons.course import chapters, translated
from trainer.lessons.lesson import Lesson
from trainer.store import attempts
from trainer.web.language import language
from trainer.web.site import db
from trainer.web.teaching import library
from trainer.web.teaching.attempts import CHAPTER, begin_unstored, resume, unfinished
from trainer.web.visitor import account_required, visitor

blueprint = Blueprint("course", __name__, url_prefix="/course")


class Chapter(NamedTuple):
    name: str
    number: int
    lesson: Lesson
    best: Attempt | None
    under_way: Attempt | None


class Progress(NamedTuple):
    chapters: list[Chapter]
    is_begun: bool
    next: Chapter | None


@blueprint.app_template_global()
def course_progress() -> Progress:
    made = attempts.of_learner(db(), visitor().id) if visitor().stored else []
    listed = []
    for number, (name, lesson) in enumerate(chapters().items(), start=1):
        tries = [attempt for attempt in made if attempt.source == f"{CHAPTER}:{name}"]
        under_way = tries[-1] if tries and not tries[-1].finished_at else None
        shown = translated(lesson, language())
        listed.append(Chapter(name, number, shown, best_finished(tries), under_way))
    # A chapter with no questions leaves no trace, so it cannot be waited for.
    to_do = [chapter for chapter in listed if chapter.lesson.length and not chapter.best]
    is_begun = any(chapter.best or chapter.under_way for chapter in listed)
    return Progress(listed, is_begun, next(iter(to_do), None))


@blueprint.get("")
def index() -> str:
    return render_template("course/index.html")


@blueprint.get("/<name>")
def chapter(name: str) -> ResponseReturnValue:
    lesson, source = chapters().get(name) or abort(404), f"{CHAPTER}:{name}"
    attempt = unfinished(source)
    return resume(attempt.run_id) if attempt else begin_unstored(source, lesson)


@blueprint.post("/<name>")
@account_required
def copy(name: str) -> ResponseReturnValue:
    return library.create(translated(chapters().get(name) or abort(404), language()))
