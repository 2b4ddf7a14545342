"""What the review keeps beside the answer log: leaks, and finished sittings."""

import json
from collections.abc import Collection, Mapping
from datetime import date
from typing import NamedTuple

from sqlite_utils import Database


class FinishedReview(NamedTuple):
    started_on: date
    finished_on: date
    drills: list[str]
    drills_asked: list[str]


def set_leaks(
    db: Database, learner_id: str, skills: Mapping[str, str | None], *, renew: bool
) -> None:
    """Each skill has the one game in which it is a leak, or None for several."""
    kept = json.dumps([] if renew else list(skills))
    db.execute(
        "DELETE FROM leaks WHERE learner_id = ? AND skill NOT IN (SELECT value FROM json_each(?))",
        [learner_id, kept],
    )
    db.conn.executemany(
        "INSERT INTO leaks VALUES (?, ?, (SELECT coalesce(max(id), 0) FROM answers), ?)"
        " ON CONFLICT DO UPDATE SET game = excluded.game",
        [(learner_id, skill, game) for skill, game in skills.items()],
    )


def leaks(db: Database, learner_id: str) -> dict[str, int]:
    """Each skill, with the id of the last answer given before its leak was found."""
    query = "SELECT skill, after_answer FROM leaks WHERE learner_id = ?"
    return dict(db.execute(query, [learner_id]).fetchall())


def games_of_leaks(db: Database, learner_id: str) -> dict[str, str]:
    """Of the skills that are a leak in one game only."""
    query = "SELECT skill, game FROM leaks WHERE learner_id = ? AND game IS NOT NULL"
    return dict(db.execute(query, [learner_id]).fetchall())


def hand_over(db: Database, guest_id: str, account_id: str) -> None:
    query = "UPDATE OR REPLACE leaks SET learner_id = ? WHERE learner_id = ?"
    db.execute(query, [account_id, guest_id])


def note_finished(db: Database, run_id: str, day: date, drills: Collection[str]) -> None:
    db.execute(
        "INSERT OR IGNORE INTO finished_reviews"
        " SELECT :run, :day, :drills, json_group_array(DISTINCT drill)"
        " FROM answers WHERE run_id = :run",
        {"run": run_id, "day": day.isoformat(), "drills": json.dumps(sorted(drills))},
    )


def finished(
    db: Database, learner_id: str, kind: str, first: date, last: date
) -> list[FinishedReview]:
    """Those begun from `first` to `last`."""
    rows = db.execute(
        "SELECT started_on, finished_on, drills, drills_asked"
        " FROM runs JOIN finished_reviews ON run_id = id"
        " WHERE learner_id = ? AND kind = ? AND started_on BETWEEN ? AND ?",
        [learner_id, kind, first.isoformat(), last.isoformat()],
    )
    return [
        FinishedReview(
            date.fromisoformat(begun), date.fromisoformat(ended), json.loads(of), json.loads(asked)
        )
        for begun, ended, of, asked in rows.fetchall()
    ]
