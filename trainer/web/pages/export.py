"""Downloading one's own data."""

import json
from dataclasses import asdict

from flask import Blueprint, Response

from trainer.store import answers
from trainer.store.database import instant
from trainer.study.log import Answered
from trainer.web.site import db, now
from trainer.web.visitor import visitor

blueprint = Blueprint("export", __name__)

EXPORT_VERSION = 1


def _exported(answer: Answered) -> dict[str, object]:
    return {
        "id": answer.id,
        "answered_at": instant(answer.answered_at),
        "study_day": answer.study_day.isoformat(),
        "drill": answer.drill,
        "skill": answer.skill,
        "game": answer.game,
        "rules": answer.rules,
        "table": answer.cards,
        "answer": answer.response,
        "expected": answer.expected,
        "result": answer.verdict.value,
        "mistake": answer.mistake,
        "milliseconds": answer.milliseconds,
        "role": answer.role.value,
        "retry_of": answer.retry_of,
        "run": answer.run_id,
        "position": answer.position,
        "detail": answer.detail,
    }


@blueprint.get("/progress/export.json")
def as_json() -> Response:
    me = visitor()
    data = {
        "version": EXPORT_VERSION,
        "exported_at": instant(now()),
        "name": me.name,
        "settings": asdict(me.settings),
        "answers": [_exported(answer) for answer in answers.released(db(), me.id)],
    }
    headers = {"Content-Disposition": "attachment; filename=stud-trainer.json"}
    return Response(
        json.dumps(data, ensure_ascii=False), mimetype="application/json", headers=headers
    )
