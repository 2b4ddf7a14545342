"""Taking a lesson. The run's plan is its own copy of the lesson, so no edit can reach it."""

from typing import Any

from flask import redirect, request, url_for
from sqlite_utils import Database
from werkzeug import Response

from trainer.drills.opinion import COURSES, OPINION
from trainer.lessons.assignments import Assignment, Attempt
from trainer.lessons.course import chapters, translated
from trainer.lessons.lesson import Kind, Lesson, passes
from trainer.store import assignments, attempts, classes, lessons, runs
from trainer.study.log import Answered, Run
from trainer.text import Message, msg
from trainer.web.language import language
from trainer.web.run_kinds import Aside, RunKind, Step, register, signed_recipe, summary_url
from trainer.web.site import db, dealer, new_id, now
from trainer.web.visitor import visitor

# A source is one of these, a colon, and an id.
CHAPTER, SHARED, PREVIEW, ASSIGNED = "chapter", "shared", "preview", "assigned"


def _plan(source: str, lesson: Lesson, **more: object) -> dict[str, Any]:
    return {"source": source, "lesson": lesson.stored(), **more}


def _origin(run: Run) -> tuple[str, str]:
    origin, _, name = run.plan["source"].partition(":")
    return origin, name


def lesson_of(run: Run) -> Lesson:
    return Lesson.restore(run.plan["lesson"])


def shown_lesson(run: Run) -> Lesson:
    lesson = lesson_of(run)
    return translated(lesson, language()) if _origin(run)[0] == CHAPTER else lesson


def page_url(run: Run, position: int, after_note: int = -1, start: str | None = None) -> str:
    """The next note after that question, else the next question, else the end."""
    lesson = lesson_of(run)
    start = start or request.args.get("start")
    for index in lesson.notes_after(position):
        if index > after_note:
            return url_for("attempts.note", run_id=run.id, number=index + 1, start=start)
    if not lesson.length:
        return home_url(run)
    if position >= lesson.length:
        return summary_url(run.id)
    start = None if position else start
    return url_for("runs.position", run_id=run.id, position=position + 1, start=start)


def home_url(run: Run) -> str:
    """The page that the attempt was started from, or a list if that has gone since."""
    origin, name = _origin(run)
    if origin == CHAPTER:
        return url_for("course.index")
    if origin == SHARED and lessons.by_token(db(), name):
        return url_for("lessons.shared", token=name)
    if origin == PREVIEW and lessons.by_id(db(), name):
        return url_for("editor.edit", lesson_id=name)
    if origin != ASSIGNED:
        return url_for("lessons.index")
    assignment = assignments.by_id(db(), name)
    if assignment and classes.is_member(db(), assignment.class_id, run.learner_id):
        return url_for("assignments.show", assignment_id=name)
    return url_for("classes.index")


class LessonAttempt(RunKind):
    name = attempts.RUN_KIND

    def title(self, run: Run) -> str:
        return shown_lesson(run).title

    def length(self, run: Run) -> int:
        return lesson_of(run).length

    def out_of(self, run: Run) -> int:
        return self.length(run) if self.closed_reason(run) else run.answered

    def step(self, run: Run) -> Step | None:
        lesson = lesson_of(run)
        if run.answered >= lesson.length:
            return None
        item = lesson.items[lesson.asking()[run.answered]]
        question = item.question(lesson.rules, dealer(run.id, run.answered))
        if question.drill == OPINION.id and _origin(run)[0] == CHAPTER:
            question = question._replace(skill=COURSES.id)
        return Step(question)

    def plan(self, recipe: dict[str, Any]) -> dict[str, Any] | None:
        origin, _, name = recipe["source"].partition(":")
        if origin == CHAPTER:
            lesson = chapters().get(name)
        elif origin == SHARED:
            saved = lessons.by_token(db(), name)
            lesson = saved.lesson if saved else None
        else:
            saved = lessons.by_id(db(), name)
            lesson = saved.lesson if saved and saved.owner_id == visitor().id else None
        return _plan(recipe["source"], lesson) if lesson else None

    def again_url(self, run: Run) -> str | None:
        # Only for an address that was passed on: a summary has the aside's own buttons.
        return None if run.answered else home_url(run)

    def next_url(self, run: Run, position: int) -> str:
        return page_url(run, position)

    def closed_reason(self, run: Run) -> Message | None:
        # Exams that are due were released before this request began.
        if run.plan.get("exam") and not run.held and run.answered < self.length(run):
            return msg("This exam is closed, so it takes no more answers.")
        return None

    def question_aside(self, run: Run) -> Aside | None:
        return Aside("lessons/exam_aside.html", {}) if run.held else None

    def feedback_aside(self, run: Run, answer: Answered) -> Aside | None:
        lesson = shown_lesson(run)
        item = lesson.items[lesson.asking()[answer.position - 1]]
        if not item.note or item.kind is Kind.OPINION:
            return None
        return Aside("lessons/note_aside.html", {"note": item.note})

    def summary_aside(self, run: Run) -> Aside:
        lesson, (origin, name) = lesson_of(run), _origin(run)
        names = list(chapters())
        later = names[names.index(name) + 1 :] if origin == CHAPTER and name in names else []
        values = {
            "lesson": lesson,
            "is_over": run.answered >= lesson.length or self.closed_reason(run) is not None,
            "passed": passes(run.marks, lesson.length, lesson.pass_mark),
            "origin": origin,
            "name": name,
            "home": home_url(run),
            "next_chapter": later[0] if later else None,
        }
        return Aside("lessons/summary_aside.html", values)

    def after_answer(self, db: Database, run: Run, answer: Answered) -> None:
        lesson = lesson_of(run)
        if answer.position == 1:
            attempts.begin(db, run.id, run.plan["source"], None, lesson, answer.answered_at)
        if answer.position == lesson.length:
            attempts.finish(db, run.id, answer.answered_at)
            runs.release(db, run.id)


ATTEMPT = LessonAttempt()
register(ATTEMPT)


def my_attempts(source: str) -> list[Attempt]:
    return [each for each in attempts.of_learner(db(), visitor().id) if each.source == source]


def unfinished(source: str) -> Attempt | None:
    return next((each for each in my_attempts(source)[-1:] if not each.finished_at), None)


def resume(run_id: str) -> Response:
    run = runs.by_id(db(), run_id)
    assert run
    return redirect(page_url(run, run.answered), 303)


def begin_unstored(source: str, lesson: Lesson) -> Response:
    """Nothing is stored until the first answer."""
    run = Run(new_id(), visitor().id, ATTEMPT.name, _plan(source, lesson), visitor().today)
    start = signed_recipe(ATTEMPT, run.id, {"source": source})
    return redirect(page_url(run, 0, start=start), 303)


def begin_stored(
    connection: Database, source: str, lesson: Lesson, assignment: Assignment | None = None
) -> str:
    """Within a write. Returns the run's id."""
    is_exam = bool(assignment and assignment.is_exam)
    plan = _plan(source, lesson, exam=is_exam)
    run = Run(new_id(), visitor().id, ATTEMPT.name, plan, visitor().today, held=is_exam)
    runs.begin(connection, run)
    attempts.begin(connection, run.id, source, assignment.id if assignment else None, lesson, now())
    return run.id
