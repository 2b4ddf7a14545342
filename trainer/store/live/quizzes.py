"""Live quizzes, with their own copies of a lesson and of each slide shown."""

import json
from datetime import datetime, timedelta
from typing import Any

from sqlite_utils import Database

from trainer.classroom.live.quiz import Quiz, Slide, Stage
from trainer.lessons.lesson import Lesson
from trainer.store.database import instant

_DELETED_CODE_KEPT_FOR = timedelta(days=90)
_SELECT = f"SELECT {', '.join(Quiz._fields)} FROM live_quizzes"
_SELECT_SLIDES = f"SELECT {', '.join(Slide._fields)} FROM live_slides WHERE quiz_id = ?"


def _quiz(row: Any) -> Quiz:
    *fixed, has_leaderboard, is_locked, stage, turn, slide, started, moved = row[:-3]
    state = bool(has_leaderboard), bool(is_locked), Stage(stage), turn, slide
    is_built_in, last_stage, last_slide = row[-3:]
    later = bool(is_built_in), last_stage and Stage(last_stage), last_slide
    return Quiz._make((*fixed, *state, *map(datetime.fromisoformat, (started, moved)), *later))


def _one(db: Database, column: str, value: str) -> Quiz | None:
    row = db.execute(f"{_SELECT} WHERE {column} = ?", [value]).fetchone()
    return _quiz(row) if row else None


def by_id(db: Database, quiz_id: str) -> Quiz | None:
    return _one(db, "id", quiz_id)


def by_code(db: Database, code: str) -> Quiz | None:
    return _one(db, "code", code)


def hosted_by(
    db: Database, host_id: str, lesson_id: str | None = None, class_id: str | None = None
) -> list[Quiz]:
    """The latest first. With a lesson or a class, only those kept with it."""
    rows = db.execute(
        f"{_SELECT} WHERE host_id = :host AND (:lesson IS NULL OR lesson_id = :lesson)"
        " AND (:class IS NULL OR class_id = :class) ORDER BY rowid DESC",
        {"host": host_id, "lesson": lesson_id, "class": class_id},
    )
    return [_quiz(row) for row in rows.fetchall()]


def add(db: Database, quiz: Quiz, lesson: Lesson) -> None:
    db.execute(
        f"INSERT INTO live_quizzes ({', '.join(Quiz._fields)})"
        f" VALUES ({', '.join('?' * len(Quiz._fields))})",
        [instant(value) if isinstance(value, datetime) else value for value in quiz],
    )
    content = json.dumps(lesson.stored(), ensure_ascii=False)
    db.execute("INSERT INTO live_lessons VALUES (?, ?)", [quiz.id, content])


def lesson_of(db: Database, quiz_id: str) -> Lesson | None:
    row = db.execute("SELECT content FROM live_lessons WHERE quiz_id = ?", [quiz_id]).fetchone()
    return Lesson.restore(json.loads(row[0])) if row else None


def move(
    db: Database, quiz_id: str, stage: Stage, slide: int, now: datetime, *, may_go_back: bool
) -> None:
    db.execute(
        "UPDATE live_quizzes SET last_stage = iif(?, stage, NULL), last_slide = slide,"
        " stage = ?, slide = ?, turn = turn + 1, moved_at = ? WHERE id = ?",
        [may_go_back, stage, slide, instant(now), quiz_id],
    )


def set_locked(db: Database, quiz_id: str, is_locked: bool) -> None:
    db.execute("UPDATE live_quizzes SET is_locked = ? WHERE id = ?", [is_locked, quiz_id])


def hand_over(db: Database, guest_id: str, account_id: str) -> None:
    db.execute("UPDATE live_quizzes SET host_id = ? WHERE host_id = ?", [account_id, guest_id])


def delete(db: Database, quiz: Quiz, now: datetime) -> None:
    """Its code is remembered for a while, to tell those who come back to it what has happened."""
    db.execute("DELETE FROM live_quizzes WHERE id = ?", [quiz.id])
    forgotten = instant(now - _DELETED_CODE_KEPT_FOR)
    db.execute("DELETE FROM live_deleted_codes WHERE deleted_at < ?", [forgotten])
    db.execute("INSERT OR REPLACE INTO live_deleted_codes VALUES (?, ?)", [quiz.code, instant(now)])


def was_deleted(db: Database, code: str) -> bool:
    return bool(db.execute("SELECT 1 FROM live_deleted_codes WHERE code = ?", [code]).fetchall())


def put_slide(db: Database, quiz_id: str, new: Slide) -> None:
    """One that the host went back from keeps its replies, unless another takes its place."""
    if slide(db, quiz_id, new.number) == new:
        return
    db.execute("DELETE FROM live_replies WHERE quiz_id = ? AND slide = ?", [quiz_id, new.number])
    db.execute(
        f"INSERT OR REPLACE INTO live_slides (quiz_id, {', '.join(Slide._fields)})"
        f" VALUES (?{', ?' * len(Slide._fields)})",
        [quiz_id, *new],
    )


def slide(db: Database, quiz_id: str, number: int) -> Slide | None:
    row = db.execute(f"{_SELECT_SLIDES} AND number = ?", [quiz_id, number]).fetchone()
    return Slide._make(row) if row else None


def revealed(db: Database, quiz: Quiz) -> list[Slide]:
    """The questions whose answers are out, in order."""
    query = f"{_SELECT_SLIDES} AND number <= ? AND drill != '' ORDER BY number"
    return [Slide._make(row) for row in db.execute(query, [quiz.id, quiz.last_revealed]).fetchall()]
