"""Downloading one's own data."""

from flask import Blueprint, Response

from trainer.services import export
from trainer.web.downloads import download_csv, download_parts
from trainer.web.site import context
from trainer.web.visitor import visitor

blueprint = Blueprint("export", __name__)


@blueprint.get("/progress/export.csv")
def as_csv() -> Response:
    rows = (list(row.values()) for row in export.my_answers(context(), visitor()))
    return download_csv([list(export.ANSWER_FIELDS), *rows], "stud-trainer")


@blueprint.get("/progress/export.json")
def as_json() -> Response:
    parts = export.as_json(context(), visitor())
    return download_parts(parts, "stud-trainer.json", "application/json")
