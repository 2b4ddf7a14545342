"""Attempts at lessons. They are the learner's own: a class's records are in `results`."""

import json
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any

from sqlite_utils import Database

from trainer.classroom.assignments import Attempt
from trainer.classroom.reports import Score
from trainer.drills.base import Question, Skill
from trainer.lessons.lesson import Lesson
from trainer.store.assignments import moment
from trainer.store.database import instant
from trainer.stud.notation import parse_table
from trainer.stud.rules import RULE_SETS, Game
from trainer.study.log import Answered

RUN_KIND = "lesson"


def of_learner(db: Database, learner_id: str) -> list[Attempt]:
    rows = db.execute(
        "SELECT run_id, learner_id, source, length, pass_mark, answered, marks, held, started_at,"
        " finished_at FROM runs CROSS JOIN attempts ON run_id = runs.id"
        " WHERE learner_id = ? AND kind = ? ORDER BY attempts.rowid",
        [learner_id, RUN_KIND],
    )
    return list(map(_attempt, rows.fetchall()))


def _attempt(row: Any) -> Attempt:
    *plain, held, started, finished = row
    fields: list[Any] = [*plain, bool(held), moment(started), moment(finished)]
    return Attempt(*fields)


def begin(
    db: Database, run_id: str, source: str, assignment_id: str | None, lesson: Lesson, now: datetime
) -> None:
    db.execute(
        "INSERT INTO attempts VALUES (?, ?, ?, ?, ?, ?, NULL) ON CONFLICT DO NOTHING",
        [run_id, source, assignment_id, lesson.length, lesson.pass_mark, instant(now)],
    )


def finish(db: Database, run_id: str, now: datetime) -> None:
    db.execute("UPDATE attempts SET finished_at = ? WHERE run_id = ?", [instant(now), run_id])


def held(db: Database, learner_id: str) -> list[tuple[str, str | None]]:
    """Each held run of theirs, and its assignment if that still exists."""
    query = (
        "SELECT runs.id, assignment_id FROM runs INDEXED BY held_runs"
        " CROSS JOIN attempts ON run_id = runs.id WHERE learner_id = ? AND held"
    )
    return db.execute(query, [learner_id]).fetchall()


def mark_again(db: Database, attempt: Attempt, answers: Iterable[Answered]) -> None:
    """The one change to what a logged answer says: its teacher has corrected the key."""
    marking = ("drill", "skill", "detail", "expected", "verdict", "mistake", "cost")
    db.conn.executemany(
        f"UPDATE answers SET ({', '.join(marking)}) = ({', '.join('?' * len(marking))})"
        " WHERE id = ?",
        [[*(getattr(answer, name) for name in marking), answer.id] for answer in answers],
    )
    db.execute("UPDATE runs SET marks = ? WHERE id = ?", [attempt.marks, attempt.run_id])
    query = "UPDATE attempts SET pass_mark = ? WHERE run_id = ?"
    db.execute(query, [attempt.pass_mark, attempt.run_id])


def skill_tallies(db: Database, run_ids: Sequence[str]) -> dict[tuple[str, str], Score]:
    """By learner and skill, over these runs only."""
    rows = db.execute(
        "SELECT learner_id, skill, sum(verdict = 'right'), count(*)"
        " FROM json_each(?) AS chosen CROSS JOIN answers ON run_id = chosen.value"
        " GROUP BY learner_id, skill",
        [json.dumps(run_ids)],
    )
    return {(learner, skill): Score(right, asked) for learner, skill, right, asked in rows}


def question_tallies(db: Database, run_ids: Sequence[str], skill: Skill) -> dict[Question, Score]:
    """Of one skill, over these runs only."""
    rows = db.execute(
        "SELECT cards, game, rules, detail, sum(verdict = 'right'), count(*)"
        " FROM json_each(?) AS chosen CROSS JOIN answers ON run_id = chosen.value"
        " WHERE skill = ? GROUP BY cards, game, rules, detail",
        [json.dumps(run_ids), skill.id],
    )
    tallies = {}
    for cards, game, rules, detail, right, asked in rows:
        situation = parse_table(cards), Game(game), RULE_SETS[rules]
        tallies[Question(skill.drill, skill.id, *situation, detail)] = Score(right, asked)
    return tallies
