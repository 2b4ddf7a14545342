"""Downloading one's own data."""

import json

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
    # Hand by hand, since as objects they would take ten times the memory of their text.
    parts = [_json(export.everything(context(), visitor())).removesuffix(b"}"), b', "hands": [']
    for place, hand in enumerate(export.my_hands(context(), visitor())):
        parts.append(b", " + _json(hand) if place else _json(hand))
    return download_parts([*parts, b"]}"], "stud-trainer.json", "application/json")


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False).encode()
