"""A lesson as its students will meet it: a preview, a worksheet, a projector view and a file."""

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from trainer.lessons.files import lesson_rows
from trainer.web.downloads import download_csv
from trainer.web.teaching.access import own_lesson
from trainer.web.teaching.attempts import PREVIEW, begin_unstored
from trainer.web.teaching.library import numbered, slide
from trainer.web.visitor import account_required

blueprint = Blueprint("handouts", __name__, url_prefix="/lessons/<lesson_id>")


def _version() -> int:
    """Which deal of the fresh questions. The worksheet and the projector agree on each."""
    return max(1, min(request.args.get("version", 1, int), 999))


@blueprint.get("/preview")
@account_required
def preview(lesson_id: str) -> ResponseReturnValue:
    return begin_unstored(f"{PREVIEW}:{lesson_id}", own_lesson(lesson_id).lesson)


@blueprint.get("/worksheet")
@account_required
def worksheet(lesson_id: str) -> str:
    saved, version = own_lesson(lesson_id), _version()
    slides = [
        slide(item, saved.lesson.rules, number, (lesson_id, version))
        for item, number in numbered(saved.lesson)
    ]
    return render_template("lessons/worksheet.html", saved=saved, slides=slides, version=version)


@blueprint.get("/projector")
@account_required
def projector(lesson_id: str) -> str:
    saved, version = own_lesson(lesson_id), _version()
    pages, page = numbered(saved.lesson), request.args.get("page", 1, int)
    if not 1 <= page <= len(pages):
        abort(404)
    item, number = pages[page - 1]
    return render_template(
        "lessons/projector.html",
        saved=saved,
        shown=slide(item, saved.lesson.rules, number, (lesson_id, version)),
        page=page,
        pages=len(pages),
        version=version,
        revealed="reveal" in request.args,
    )


@blueprint.get("/export.csv")
@account_required
def export(lesson_id: str) -> ResponseReturnValue:
    lesson = own_lesson(lesson_id).lesson
    return download_csv(lesson_rows(lesson), lesson.title)
