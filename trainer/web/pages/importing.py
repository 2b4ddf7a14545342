"""Making a lesson from a spreadsheet, pasted cells or a hand history, after a preview."""

from base64 import b64decode, b64encode
from pathlib import PureWindowsPath

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from trainer.drills.registry import drill_ids
from trainer.files.cells import one_line
from trainer.files.sheets import MAX_BYTES, is_text
from trainer.lessons.course import example_lesson, translated
from trainer.lessons.files import lesson_rows, read_file
from trainer.lessons.items import COLUMNS, MAX_TITLE, read_title
from trainer.services.teaching import library
from trainer.text import InputError, Message, msg, render
from trainer.web.addresses import see_editor
from trainer.web.downloads import download_csv
from trainer.web.forms.fields import (
    account_required,
    chosen_encoding,
    creation_id,
    form_page,
    upload,
)
from trainer.web.forms.teaching import ImportForm
from trainer.web.language import language
from trainer.web.site import context
from trainer.web.visitor import visitor

blueprint = Blueprint("importing", __name__, url_prefix="/lessons")


@blueprint.get("/example.csv")
def example() -> ResponseReturnValue:
    return download_csv(lesson_rows(translated(example_lesson(), language())), "example-lesson")


def _source(form: ImportForm) -> tuple[bytes | str, str]:
    """Return the new file, or the one being previewed, or the pasted cells, with its name."""
    if chosen := upload():
        return chosen
    if form.carried:
        try:
            return b64decode(form.carried), form.file_name
        except ValueError:
            return b"", ""
    return form.cells, ""


@blueprint.route("/import", methods=["GET", "POST"])
@account_required
def import_lesson() -> ResponseReturnValue:
    form = ImportForm.posted()
    source, file_name = _source(form)
    reading = read_file(source, file_name, chosen_encoding()) if source or file_name else None

    def show(problem: Message | None) -> str:
        stem = one_line(PureWindowsPath(file_name[-300:]).stem)[:MAX_TITLE]
        title = (reading and reading.lesson.title) or stem or render(msg("New lesson"), language())
        carried = source if isinstance(source, bytes) and len(source) <= MAX_BYTES else b""
        return render_template(
            "lessons/import.html",
            reading=reading,
            title=form.title if form.action == "save" else title,
            carried=b64encode(carried).decode(),
            file_name=file_name,
            can_reread=bool(carried) and is_text(carried),
            columns=COLUMNS,
            drills=drill_ids(),
            most_mb=MAX_BYTES // 10**6,
            problem=problem,
        )

    def act() -> ResponseReturnValue:
        if reading is None:
            raise InputError("no-file", msg("Choose a file, or paste some cells."))
        if reading.problems:
            return show(None), 400
        if form.action != "save":
            return show(None)
        lesson_id, lesson = creation_id(), reading.lesson._replace(title=read_title(form.title))
        library.create(context(), visitor(), lesson_id, lesson)
        return see_editor(lesson_id)

    return form_page(show, act)
