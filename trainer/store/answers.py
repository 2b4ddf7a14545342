"""The answer log."""

from datetime import date, datetime
from typing import Any

from sqlite_utils import Database

from trainer.drills.base import Verdict
from trainer.store import derived
from trainer.store.database import instant
from trainer.study.log import Answered, AnyRun, Rating, Role
from trainer.study.recent import Recent

_LAST_ID = 2**63 - 1
COLUMNS = ", ".join(Answered._fields)
_INSERT = f"INSERT INTO answers ({COLUMNS}) VALUES ({', '.join('?' * len(Answered._fields))})"


def from_row(row: Any) -> Answered:
    *asked, verdict, mistake, role, retry_of, milliseconds, at, day, cost, rating = row
    graded = (Verdict(verdict), mistake, Role(role), retry_of, milliseconds)
    when = datetime.fromisoformat(at), date.fromisoformat(day)
    return Answered._make((*asked, *graded, *when, cost, rating and Rating(rating)))


def append(db: Database, answer: Answered) -> Answered | None:
    """Log the next answer of the learner's run. None if that position is not the next."""
    advanced = db.execute(
        "UPDATE runs SET answered = answered + 1, marks = marks + ?"
        " WHERE id = ? AND learner_id = ? AND answered = ? RETURNING held",
        [answer.verdict.mark, answer.run_id, answer.learner_id, answer.position - 1],
    ).fetchall()
    if not advanced:
        return None
    if answer.role is Role.REVIEW:
        answer = answer._replace(rating=derived.rating_of(db, answer))
    when = instant(answer.answered_at), answer.study_day.isoformat()
    row = [None, *answer[1:-4], *when, answer.cost, answer.rating]
    logged = answer._replace(id=db.execute(_INSERT, row).lastrowid or 0)
    [(held,)] = advanced
    if not held:
        derived.absorb(db, logged)
    return logged


def move_retries(db: Database, old: Answered, new_id: int) -> None:
    """Point the retries and twins of a deleted answer at the one that has taken its place."""
    for statement in (
        "UPDATE answers SET retry_of = :new WHERE retry_of = :old",
        "UPDATE runs SET plan = json_set(plan, '$.answer', :new)"
        " WHERE learner_id = :learner AND json_extract(plan, '$.answer') = :old",
        "UPDATE runs SET plan = json_set(plan, '$.answers', (SELECT json_group_array("
        " iif(value = :old, :new, value)) FROM json_each(plan, '$.answers')))"
        " WHERE learner_id = :learner AND kind = 'corrections'",
    ):
        db.execute(statement, {"old": old.id, "new": new_id, "learner": old.learner_id})


def at_position(db: Database, run_id: str, position: int) -> Answered:
    query = f"SELECT {COLUMNS} FROM answers WHERE run_id = ? AND position = ?"
    return from_row(db.execute(query, [run_id, position]).fetchone())


def of_run(db: Database, run_id: str, after: int = 0) -> list[Answered]:
    query = f"SELECT {COLUMNS} FROM answers WHERE run_id = ? AND position > ? ORDER BY position"
    return [from_row(row) for row in db.execute(query, [run_id, after]).fetchall()]


def released(db: Database, learner_id: str) -> list[Answered]:
    """Return all of a learner's answers that may be shown, oldest first."""
    query = f"SELECT {COLUMNS} FROM released_answers WHERE learner_id = ? ORDER BY id"
    return [from_row(row) for row in db.execute(query, [learner_id]).fetchall()]


def released_by_id(db: Database, learner_id: str, answer_id: int) -> Answered | None:
    query = f"SELECT {COLUMNS} FROM released_answers WHERE id = ? AND learner_id = ?"
    row = db.execute(query, [answer_id, learner_id]).fetchone()
    return from_row(row) if row else None


def open_misses(
    db: Database,
    learner_id: str,
    most: int,
    *,
    since: int = 0,
    before: int | None = None,
    drill: str | None = None,
) -> list[Answered]:
    """Return the misses that no retry or twin has put right, the latest first.

    A retry of the very same table is not listed again, and what puts it right does so for both.
    """
    rows = db.execute(
        f"SELECT {COLUMNS} FROM released_answers AS miss"
        " WHERE learner_id = ? AND id >= ? AND id < ? AND verdict != 'right'"
        " AND NOT EXISTS (WITH RECURSIVE same_table (id) AS (SELECT miss.id UNION ALL"
        "   SELECT again.id FROM same_table JOIN answers AS again ON retry_of = same_table.id"
        "   WHERE role = 'retry')"
        "  SELECT 1 FROM same_table JOIN answers ON retry_of = same_table.id"
        "  WHERE verdict = 'right')"
        " AND (role != 'retry' OR retry_of IS NULL) AND drill = coalesce(?, drill)"
        " ORDER BY id DESC LIMIT ?",
        [learner_id, since, before if before and 0 < before < _LAST_ID else _LAST_ID, drill, most],
    )
    return [from_row(row) for row in rows.fetchall()]


def latest(db: Database, learner_id: str, most: int) -> list[Recent]:
    """Return the latest released answers, oldest first, but no hurried one or second try."""
    rows = db.execute(
        "SELECT id, skill, verdict, milliseconds FROM answers INDEXED BY considered_answers"
        " WHERE learner_id = :id AND role NOT IN ('hurried', 'retry', 'twin') AND run_id NOT IN"
        " (SELECT id FROM runs INDEXED BY held_runs WHERE learner_id = :id AND held)"
        " ORDER BY id DESC LIMIT :most",
        {"id": learner_id, "most": most},
    ).fetchall()
    marks = {verdict.value: verdict.mark for verdict in Verdict}
    return [Recent(id, skill, marks[verdict], taken) for id, skill, verdict, taken in rows[::-1]]


def results(db: Database, run: AnyRun) -> list[tuple[str, bool]]:
    """Return each skill that the run has asked, and whether it was answered rightly."""
    rows = db.execute(
        "SELECT skill, verdict = 'right' FROM answers WHERE run_id = ? AND position <= ?"
        " ORDER BY position",
        [run.id, run.answered],
    )
    return [(skill, bool(right)) for skill, right in rows.fetchall()]
