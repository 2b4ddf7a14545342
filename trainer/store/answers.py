"""The answer log."""

from collections.abc import Iterator
from datetime import date, datetime
from typing import Any

from sqlite_utils import Database

from trainer.drills.base import Verdict
from trainer.store.database import instant
from trainer.study.log import Answered, Role

COLUMNS = ", ".join(Answered._fields)
_INSERT = f"INSERT INTO answers ({COLUMNS}) VALUES ({', '.join('?' * len(Answered._fields))})"


def from_row(row: Any) -> Answered:
    *asked, verdict, mistake, role, retry_of, milliseconds, at, day = row
    graded = (Verdict(verdict), mistake, Role(role), retry_of, milliseconds)
    return Answered._make((*asked, *graded, datetime.fromisoformat(at), date.fromisoformat(day)))


def append(db: Database, answer: Answered) -> Answered | None:
    """Log the next answer of the learner's run. None if that position is not the next."""
    advanced = db.execute(
        "UPDATE runs SET answered = answered + 1, marks = marks + ?"
        " WHERE id = ? AND learner_id = ? AND answered = ?",
        [answer.verdict.mark, answer.run_id, answer.learner_id, answer.position - 1],
    )
    if not advanced.rowcount:
        return None
    row = [None, *answer[1:-2], instant(answer.answered_at), answer.study_day.isoformat()]
    return answer._replace(id=db.execute(_INSERT, row).lastrowid or 0)


def at_position(db: Database, run_id: str, position: int) -> Answered:
    query = f"SELECT {COLUMNS} FROM answers WHERE run_id = ? AND position = ?"
    return from_row(db.execute(query, [run_id, position]).fetchone())


def of_run(db: Database, run_id: str, after: int = 0) -> list[Answered]:
    query = f"SELECT {COLUMNS} FROM answers WHERE run_id = ? AND position > ? ORDER BY position"
    return [from_row(row) for row in db.execute(query, [run_id, after]).fetchall()]


def released(db: Database, learner_id: str) -> Iterator[Answered]:
    """All of a learner's answers that may be shown, oldest first."""
    query = f"SELECT {COLUMNS} FROM released_answers WHERE learner_id = ? ORDER BY id"
    return map(from_row, db.execute(query, [learner_id]).fetchall())
