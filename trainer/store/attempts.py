"""Attempts at lessons. Every query starts from one learner or one assignment, by an index."""

import json
from collections.abc import Sequence
from datetime import datetime

from sqlite_utils import Database

from trainer.drills.base import Question, Skill
from trainer.lessons.assignments import Attempt
from trainer.lessons.lesson import Lesson
from trainer.lessons.reports import Score
from trainer.store.assignments import moment
from trainer.store.database import instant
from trainer.stud.notation import parse_table
from trainer.stud.rules import RULE_SETS, Game

RUN_KIND = "lesson"

_COLUMNS = (
    "run_id, learner_id, source, length, pass_mark, answered, marks, held, started_at, finished_at"
)


def _select(db: Database, source: str, values: list[str]) -> list[Attempt]:
    rows = db.execute(f"SELECT {_COLUMNS} FROM {source} ORDER BY attempts.rowid", values).fetchall()
    return [
        Attempt._make((*row, bool(held), moment(started), moment(finished)))
        for *row, held, started, finished in rows
    ]


def of_learner(db: Database, learner_id: str) -> list[Attempt]:
    source = "runs CROSS JOIN attempts ON run_id = runs.id WHERE learner_id = ? AND kind = ?"
    return _select(db, source, [learner_id, RUN_KIND])


def of_assignment(db: Database, assignment_id: str) -> list[Attempt]:
    source = "attempts CROSS JOIN runs ON runs.id = run_id WHERE assignment_id = ?"
    return _select(db, source, [assignment_id])


def begin(
    db: Database, run_id: str, source: str, assignment_id: str | None, lesson: Lesson, now: datetime
) -> None:
    db.execute(
        "INSERT INTO attempts VALUES (?, ?, ?, ?, ?, ?, NULL) ON CONFLICT DO NOTHING",
        [run_id, source, assignment_id, lesson.length, lesson.pass_mark, instant(now)],
    )


def finish(db: Database, run_id: str, now: datetime) -> None:
    db.execute("UPDATE attempts SET finished_at = ? WHERE run_id = ?", [instant(now), run_id])


def exams_to_release(db: Database, learner_id: str, now: datetime) -> list[str]:
    """The learner's held runs that are due, or whose assignment is no longer set to them."""
    rows = db.execute(
        "SELECT runs.id FROM runs INDEXED BY held_runs"
        " CROSS JOIN attempts ON run_id = runs.id"
        " LEFT JOIN assignments ON assignments.id = attempts.assignment_id"
        " LEFT JOIN members ON members.class_id = assignments.class_id"
        "  AND members.learner_id = :learner"
        " LEFT JOIN allowances ON allowances.assignment_id = assignments.id"
        "  AND allowances.learner_id = :learner"
        " WHERE runs.learner_id = :learner AND held AND (members.class_id IS NULL"
        "  OR max(assignments.due_at, coalesce(allowances.due_at, '')) <= :now)",
        {"learner": learner_id, "now": instant(now)},
    )
    return [run_id for (run_id,) in rows.fetchall()]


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
