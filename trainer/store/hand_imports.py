"""Imports of a learner's own hands, and sessions against the computer, which are kept alike."""

import json
from dataclasses import asdict
from datetime import datetime
from typing import Any

from sqlite_utils import Database

from trainer.own_hands.imports import Import, ImportOutcome, ImportProblem
from trainer.store.database import instant

_COLUMNS = ", ".join(Import._fields)
_HAS_HANDS = "EXISTS (SELECT 1 FROM own_hands WHERE import_id = hand_imports.id)"


def _import(row: Any) -> Import:
    id, learner_id, file_names, made_at, share_read, is_finished, stored, is_played = row
    outcome = ImportOutcome(**json.loads(stored))
    outcome.problems = [ImportProblem(*each) for each in outcome.problems]
    when = datetime.fromisoformat(made_at)
    progress = share_read, bool(is_finished), outcome
    return Import(id, learner_id, file_names, when, *progress, bool(is_played))


def begin(db: Database, import_id: str, learner_id: str, file_names: str, now: datetime) -> None:
    db.execute(
        "INSERT INTO hand_imports (id, learner_id, file_names, made_at, outcome)"
        " VALUES (?, ?, ?, ?, '{}')",
        [import_id, learner_id, file_names, instant(now)],
    )


def begin_session(db: Database, session_id: str, learner_id: str, now: datetime) -> None:
    """Unless it has begun already."""
    db.execute(
        f"INSERT INTO hand_imports ({_COLUMNS}) VALUES (?, ?, '', ?, 1, 1, '{{}}', 1)"
        " ON CONFLICT DO NOTHING",
        [session_id, learner_id, instant(now)],
    )


def save_progress(
    db: Database, import_id: str, outcome: ImportOutcome, share_read: float, is_finished: bool
) -> None:
    db.execute(
        "UPDATE hand_imports SET outcome = ?, share_read = ?, is_finished = ? WHERE id = ?",
        [json.dumps(asdict(outcome)), share_read, is_finished, import_id],
    )


def by_id(db: Database, import_id: str) -> Import | None:
    row = db.execute(f"SELECT {_COLUMNS} FROM hand_imports WHERE id = ?", [import_id]).fetchone()
    return _import(row) if row else None


def owner(db: Database, import_id: str) -> str | None:
    row = db.execute("SELECT learner_id FROM hand_imports WHERE id = ?", [import_id]).fetchone()
    return str(row[0]) if row else None


def of_learner(db: Database, learner_id: str) -> list[tuple[Import, int]]:
    """The latest first, each with how many of its hands are kept."""
    rows = db.execute(
        f"SELECT {_COLUMNS}, (SELECT count(*) FROM own_hands WHERE import_id = hand_imports.id)"
        " FROM hand_imports WHERE learner_id = ? ORDER BY rowid DESC",
        [learner_id],
    )
    return [(_import(row[:-1]), row[-1]) for row in rows.fetchall()]


def delete(db: Database, import_id: str) -> None:
    db.execute("DELETE FROM hand_imports WHERE id = ?", [import_id])


def delete_empty(db: Database, learner_id: str) -> None:
    """Finished ones with no hands, which were kept only to say so."""
    db.execute(
        f"DELETE FROM hand_imports WHERE learner_id = ? AND is_finished AND NOT {_HAS_HANDS}",
        [learner_id],
    )


def hand_over(db: Database, guest_id: str, account_id: str) -> None:
    """A hand that the account has already stays the guest's, and goes with them."""
    for table in ("hand_imports", "own_hands"):
        db.execute(
            f"UPDATE OR IGNORE {table} SET learner_id = ? WHERE learner_id = ?",
            [account_id, guest_id],
        )
