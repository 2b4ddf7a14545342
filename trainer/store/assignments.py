"""Lessons set to classes, and the extensions and retakes granted on them."""

from collections import defaultdict
from datetime import datetime

from sqlite_utils import Database

from trainer.lessons.assignments import Allowance, Assignment
from trainer.store.database import instant


def moment(stored: str | None) -> datetime | None:
    return datetime.fromisoformat(stored) if stored else None


def _where(db: Database, condition: str, value: str) -> list[Assignment]:
    rows = db.execute(
        "SELECT assignments.id, class_id, lesson_id, is_exam, due_at, title, length, assigned_at,"
        " withdrawn FROM assignments JOIN lessons ON lessons.id = lesson_id"
        f" WHERE assignments.{condition} ORDER BY assignments.rowid",
        [value],
    )
    return [
        Assignment._make((*ids, bool(exam), moment(due), title, length, moment(at), bool(gone)))
        for *ids, exam, due, title, length, at, gone in rows.fetchall()
    ]


def by_id(db: Database, assignment_id: str) -> Assignment | None:
    return next(iter(_where(db, "id = ?", assignment_id)), None)


def of_class(db: Database, class_id: str) -> list[Assignment]:
    """Those that are still set."""
    return _where(db, "class_id = ? AND NOT withdrawn", class_id)


def withdrawn_from(db: Database, class_id: str) -> list[Assignment]:
    return _where(db, "class_id = ? AND withdrawn", class_id)


def of_lesson(db: Database, lesson_id: str) -> list[Assignment]:
    """Withdrawn ones too."""
    return _where(db, "lesson_id = ?", lesson_id)


def add(
    db: Database,
    id: str,
    class_id: str,
    lesson_id: str,
    is_exam: bool,
    due_at: datetime | None,
    now: datetime,
) -> None:
    db.execute(
        "INSERT INTO assignments (id, class_id, lesson_id, is_exam, due_at, assigned_at)"
        " VALUES (?, ?, ?, ?, ?, ?)",
        [id, class_id, lesson_id, is_exam, due_at and instant(due_at), instant(now)],
    )


def set_withdrawn(db: Database, assignment_id: str, withdrawn: bool) -> None:
    db.execute("UPDATE assignments SET withdrawn = ? WHERE id = ?", [withdrawn, assignment_id])


def set_deadline(db: Database, assignment_id: str, due_at: datetime | None) -> None:
    query = "UPDATE assignments SET due_at = ? WHERE id = ?"
    db.execute(query, [due_at and instant(due_at), assignment_id])


def delete(db: Database, assignment_id: str) -> None:
    db.execute("DELETE FROM assignments WHERE id = ?", [assignment_id])


def allowances(db: Database, assignment_id: str) -> defaultdict[str, Allowance]:
    """By learner."""
    rows = db.execute(
        "SELECT learner_id, due_at, attempts, chosen_run_id FROM allowances"
        " WHERE assignment_id = ?",
        [assignment_id],
    )
    return defaultdict(Allowance, {id: Allowance(moment(due), *rest) for id, due, *rest in rows})


def allow(db: Database, assignment_id: str, learner_id: str, allowance: Allowance) -> None:
    due = allowance.due_at and instant(allowance.due_at)
    db.execute(
        "INSERT OR REPLACE INTO allowances VALUES (?, ?, ?, ?, ?)",
        [assignment_id, learner_id, due, allowance.attempts, allowance.chosen_run_id],
    )
