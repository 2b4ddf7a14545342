"""Runs of questions."""

import json
from datetime import date
from typing import Any, TypeVar

from sqlite_utils import Database

from trainer.store import answers, derived
from trainer.study.log import AnyRun, Run, Storable

P = TypeVar("P", bound=Storable)

_SELECT = f"SELECT {', '.join(Run._fields)} FROM runs"


def _run(row: Any, plan_type: type[P]) -> Run[P]:
    id, learner_id, kind, plan, started_on, answered, marks, held = row
    day = date.fromisoformat(started_on)
    restored = plan_type.restore(json.loads(plan))
    return Run(id, learner_id, kind, restored, day, answered, marks, bool(held))


def kind_of(db: Database, run_id: str) -> str | None:
    row = db.execute("SELECT kind FROM runs WHERE id = ?", [run_id]).fetchone()
    return str(row[0]) if row else None


def by_id(db: Database, run_id: str, plan_type: type[P]) -> Run[P] | None:
    row = db.execute(f"{_SELECT} WHERE id = ?", [run_id]).fetchone()
    return _run(row, plan_type) if row else None


def latest(
    db: Database, learner_id: str, kind: str, plan_type: type[P], today: date
) -> Run[P] | None:
    """Return the learner's latest run. One taken over from a guest was planned for a beginner.

    A run dated after today was begun under a wrong clock, and is passed over.
    """
    row = db.execute(
        f"{_SELECT} WHERE learner_id = ? AND kind = ? AND started_on <= ? AND NOT from_guest"
        " ORDER BY started_on DESC, rowid DESC LIMIT 1",
        [learner_id, kind, today.isoformat()],
    ).fetchone()
    return _run(row, plan_type) if row else None


def of_kind(db: Database, learner_id: str, kind: str, plan_type: type[P]) -> list[Run[P]]:
    """Return the learner's runs of one kind, the earliest first."""
    query = f"{_SELECT} WHERE learner_id = ? AND kind = ? ORDER BY started_on, rowid"
    return [_run(row, plan_type) for row in db.execute(query, [learner_id, kind]).fetchall()]


def short_of_count(
    db: Database, learner_id: str, kind: str, plan_type: type[P], since: date, most: int
) -> list[Run[P]]:
    """Return runs with fewer answers than the `count` in their plan, the latest first."""
    rows = db.execute(
        f"{_SELECT} WHERE learner_id = ? AND kind = ? AND started_on >= ?"
        " AND answered < json_extract(plan, '$.count')"
        " ORDER BY started_on DESC, rowid DESC LIMIT ?",
        [learner_id, kind, since.isoformat(), most],
    )
    return [_run(row, plan_type) for row in rows.fetchall()]


def released_count(db: Database, learner_id: str) -> int:
    """Count the learner's answers that may be shown."""
    query = "SELECT total(answered) FROM runs WHERE learner_id = ? AND NOT held"
    return int(db.execute(query, [learner_id]).fetchone()[0])


def begin(db: Database, run: AnyRun) -> None:
    """Store a run, unless another tab already has."""
    db.execute(
        "INSERT INTO runs (id, learner_id, kind, plan, started_on, held) VALUES (?, ?, ?, ?, ?, ?)"
        " ON CONFLICT DO NOTHING",
        [
            run.id,
            run.learner_id,
            run.kind,
            json.dumps(run.plan.stored()),
            run.started_on.isoformat(),
            run.held,
        ],
    )


def release(db: Database, run_id: str) -> None:
    """Let a held run's verdicts show, and count its answers. Doing it twice changes nothing."""
    if db.execute("UPDATE runs SET held = 0 WHERE id = ? AND held", [run_id]).rowcount:
        for answer in answers.of_run(db, run_id):
            derived.absorb(db, answer)


def save_plan(db: Database, run_id: str, plan: Storable) -> None:
    db.execute("UPDATE runs SET plan = ? WHERE id = ?", [json.dumps(plan.stored()), run_id])
