"""A learner's own data, for them to take away. Its names and shapes are public."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from itertools import islice

from trainer.services.context import Context
from trainer.services.live import reports as live
from trainer.services.runs.kinds import exams, sprints
from trainer.services.teaching import exports as teaching
from trainer.services.visitors import Visitor
from trainer.store import answers, derived, homework, lessons, own_hands
from trainer.store.database import instant

EXPORT_VERSION = 1
_HANDS_IN_A_PART = 200

# Each exported name, and the field of an answer that it holds.
ANSWER_FIELDS = {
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
    "cost": "cost",
}
_TELLING_THE_KEY = ("answer", "expected", "mistake", "detail", "cost")


def my_answers(ctx: Context, me: Visitor) -> Iterator[dict[str, object]]:
    covered = exams.covered(ctx, me)
    for answer in answers.released(ctx.db, me.id):
        row = {name: getattr(answer, field) for name, field in ANSWER_FIELDS.items()}
        if covered.has_answer(answer):
            row |= dict.fromkeys(_TELLING_THE_KEY)
        yield row | {"answered_at": instant(answer.answered_at), "study_day": str(answer.study_day)}


def as_json(ctx: Context, me: Visitor) -> list[bytes]:
    """`everything` and the learner's hands, in parts: as objects, hands take ten times the room."""
    head = json.dumps(everything(ctx, me), ensure_ascii=False).removesuffix("}")
    parts, hands = [f'{head}, "hands": ['.encode()], own_hands.as_json(ctx.db, me.id)
    while some := ", ".join(islice(hands, _HANDS_IN_A_PART)):
        parts.append(f", {some}".encode() if len(parts) > 1 else some.encode())
    return [*parts, b"]}"]


def everything(ctx: Context, me: Visitor) -> dict[str, object]:
    saved = (lessons.by_id(ctx.db, each.id) for each in lessons.owned_by(ctx.db, me.id))
    return {
        "version": EXPORT_VERSION,
        "exported_at": instant(ctx.now()),
        "name": me.name,
        "settings": asdict(me.settings),
        "lessons": [each.lesson.stored() for each in saved if each],
        "classes": teaching.my_classes(ctx, me),
        "results": teaching.my_results(ctx, me),
        "sprints": [
            {
                "run": each.run_id,
                **each.contest._asdict(),
                "score": each.score,
                "day": str(each.day),
            }
            for each in sprints.scores(ctx, me)
        ],
        "homework_days": {
            id: list(map(str, days))
            for id, days in homework.days_by_homework(ctx.db, me.id).items()
        },
        "live_quizzes": live.exported(ctx, me),
        "placed": [
            {"answer": answer_id, "skills": skills}
            for answer_id, skills in derived.placed(ctx.db, me.id).items()
        ],
        "answers": list(my_answers(ctx, me)),
    }
