"""A lesson as its students will meet it: a preview, a worksheet, a projector view and a file."""

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from trainer.lessons.files import lesson_rows
from trainer.services.runs.kinds.attempts import AttemptSource, Origin, begin_unstored
from trainer.services.teaching import handouts
from trainer.services.teaching.access import own_lesson
from trainer.store.lessons import Saved
from trainer.web.downloads import download_csv
from trainer.web.forms.fields import account_required
from trainer.web.site import context
from trainer.web.views.attempt_links import see_attempt
from trainer.web.views.slides import SlideView, slide
from trainer.web.visitor import visitor

blueprint = Blueprint("handouts", __name__, url_prefix="/lessons/<lesson_id>")


def _version() -> int:
    """Which deal of the fresh questions. The worksheet and the projector agree on each."""
    return max(1, min(request.args.get("version", 1, int), 999))


def _slide(saved: Saved, page: handouts.Page) -> SlideView:
    return slide(*page, handouts.question_on(context(), saved, page, _version()))


@blueprint.get("/preview")
@account_required
def preview(lesson_id: str) -> ResponseReturnValue:
    return see_attempt(
        begin_unstored(context(), visitor(), AttemptSource(Origin.PREVIEW, lesson_id))
    )


@blueprint.get("/worksheet")
@account_required
def worksheet(lesson_id: str) -> str:
    saved = own_lesson(context(), visitor(), lesson_id)
    slides = [_slide(saved, page) for page in handouts.pages(saved)]
    return render_template("lessons/worksheet.html", saved=saved, slides=slides, version=_version())


@blueprint.get("/projector")
@account_required
def projector(lesson_id: str) -> str:
    saved = own_lesson(context(), visitor(), lesson_id)
    pages, page = handouts.pages(saved), request.args.get("page", 1, int)
    if not 1 <= page <= len(pages):
        abort(404)
    return render_template(
        "lessons/projector.html",
        saved=saved,
        shown=_slide(saved, pages[page - 1]),
        page=page,
        pages=len(pages),
        version=_version(),
        revealed="reveal" in request.args,
    )


@blueprint.get("/export.csv")
@account_required
def export(lesson_id: str) -> ResponseReturnValue:
    lesson = own_lesson(context(), visitor(), lesson_id).lesson
    return download_csv(lesson_rows(lesson), lesson.title)
