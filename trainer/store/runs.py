"""Runs of questions."""

import json
from datetime import date
from typing import Any

from sqlite_utils import Database

from trainer.store import answers, derived
from trainer.study.log import Run

_SELECT = f"SELECT {', '.join(Run._fields)} FROM runs"


def _run(row: Any) -> Run:
    id, learner_id, kind, plan, started_on, answered, marks, held = row
    day = date.fromisoformat(started_on)
    return Run(id, learner_id, kind, json.loads(plan), day, answered, marks, bool(held))


def by_id(db: Database, run_id: str) -> Run | None:
    row = db.execute(f"{_SELECT} WHERE id = ?", [run_id]).fetchone()
    return _run(row) if row else None


def latest(db: Database, learner_id: str, kind: str) -> Run | None:
    """Within a day, the account's own run comes before one that it took over from a guest."""
    row = db.execute(
        f"{_SELECT} WHERE learner_id = ? AND kind = ?"
        " ORDER BY started_on DESC, from_guest, rowid DESC LIMIT 1",
        [learner_id, kind],
    ).fetchone()
    return _run(row) if row else None


def begin(db: Database, run: Run) -> None:
    """Store a run, unless another tab already has."""
    db.execute(
        "INSERT INTO runs (id, learner_id, kind, plan, started_on, held) VALUES (?, ?, ?, ?, ?, ?)"
        " ON CONFLICT DO NOTHING",
        [
            run.id,
            run.learner_id,
            run.kind,
            json.dumps(run.plan),
            run.started_on.isoformat(),
            run.held,
        ],
    )


def release(db: Database, run_id: str) -> None:
    """Let a held run's verdicts show, and count its answers. Doing it twice changes nothing."""
    if db.execute("UPDATE runs SET held = 0 WHERE id = ? AND held", [run_id]).rowcount:
        for answer in answers.of_run(db, run_id):
            derived.absorb(db, answer)


def save_plan(db: Database, run_id: str, plan: dict[str, Any]) -> None:
    db.execute("UPDATE runs SET plan = ? WHERE id = ?", [json.dumps(plan), run_id])
