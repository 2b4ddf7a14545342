"""The way through a lesson: its notes, its questions, and back to where it was started from."""

from flask import url_for
from werkzeug import Response

from trainer.services.runs.kind import Begun
from trainer.services.runs.kinds.attempts import AttemptPlan, Origin, is_source_open, lesson_of
from trainer.study.log import Run
from trainer.web.addresses import see, signed_recipe, summary_url
from trainer.web.site import context


def attempt_url(
    run: Run[AttemptPlan], position: int, after_note: int = -1, start: str | None = None
) -> str:
    """Return the address of the next note after that question, the next question, or the end."""
    lesson = lesson_of(run)
    start = start or signed_recipe() or None
    for index in lesson.notes_after(position):
        if index > after_note:
            return url_for("attempts.note", run_id=run.id, number=index + 1, start=start)
    if not lesson.length:
        return source_url(run)
    if position >= lesson.length:
        return summary_url(run.id)
    start = None if position else start
    return url_for("runs.position", run_id=run.id, position=position + 1, start=start)


def see_attempt(begun: Begun[AttemptPlan]) -> Response:
    return see(attempt_url(begun.run, begun.run.answered, start=begun.signed_recipe))


def source_url(run: Run[AttemptPlan]) -> str:
    """Return the page that the attempt was started from, or a list if that has gone."""
    origin, name = run.plan.source
    if not is_source_open(context(), run):
        return url_for("classes.index" if origin is Origin.ASSIGNED else "lessons.index")
    match origin:
        case Origin.CHAPTER:
            return url_for("course.index")
        case Origin.SHARED:
            return url_for("lessons.shared", token=name)
        case Origin.PREVIEW:
            return url_for("editor.edit", lesson_id=name)
        case Origin.ASSIGNED:
            return url_for("assignments.show", assignment_id=name)
