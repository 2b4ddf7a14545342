"""The note pages between a lesson's questions."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from trainer.lessons.lesson import Kind
from trainer.services.runs.attempts import ATTEMPT
from trainer.services.runs.finding import find_run
from trainer.web.addresses import see, signed_recipe
from trainer.web.attempt_addresses import attempt_url
from trainer.web.run_pages import exam_aside
from trainer.web.site import context
from trainer.web.views.slides import shown_lesson
from trainer.web.visitor import visitor

blueprint = Blueprint("attempts", __name__)


@blueprint.get("/runs/<run_id>/notes/<int(min=1):number>")
def note(run_id: str, number: int) -> ResponseReturnValue:
    run = find_run(context(), visitor(), run_id, signed_recipe(), ATTEMPT)
    lesson, index = shown_lesson(run), number - 1
    position = lesson.asked_before(index)
    is_note = index < len(lesson.items) and lesson.items[index].kind is Kind.NOTE
    if not is_note or position > run.answered:
        return see(attempt_url(run, run.answered))
    return render_template(
        "lessons/note.html",
        run=run,
        title=lesson.title,
        length=lesson.length,
        item=lesson.items[index],
        next_url=attempt_url(run, position, after_note=index),
        aside=exam_aside(run),
    )
