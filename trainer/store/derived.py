"""Schedules and tallies: what follows from the released answers, kept up as they arrive."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from typing import Any, NamedTuple

from sqlite_utils import Database

from trainer.study.log import Answered
from trainer.study.schedule import Schedule, advance, is_outside_miss, is_rated, replay
from trainer.study.tallies import AnswerTotals, Subject, Tallies, count_all, counted

_SELECT = f"SELECT {', '.join(Schedule._fields)} FROM schedules WHERE learner_id = ?"
_SAVE = (
    f"INSERT OR REPLACE INTO schedules (learner_id, {', '.join(Schedule._fields)})"
    f" VALUES (?{', ?' * len(Schedule._fields)})"
)


class Derived(NamedTuple):
    schedules: dict[str, Schedule]
    tallies: Tallies


def _schedule(row: Any) -> Schedule:
    skill, *rest = row
    return Schedule._make(
        [skill, *(date.fromisoformat(v) if isinstance(v, str) else v for v in rest)]
    )


def schedules(db: Database, learner_id: str) -> dict[str, Schedule]:
    return {row[0]: _schedule(row) for row in db.execute(_SELECT, [learner_id]).fetchall()}


def tallies(db: Database, learner_id: str) -> Tallies:
    found: Tallies = defaultdict(dict)
    query = (
        "SELECT subject, key, asked, marks, milliseconds, lost FROM tallies WHERE learner_id = ?"
    )
    for subject, key, *totals in db.execute(query, [learner_id]).fetchall():
        found[subject][key] = AnswerTotals._make(totals)
    return found


def study_days(db: Database, learner_id: str) -> set[date]:
    query = "SELECT key FROM tallies WHERE learner_id = ? AND subject = ?"
    return {date.fromisoformat(day) for (day,) in db.execute(query, [learner_id, Subject.DAY])}


def absorb(db: Database, answer: Answered) -> None:
    """Count one newly released answer."""
    _add_tallies(db, answer.learner_id, counted(answer))
    if not (is_rated(answer) or is_outside_miss(answer)):
        return
    row = db.execute(f"{_SELECT} AND skill = ?", [answer.learner_id, answer.skill]).fetchone()
    before = _schedule(row) if row else Schedule(answer.skill)
    after = advance(before, answer, _results(db, answer) if is_rated(answer) else [])
    if after != before:
        _save(db, answer.learner_id, after)


def work_out(log: Sequence[Answered]) -> Derived:
    return Derived(replay(log), count_all(log))


def replace(db: Database, learner_id: str, derived: Derived) -> None:
    for table in ("schedules", "tallies"):
        db.execute(f"DELETE FROM {table} WHERE learner_id = ?", [learner_id])
    for schedule in derived.schedules.values():
        _save(db, learner_id, schedule)
    for subject, totals in derived.tallies.items():
        _add_tallies(db, learner_id, [(subject, key, tally) for key, tally in totals.items()])


def rebuild(db: Database, learner_id: str, log: Sequence[Answered]) -> None:
    replace(db, learner_id, work_out(log))


def _results(db: Database, answer: Answered) -> list[bool]:
    rows = db.execute(
        "SELECT verdict = 'right' FROM answers"
        " WHERE run_id = ? AND position <= ? AND skill = ? AND role = ? ORDER BY position",
        [answer.run_id, answer.position, answer.skill, answer.role],
    )
    return [bool(right) for (right,) in rows]


def _save(db: Database, learner_id: str, schedule: Schedule) -> None:
    values = [value.isoformat() if isinstance(value, date) else value for value in schedule]
    db.execute(_SAVE, [learner_id, *values])


def _add_tallies(
    db: Database, learner_id: str, added: Iterable[tuple[Subject, str, AnswerTotals]]
) -> None:
    db.conn.executemany(
        "INSERT INTO tallies VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET"
        " asked = asked + excluded.asked, marks = marks + excluded.marks,"
        " milliseconds = milliseconds + excluded.milliseconds, lost = lost + excluded.lost",
        [(learner_id, subject, key, *tally) for subject, key, tally in added],
    )
