"""Downloading one's own data."""

import json
from collections.abc import Iterator
from dataclasses import asdict

from flask import Blueprint, Response

from trainer.store import answers
from trainer.store.database import instant
from trainer.web.downloads import download, download_csv
from trainer.web.site import db, now
from trainer.web.teaching.export import teaching_data
from trainer.web.visitor import visitor

blueprint = Blueprint("export", __name__)

EXPORT_VERSION = 1


# Each exported name, and the field of an answer that it holds.
_FIELDS = {
    "id": "id",
    "answered_at": "answered_at",
    "study_day": "study_day",
    "drill": "drill",
    "skill": "skill",
    "game": "game",
    "rules": "rules",
    "table": "cards",
    "answer": "response",
    "expected": "expected",
    "result": "verdict",
    "mistake": "mistake",
    "milliseconds": "milliseconds",
    "role": "role",
    "retry_of": "retry_of",
    "run": "run_id",
    "position": "position",
    "detail": "detail",
}


def _my_answers() -> Iterator[dict[str, object]]:
    for answer in answers.released(db(), visitor().id):
        row = {name: getattr(answer, field) for name, field in _FIELDS.items()}
        yield row | {"answered_at": instant(answer.answered_at), "study_day": str(answer.study_day)}


@blueprint.get("/progress/export.csv")
def as_csv() -> Response:
    return download_csv(
        [list(_FIELDS), *(list(row.values()) for row in _my_answers())], "stud-trainer"
    )


@blueprint.get("/progress/export.json")
def as_json() -> Response:
    me = visitor()
    data = {
        "version": EXPORT_VERSION,
        "exported_at": instant(now()),
        "name": me.name,
        "settings": asdict(me.settings),
        **teaching_data(db(), me.id),
        "answers": list(_my_answers()),
    }
    return download(
        json.dumps(data, ensure_ascii=False).encode(), "stud-trainer.json", "application/json"
    )
