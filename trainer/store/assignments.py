"""Lessons set to classes, and the extensions and retakes granted on them."""

from datetime import datetime

from sqlite_utils import Database

from trainer.classroom.assignments import Allowance, Assignment
from trainer.store.database import instant

_ALLOWED = ", ".join(Allowance._fields)


def moment(stored: str | None) -> datetime | None:
    return datetime.fromisoformat(stored) if stored else None


def stored(when: datetime | None) -> str | None:
    return instant(when) if when else None


def _where(db: Database, condition: str, value: str) -> list[Assignment]:
    rows = db.execute(
        f"SELECT assignments.{', '.join(Assignment._fields)}"
        " FROM assignments JOIN lessons ON lessons.id = lesson_id"
        f" WHERE assignments.{condition} ORDER BY assignments.rowid",
        [value],
    )
    return [
        Assignment._make((*row[:6], *map(moment, row[6:10]), *map(bool, row[10:])))
        for row in rows.fetchall()
    ]


def by_id(db: Database, assignment_id: str) -> Assignment | None:
    return next(iter(_where(db, "id = ?", assignment_id)), None)


def of_class(db: Database, class_id: str) -> list[Assignment]:
    """Those that are still set."""
    return _where(db, "class_id = ? AND NOT withdrawn", class_id)


def ever_of_class(db: Database, class_id: str) -> list[Assignment]:
    return _where(db, "class_id = ?", class_id)


def withdrawn_from(db: Database, class_id: str) -> list[Assignment]:
    return _where(db, "class_id = ? AND withdrawn", class_id)


def of_lesson(db: Database, lesson_id: str) -> list[Assignment]:
    """Withdrawn ones too."""
    return _where(db, "lesson_id = ?", lesson_id)


def add(db: Database, assignment: Assignment) -> None:
    whose = assignment.id, assignment.class_id, assignment.lesson_id
    db.execute(
        "INSERT INTO assignments (id, class_id, lesson_id, is_exam, assigned_at)"
        " VALUES (?, ?, ?, ?, ?)",
        [*whose, assignment.is_exam, stored(assignment.assigned_at)],
    )
    save(db, assignment)


def save(db: Database, assignment: Assignment) -> None:
    """All that a teacher can change."""
    when = map(stored, (assignment.opens_at, assignment.due_at, assignment.withdrawn_at))
    flags = assignment.withdrawn, assignment.is_released, assignment.deals_fresh
    db.execute(
        "UPDATE assignments SET opens_at = ?, due_at = ?, withdrawn_at = ?, withdrawn = ?,"
        " is_released = ?, deals_fresh = ?, minutes = ? WHERE id = ?",
        [*when, *flags, assignment.minutes, assignment.id],
    )


def delete(db: Database, assignment_id: str) -> None:
    db.execute("DELETE FROM assignments WHERE id = ?", [assignment_id])


def allowances(db: Database, assignment_id: str) -> dict[str, Allowance]:
    """By student."""
    query = f"SELECT student_id, {_ALLOWED} FROM allowances WHERE assignment_id = ?"
    return {
        id: Allowance(attempts, chosen, extra, *map(moment, deadlines))
        for id, attempts, chosen, extra, *deadlines in db.execute(query, [assignment_id]).fetchall()
    }


def allow(db: Database, assignment_id: str, student_id: str, allowance: Allowance) -> None:
    attempts, chosen, extra, *deadlines = allowance
    db.execute(
        f"INSERT OR REPLACE INTO allowances (assignment_id, student_id, {_ALLOWED})"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        [assignment_id, student_id, attempts, chosen, extra, *map(stored, deadlines)],
    )
