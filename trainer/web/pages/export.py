"""Downloading one's own data."""

import json

from flask import Blueprint, Response

from trainer.services import export
from trainer.web.downloads import download, download_csv
from trainer.web.site import context
from trainer.web.visitor import visitor

blueprint = Blueprint("export", __name__)


@blueprint.get("/progress/export.csv")
def as_csv() -> Response:
    rows = (list(row.values()) for row in export.my_answers(context(), visitor()))
    return download_csv([list(export.ANSWER_FIELDS), *rows], "stud-trainer")


@blueprint.get("/progress/export.json")
def as_json() -> Response:
    text = json.dumps(export.everything(context(), visitor()), ensure_ascii=False)
    return download(text.encode(), "stud-trainer.json", "application/json")
