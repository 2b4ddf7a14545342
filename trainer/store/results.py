"""A class's own records of its students' attempts."""

import json
from collections import defaultdict
from collections.abc import Collection
from datetime import timedelta
from typing import Any

from sqlite_utils import Database

from trainer.classroom.assignments import AssignedAttempt
from trainer.classroom.life import State
from trainer.lessons.lesson import Lesson
from trainer.store.assignments import moment, stored
from trainer.store.database import instant

_CHANGING = (
    "pass_mark, answered, marks, held, finished_at, worked_at, state, is_result, is_excused,"
    " stopped_at, paused_seconds"
)
_SELECT = (
    "SELECT run_id, student_id, 'assigned:' || assignment_id, length, pass_mark, answered, marks,"
    " held, started_at, finished_at, worked_at, state, is_result, is_excused, stopped_at,"
    " paused_seconds FROM results"
)


def _attempt(row: Any) -> AssignedAttempt:
    *plain, held, started, finished, worked, state, is_result, is_excused, stopped, paused = row
    fields: list[Any] = [
        *(*plain, bool(held), *map(moment, (started, finished, worked))),
        *(State(state), bool(is_result), bool(is_excused)),
        *(moment(stopped), timedelta(seconds=paused)),
    ]
    return AssignedAttempt(*fields)


def _changing(attempt: AssignedAttempt) -> list[object]:
    return [
        *(attempt.pass_mark, attempt.answered, attempt.marks, attempt.held),
        *(stored(attempt.finished_at), instant(attempt.worked_at)),
        *(attempt.state, attempt.is_result, attempt.is_excused),
        *(stored(attempt.stopped_at), attempt.paused.total_seconds()),
    ]


def by_student(
    db: Database, assignment_id: str, student_ids: Collection[str]
) -> defaultdict[str, list[AssignedAttempt]]:
    """Each one's oldest first."""
    made = defaultdict(list)
    rows = db.execute(
        f"{_SELECT} WHERE assignment_id = ? AND student_id IN (SELECT value FROM json_each(?))"
        " ORDER BY rowid",
        [assignment_id, json.dumps(list(student_ids))],
    )
    for attempt in map(_attempt, rows.fetchall()):
        made[attempt.learner_id].append(attempt)
    return made


def has_any(db: Database, assignment_id: str) -> bool:
    query = "SELECT 1 FROM results WHERE assignment_id = ? LIMIT 1"
    return bool(db.execute(query, [assignment_id]).fetchall())


def has_any_out(db: Database, assignment_id: str) -> bool:
    query = "SELECT 1 FROM results WHERE assignment_id = ? AND NOT held LIMIT 1"
    return bool(db.execute(query, [assignment_id]).fetchall())


def add(db: Database, assignment_id: str, attempt: AssignedAttempt) -> None:
    fixed = [attempt.run_id, assignment_id, attempt.learner_id, attempt.length]
    values = [*fixed, instant(attempt.started_at), *_changing(attempt)]
    db.execute(
        f"INSERT INTO results (run_id, assignment_id, student_id, length, started_at, {_CHANGING})"
        f" VALUES ({', '.join('?' * len(values))})",
        values,
    )


def save(db: Database, attempt: AssignedAttempt) -> None:
    values = _changing(attempt)
    db.execute(
        f"UPDATE results SET ({_CHANGING}) = ({', '.join('?' * len(values))}) WHERE run_id = ?",
        [*values, attempt.run_id],
    )


def pass_marks(db: Database, assignment_id: str) -> set[int]:
    query = "SELECT DISTINCT pass_mark FROM results WHERE assignment_id = ?"
    return {mark for (mark,) in db.execute(query, [assignment_id]).fetchall()}


def lessons_taken(db: Database, assignment_id: str) -> list[Lesson]:
    """Each version of the lesson that some attempt has."""
    rows = db.execute(
        "SELECT DISTINCT json_extract(plan, '$.lesson') FROM results"
        " CROSS JOIN runs ON runs.id = run_id WHERE assignment_id = ?",
        [assignment_id],
    )
    return [Lesson.restore(json.loads(lesson)) for (lesson,) in rows.fetchall()]


def earlier_marks(db: Database, assignment_id: str) -> dict[str, tuple[float, int]]:
    """The marks and pass mark that the last marking replaced, by run."""
    rows = db.execute(
        "SELECT run_id, earlier_marks, earlier_pass_mark FROM results"
        " WHERE assignment_id = ? AND earlier_marks IS NOT NULL",
        [assignment_id],
    )
    return {run_id: (marks, pass_mark) for run_id, marks, pass_mark in rows.fetchall()}


def note_earlier_marks(db: Database, run_id: str, earlier: AssignedAttempt | None) -> None:
    db.execute(
        "UPDATE results SET earlier_marks = ?, earlier_pass_mark = ? WHERE run_id = ?",
        [earlier and earlier.marks, earlier and earlier.pass_mark, run_id],
    )
