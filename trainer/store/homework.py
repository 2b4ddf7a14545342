"""Reviews set to classes, and the days on which students did them."""

import json
from collections import defaultdict
from datetime import date

from sqlite_utils import Database

from trainer.classroom.homework import Homework


def _where(db: Database, condition: str, value: str) -> list[Homework]:
    query = f"SELECT {', '.join(Homework._fields)} FROM homework WHERE {condition} ORDER BY rowid"
    return [
        Homework(
            id,
            class_id,
            days_a_week,
            tuple(json.loads(drills)),
            date.fromisoformat(first),
            date.fromisoformat(last) if last else None,
        )
        for id, class_id, days_a_week, drills, first, last in db.execute(query, [value]).fetchall()
    ]


def by_id(db: Database, homework_id: str) -> Homework | None:
    return next(iter(_where(db, "id = ?", homework_id)), None)


def of_class(db: Database, class_id: str) -> list[Homework]:
    """Stopped ones too."""
    return _where(db, "class_id = ?", class_id)


def set_to(db: Database, learner_id: str) -> list[Homework]:
    """What is running in their classes."""
    is_theirs = "class_id IN (SELECT class_id FROM members WHERE learner_id = ?)"
    return _where(db, f"last_day IS NULL AND {is_theirs}", learner_id)


def add(db: Database, homework: Homework) -> None:
    id, class_id, days_a_week, drills, first_day, _ = homework
    db.execute(
        "INSERT INTO homework VALUES (?, ?, ?, ?, ?, NULL)",
        [id, class_id, days_a_week, json.dumps(drills), first_day.isoformat()],
    )


def stop(db: Database, homework_id: str, day: date) -> None:
    query = "UPDATE homework SET last_day = ? WHERE id = ? AND last_day IS NULL"
    db.execute(query, [day.isoformat(), homework_id])


def delete(db: Database, homework_id: str) -> None:
    db.execute("DELETE FROM homework WHERE id = ?", [homework_id])


def note_day(db: Database, homework_id: str, learner_id: str, day: date) -> None:
    query = "INSERT OR IGNORE INTO homework_days VALUES (?, ?, ?)"
    db.execute(query, [homework_id, learner_id, day.isoformat()])


def days_by_learner(db: Database, homework_id: str) -> defaultdict[str, list[date]]:
    query = (
        "SELECT learner_id, day"
        " FROM (SELECT * FROM homework_days UNION ALL SELECT * FROM kept_days)"
        " WHERE homework_id = ? ORDER BY 1, 2"
    )
    return _grouped(db, query, homework_id)


def days_by_homework(db: Database, learner_id: str) -> defaultdict[str, list[date]]:
    query = "SELECT homework_id, day FROM homework_days WHERE learner_id = ? ORDER BY day"
    return _grouped(db, query, learner_id)


def _grouped(db: Database, query: str, value: str) -> defaultdict[str, list[date]]:
    days = defaultdict(list)
    for id, day in db.execute(query, [value]).fetchall():
        days[id].append(date.fromisoformat(day))
    return days
