"""The note pages between a lesson's questions, and the closing of exams that are due."""

from flask import Blueprint, abort, redirect, render_template
from flask.typing import ResponseReturnValue

from trainer.lessons.lesson import Kind
from trainer.store import attempts, runs
from trainer.web.current import this_request, this_session
from trainer.web.run_kinds import find_run
from trainer.web.site import db, now, writing
from trainer.web.teaching.attempts import ATTEMPT, page_url, shown_lesson
from trainer.web.teaching.library import note_table
from trainer.web.teaching.notes import notation_html, note_excerpt, note_html, note_parts
from trainer.web.visitor import visitor

blueprint = Blueprint("attempts", __name__)
for helper in (notation_html, note_excerpt, note_html, note_parts, note_table):
    blueprint.add_app_template_global(helper)


@blueprint.before_app_request
def release_due_exams() -> None:
    # Only an account has a sign-in version, and only an account can sit an exam.
    if this_request().endpoint == "static" or not this_session().get("version"):
        return
    me = visitor().learner
    if me.in_exam and attempts.exams_to_release(db(), me.id, now()):
        with writing() as connection:
            # Asked again under the lock, in case an extension has just been granted.
            for run_id in attempts.exams_to_release(connection, me.id, now()):
                runs.release(connection, run_id)


@blueprint.get("/runs/<run_id>/notes/<int(min=1):number>")
def note(run_id: str, number: int) -> ResponseReturnValue:
    run = find_run(run_id)
    if run.kind != ATTEMPT.name:
        abort(404)
    lesson, index = shown_lesson(run), number - 1
    position = lesson.asked_before(index)
    is_note = index < len(lesson.items) and lesson.items[index].kind is Kind.NOTE
    if not is_note or position > run.answered:
        return redirect(page_url(run, run.answered), 303)
    return render_template(
        "lessons/note.html",
        run=run,
        title=lesson.title,
        length=lesson.length,
        item=lesson.items[index],
        next_url=page_url(run, position, after_note=index),
    )
