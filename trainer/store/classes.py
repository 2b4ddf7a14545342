"""Classes, their students, and the accounts that teachers have issued."""

from datetime import date
from typing import NamedTuple

from sqlite_utils import Database


class Class(NamedTuple):
    id: str
    teacher_id: str
    name: str
    code: str
    teacher_name: str
    size: int


class Student(NamedTuple):
    id: str
    name: str
    listed_name: str | None  # only if this class's teacher issued the account
    has_left: bool = False
    left_on: date | None = None  # the first releases did not record it


_SELECT = (
    "SELECT classes.id, teacher_id, classes.name, code, learners.name,"
    " (SELECT count(*) FROM members WHERE class_id = classes.id)"
    " FROM classes JOIN learners ON learners.id = teacher_id"
)


def _where(db: Database, condition: str, value: str) -> list[Class]:
    query = f"{_SELECT} WHERE {condition} ORDER BY classes.rowid"
    return [Class(*row) for row in db.execute(query, [value]).fetchall()]


def by_id(db: Database, class_id: str) -> Class | None:
    return next(iter(_where(db, "classes.id = ?", class_id)), None)


def by_code(db: Database, code: str) -> Class | None:
    return next(iter(_where(db, "code = ?", code)), None)


def taught_by(db: Database, teacher_id: str) -> list[Class]:
    return _where(db, "teacher_id = ?", teacher_id)


def attended_by(db: Database, learner_id: str) -> list[Class]:
    return _where(
        db, "classes.id IN (SELECT class_id FROM members WHERE learner_id = ?)", learner_id
    )


def add(db: Database, class_id: str, teacher_id: str, name: str, code: str) -> None:
    db.execute("INSERT INTO classes VALUES (?, ?, ?, ?)", [class_id, teacher_id, name, code])
    db.execute("INSERT OR IGNORE INTO roles VALUES (?, 1)", [teacher_id])


def rename(db: Database, class_id: str, name: str) -> None:
    db.execute("UPDATE classes SET name = ? WHERE id = ?", [name, class_id])


def set_code(db: Database, class_id: str, code: str) -> None:
    db.execute("UPDATE classes SET code = ? WHERE id = ?", [code, class_id])


def delete(db: Database, class_id: str) -> None:
    db.execute("DELETE FROM classes WHERE id = ?", [class_id])


def students(db: Database, group: Class) -> list[Student]:
    rows = db.execute(
        "SELECT learners.id, name, listed_name FROM members"
        " JOIN learners ON learners.id = members.learner_id"
        " LEFT JOIN issued_accounts AS issued ON issued.learner_id = learners.id AND issuer_id = ?"
        " WHERE class_id = ? ORDER BY name_key",
        [group.teacher_id, group.id],
    )
    return [Student(*row) for row in rows.fetchall()]


def is_member(db: Database, class_id: str, learner_id: str) -> bool:
    query = "SELECT 1 FROM members WHERE class_id = ? AND learner_id = ?"
    return db.execute(query, [class_id, learner_id]).fetchone() is not None


def enrol(db: Database, class_id: str, learner_id: str, day: date) -> None:
    query = "INSERT INTO members VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
    db.execute(query, [class_id, learner_id, day.isoformat()])
    query = "DELETE FROM former_members WHERE class_id = ? AND student_id = ?"
    db.execute(query, [class_id, learner_id])
    db.execute("INSERT OR IGNORE INTO roles VALUES (?, 0)", [learner_id])


def joining_days(db: Database, class_id: str, learner_id: str | None = None) -> dict[str, date]:
    """Of every student, past or present, whose day is known, or of that one."""
    rows = db.execute(
        "SELECT * FROM (SELECT learner_id, joined_on FROM members WHERE class_id = :class"
        " UNION ALL SELECT student_id, joined_on FROM former_members WHERE class_id = :class)"
        " WHERE learner_id = coalesce(:learner, learner_id) AND joined_on IS NOT NULL",
        {"class": class_id, "learner": learner_id},
    )
    return {student: date.fromisoformat(day) for student, day in rows.fetchall()}


def is_students_account(db: Database, learner_id: str) -> bool:
    """An account is a student's or a teacher's by whether it first joins a class or makes one."""
    query = "SELECT 1 FROM roles WHERE learner_id = ? AND NOT is_teacher"
    return bool(db.execute(query, [learner_id]).fetchall())


def make_teacher(db: Database, learner_id: str) -> None:
    db.execute("INSERT OR REPLACE INTO roles VALUES (?, 1)", [learner_id])


def note_issued(db: Database, learner_id: str, issuer_id: str, listed_name: str) -> None:
    db.execute("INSERT INTO issued_accounts VALUES (?, ?, ?)", [learner_id, issuer_id, listed_name])


def is_issued(db: Database, learner_id: str) -> bool:
    query = "SELECT 1 FROM issued_accounts WHERE learner_id = ?"
    return bool(db.execute(query, [learner_id]).fetchall())


def issued_outside(db: Database, group: Class) -> list[Student]:
    """The accounts that this class's teacher issued, and that are not in it."""
    rows = db.execute(
        "SELECT id, name, listed_name FROM issued_accounts JOIN learners ON id = learner_id"
        " WHERE issuer_id = ? AND id NOT IN (SELECT learner_id FROM members WHERE class_id = ?)"
        " ORDER BY name_key",
        [group.teacher_id, group.id],
    )
    return [Student(*row) for row in rows.fetchall()]


def count_issued(db: Database, issuer_id: str) -> int:
    query = "SELECT count(*) FROM issued_accounts WHERE issuer_id = ?"
    return int(db.execute(query, [issuer_id]).fetchone()[0])
