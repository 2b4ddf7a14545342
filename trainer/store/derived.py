"""What follows from the released answers, kept up as they arrive."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from typing import Any, NamedTuple

from sqlite_utils import Database

from trainer.study.log import Answered, Rating
from trainer.study.schedule import Schedule, advance, moves_schedule, rating_for, replay
from trainer.study.tallies import AnswerTotals, Subject, Tallies, count_all, counted
from trainer.study.track_record import Results, TrackRecord, is_evidence, records_from

_SELECT = f"SELECT {', '.join(Schedule._fields)} FROM schedules WHERE learner_id = ?"
_SAVE = (
    f"INSERT OR REPLACE INTO schedules (learner_id, {', '.join(Schedule._fields)})"
    f" VALUES (?{', ?' * len(Schedule._fields)})"
)
_RECORDS = "SELECT skill, results, hurried, asked_on FROM track_records WHERE learner_id = ?"


class Derived(NamedTuple):
    schedules: dict[str, Schedule]
    tallies: Tallies
    track_records: dict[str, TrackRecord]


def _schedule(row: Any) -> Schedule:
    skill, *rest = row
    return Schedule._make(
        [skill, *(date.fromisoformat(v) if isinstance(v, str) else v for v in rest)]
    )


def schedules(db: Database, learner_id: str) -> dict[str, Schedule]:
    return {row[0]: _schedule(row) for row in db.execute(_SELECT, [learner_id]).fetchall()}


def _schedule_of(db: Database, learner_id: str, skill: str) -> Schedule:
    row = db.execute(f"{_SELECT} AND skill = ?", [learner_id, skill]).fetchone()
    return _schedule(row) if row else Schedule(skill)


def _track_record(row: Any) -> TrackRecord:
    def results(text: str) -> Results:
        return tuple(sorted((answer_id, bool(missed)) for answer_id, missed in json.loads(text)))

    _, at_leisure, hurried, day = row
    return TrackRecord(results(at_leisure), results(hurried), day and date.fromisoformat(day))


def track_records(db: Database, learner_id: str) -> dict[str, TrackRecord]:
    return {row[0]: _track_record(row) for row in db.execute(_RECORDS, [learner_id]).fetchall()}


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
    if is_evidence(answer):
        row = db.execute(f"{_RECORDS} AND skill = ?", [answer.learner_id, answer.skill]).fetchone()
        record = _track_record(row) if row else TrackRecord()
        _save_record(db, answer.learner_id, answer.skill, record.including(answer))
    if moves_schedule(answer):
        before = _schedule_of(db, answer.learner_id, answer.skill)
        _save(db, answer.learner_id, advance(before, answer))


def rating_of(db: Database, answer: Answered) -> Rating | None:
    """Rate the answer of a review that is about to be logged."""
    rows = db.execute(
        "SELECT verdict = 'right' FROM answers WHERE run_id = ? AND skill = ? ORDER BY position",
        [answer.run_id, answer.skill],
    )
    results = [*(bool(right) for (right,) in rows), not answer.missed]
    return rating_for(answer, _schedule_of(db, answer.learner_id, answer.skill), results)


def place(db: Database, answer: Answered, skills: Iterable[str]) -> None:
    """Note that this answer of a placement quiz showed these skills to be known."""
    for skill in skills:
        db.execute("INSERT INTO placed_skills VALUES (?, ?, ?)", [answer.run_id, skill, answer.id])
        before = _schedule_of(db, answer.learner_id, skill)
        _save(db, answer.learner_id, before.placed(answer.study_day, answer.id))


def placed(db: Database, learner_id: str) -> dict[int, list[str]]:
    """Return the skills that each answer placed."""
    found = defaultdict(list)
    rows = db.execute(
        "SELECT answer_id, skill FROM runs JOIN placed_skills ON run_id = id"
        " WHERE learner_id = ? ORDER BY answer_id, skill",
        [learner_id],
    )
    for answer_id, skill in rows.fetchall():
        found[answer_id].append(skill)
    return found


def placed_in(db: Database, run_id: str) -> list[str]:
    query = "SELECT skill FROM placed_skills WHERE run_id = ?"
    return [skill for (skill,) in db.execute(query, [run_id]).fetchall()]


def work_out(db: Database, learner_id: str, log: Sequence[Answered]) -> Derived:
    return Derived(replay(log, placed(db, learner_id)), count_all(log), records_from(log))


def replace(db: Database, learner_id: str, derived: Derived) -> None:
    for table in ("schedules", "tallies", "track_records"):
        db.execute(f"DELETE FROM {table} WHERE learner_id = ?", [learner_id])
    for schedule in derived.schedules.values():
        _save(db, learner_id, schedule)
    for skill, record in derived.track_records.items():
        _save_record(db, learner_id, skill, record)
    for subject, totals in derived.tallies.items():
        _add_tallies(db, learner_id, [(subject, key, tally) for key, tally in totals.items()])


def rebuild(db: Database, learner_id: str, log: Sequence[Answered]) -> None:
    replace(db, learner_id, work_out(db, learner_id, log))


def _save(db: Database, learner_id: str, schedule: Schedule) -> None:
    values = [value.isoformat() if isinstance(value, date) else value for value in schedule]
    db.execute(_SAVE, [learner_id, *values])


def _save_record(db: Database, learner_id: str, skill: str, record: TrackRecord) -> None:
    results = [json.dumps(each, separators=(",", ":")) for each in (record.results, record.hurried)]
    db.execute(
        "INSERT OR REPLACE INTO track_records VALUES (?, ?, ?, ?, ?)",
        [learner_id, skill, *results, record.asked_on and record.asked_on.isoformat()],
    )


def _add_tallies(
    db: Database, learner_id: str, added: Iterable[tuple[Subject, str, AnswerTotals]]
) -> None:
    db.conn.executemany(
        "INSERT INTO tallies VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET"
        " asked = asked + excluded.asked, marks = marks + excluded.marks,"
        " milliseconds = milliseconds + excluded.milliseconds, lost = lost + excluded.lost",
        [(learner_id, subject, key, *tally) for subject, key, tally in added],
    )
