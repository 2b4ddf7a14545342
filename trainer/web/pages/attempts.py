"""The note pages between a lesson's questions, and the page after an exam."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from trainer.lessons.course import rows_to_test_out
from trainer.lessons.lesson import Kind
from trainer.services.runs.finding import find_run_of
from trainer.services.runs.kinds.attempts import ATTEMPT, Origin, is_being_sat
from trainer.web.addresses import see, signed_recipe, summary_url
from trainer.web.site import context
from trainer.web.views.attempt_links import attempt_url, source_url
from trainer.web.views.run_pages import exam_aside
from trainer.web.views.slides import shown_lesson
from trainer.web.visitor import visitor

blueprint = Blueprint("attempts", __name__)


@blueprint.get("/runs/<run_id>/notes/<int(min=1):number>")
def note(run_id: str, number: int) -> ResponseReturnValue:
    run = find_run_of(context(), visitor(), run_id, signed_recipe(), ATTEMPT)
    lesson, index = shown_lesson(run), number - 1
    position = lesson.asked_before(index)
    is_note = index < len(lesson.items) and lesson.items[index].kind is Kind.NOTE
    if not is_note or position > run.answered:
        return see(attempt_url(run, run.answered))
    origin, name = run.plan.source
    opens_chapter = origin is Origin.CHAPTER and index == 0
    return render_template(
        "lessons/note.html",
        test_length=len(rows_to_test_out(name)) if opens_chapter else 0,
        run=run,
        title=lesson.title,
        length=lesson.length,
        item=lesson.items[index],
        next_url=attempt_url(run, position, after_note=index),
        aside=exam_aside(run),
    )


@blueprint.get("/runs/<run_id>/handed-in")
def handed_in(run_id: str) -> ResponseReturnValue:
    run = find_run_of(context(), visitor(), run_id, signed_recipe(), ATTEMPT)
    if not run.held or is_being_sat(context(), run):
        return see(summary_url(run.id))
    lesson = shown_lesson(run)
    return render_template(
        "lessons/handed_in.html", run=run, title=lesson.title, lesson=lesson, home=source_url(run)
    )
