"""The lessons that people have written."""

import json
from datetime import datetime
from typing import Any, NamedTuple

from sqlite_utils import Database

from trainer.lessons.lesson import Lesson
from trainer.store.database import instant


class Saved(NamedTuple):
    id: str
    owner_id: str
    revision: int
    share_token: str | None
    lesson: Lesson


class Listing(NamedTuple):
    id: str
    title: str
    length: int
    is_shared: bool


_SELECT = "SELECT id, owner_id, revision, share_token, content FROM lessons"


def _saved(row: Any) -> Saved | None:
    return row and Saved._make((*row[:-1], Lesson.restore(json.loads(row[-1]))))


def _values(lesson: Lesson, now: datetime) -> list[object]:
    content = json.dumps(lesson.stored(), ensure_ascii=False)
    return [lesson.title, lesson.length, instant(now), content]


def by_id(db: Database, lesson_id: str) -> Saved | None:
    return _saved(db.execute(f"{_SELECT} WHERE id = ?", [lesson_id]).fetchone())


def by_token(db: Database, token: str) -> Saved | None:
    return _saved(db.execute(f"{_SELECT} WHERE share_token = ?", [token]).fetchone())


def owned_by(db: Database, owner_id: str) -> list[Listing]:
    query = (
        "SELECT id, title, length, share_token IS NOT NULL FROM lessons WHERE owner_id = ?"
        " ORDER BY updated_at DESC, rowid DESC"
    )
    return [Listing(*row) for row in db.execute(query, [owner_id]).fetchall()]


def add(db: Database, lesson_id: str, owner_id: str, lesson: Lesson, now: datetime) -> None:
    db.execute(
        "INSERT INTO lessons (id, owner_id, title, length, updated_at, content)"
        " VALUES (?, ?, ?, ?, ?, ?)",
        [lesson_id, owner_id, *_values(lesson, now)],
    )


def revise(db: Database, lesson_id: str, lesson: Lesson, now: datetime) -> None:
    db.execute(
        "UPDATE lessons SET revision = revision + 1, title = ?, length = ?, updated_at = ?,"
        " content = ? WHERE id = ?",
        [*_values(lesson, now), lesson_id],
    )


def set_token(db: Database, lesson_id: str, token: str | None) -> None:
    db.execute("UPDATE lessons SET share_token = ? WHERE id = ?", [token, lesson_id])


def delete(db: Database, lesson_id: str) -> None:
    db.execute("DELETE FROM lessons WHERE id = ?", [lesson_id])
