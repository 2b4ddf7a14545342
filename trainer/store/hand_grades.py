"""The coach's grades of a learner's own hands. All can be worked out again from the records."""

import json
from collections.abc import Collection
from datetime import date
from typing import Any

from sqlite_utils import Database

from trainer.coach.spots import Choice
from trainer.own_hands.grading import GradedHand
from trainer.own_hands.listing import Scope, Source
from trainer.own_hands.report import Example, HabitTotals, HandTotals
from trainer.own_hands.situations import Habit
from trainer.own_hands.trend import Period
from trainer.store.own_hands import SOURCE, Kept
from trainer.stud.rules import Game

_GRADED = "graded_by = :grader"
_STALE = "graded_by != :grader"
_DECISIONS = "own_hands CROSS JOIN hand_decisions AS made ON hand_id = id"
_EVERY_HAND = Scope()


def _within(scope: Scope) -> str:
    """Return the condition for the learner's hands that have a hero, and that the scope takes."""
    # The plus keeps SQLite from reading all of a learner's hands to find those of one import.
    owned = "import_id = :import_id AND +learner_id" if scope.import_id else "learner_id"
    game = " AND game = :game" if scope.game else ""
    source = f" AND {SOURCE} = :source" if scope.source else ""
    return f"{owned} = :learner AND hero IS NOT NULL{game}{source}"


def _values(learner_id: str, grader: str, scope: Scope, **more: object) -> dict[str, object]:
    return {"learner": learner_id, "grader": grader, **scope._asdict(), **more}


def stale(db: Database, learner_id: str, grader: str, scope: Scope, most: int) -> list[int]:
    """The ids of some hands that have a hero, and that `grader` has not graded."""
    query = f"SELECT id FROM own_hands WHERE {_within(scope)} AND {_STALE} LIMIT :most"
    rows = db.execute(query, _values(learner_id, grader, scope, most=most))
    return [hand_id for (hand_id,) in rows.fetchall()]


def count_stale(db: Database, learner_id: str, grader: str, scope: Scope = _EVERY_HAND) -> int:
    query = f"SELECT count(*) FROM own_hands WHERE {_within(scope)} AND {_STALE}"
    return int(db.execute(query, _values(learner_id, grader, scope)).fetchone()[0])


def has_stale(db: Database, import_id: str, grader: str) -> bool:
    query = "SELECT 1 FROM own_hands WHERE import_id = ? AND hero AND graded_by != ? LIMIT 1"
    return bool(db.execute(query, [import_id, grader]).fetchall())


def rename_grader_of_played(db: Database, learner_id: str, old: str, new: str) -> None:
    db.execute(
        "UPDATE own_hands SET graded_by = ?"
        " WHERE learner_id = ? AND graded_by = ? AND hero IS NOT NULL AND table_kind IS NOT NULL",
        [new, learner_id, old],
    )


def save(db: Database, kept: Kept, grader: str, graded: GradedHand) -> None:
    """Unless the hand has been deleted, or given another hero, since it was read."""
    start, kind, street, net, lost, *counts, values, decisions = graded
    changed = db.execute(
        "UPDATE own_hands SET graded_by = ?, start = ?, kind = ?, street = ?, net = ?, lost = ?,"
        " ungraded = ?, unsure = ?, graded_share = ? WHERE id = ? AND hero = ?",
        [grader, start, kind, street, net, round(100 * lost), *counts, kept.id, kept.hero],
    )
    if not changed.rowcount:
        return
    db.execute("UPDATE hand_records SET coach_values = ? WHERE hand_id = ?", [values, kept.id])
    db.execute("DELETE FROM hand_decisions WHERE hand_id = ?", [kept.id])
    for place, made in enumerate(decisions):
        about = kept.id, place, made.habit.id, made.is_first, round(100 * made.lost), made.cards
        db.execute(
            "INSERT INTO hand_decisions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            [*about, *(made.chances.get(choice, 0) for choice in Choice), made.slip],
        )


def hand_totals(db: Database, learner_id: str, grader: str, scope: Scope) -> HandTotals:
    values = _values(learner_id, grader, scope)
    graded = f"FROM own_hands WHERE {_within(scope)} AND {_GRADED} AND graded_share"
    counted = db.execute(
        "SELECT count(*), total(net), total(net * net), total(lost) / 100, total(graded_share),"
        f" coalesce(sum(ungraded), 0), coalesce(sum(unsure), 0) {graded} IS NOT NULL",
        values,
    ).fetchone()
    left_out = db.execute(f"SELECT count(*) {graded} IS NULL", values).fetchone()
    return HandTotals(*counted, *left_out)


def games_and_sources(db: Database, learner_id: str) -> tuple[list[Game], list[Source]]:
    query = f"SELECT DISTINCT game, {SOURCE} FROM own_hands WHERE {_within(_EVERY_HAND)}"
    found = {name for row in db.execute(query, {"learner": learner_id}).fetchall() for name in row}
    return [game for game in Game if game in found], [each for each in Source if each in found]


def habit_totals(
    db: Database, learner_id: str, grader: str, scope: Scope = _EVERY_HAND
) -> list[HabitTotals]:
    # Beside max(), SQLite takes bare columns from the row that has the maximum.
    rows = db.execute(
        "SELECT habit, is_first, count(*), sum(made.lost > 0), sum(made.lost > 0 AND net > 0),"
        " total(made.lost) / 100, total(folds), total(calls), total(raises), total(slips),"
        " max(made.lost) / 100.0, id, coalesce(cards, '')"
        f" FROM {_DECISIONS} WHERE {_within(scope)} AND {_GRADED} GROUP BY habit, is_first",
        _values(learner_id, grader, scope),
    )
    return [_habit_totals(row) for row in rows.fetchall()]


def _habit_totals(row: Any) -> HabitTotals:
    habit, is_first, cases, mistakes, won, lost, folds, calls, raises, slips, *dearest = row
    coach = {Choice.FOLD: folds, Choice.CALL: calls, Choice.RAISE: raises}
    counts = cases, mistakes, won
    return HabitTotals(
        Habit.named(habit), bool(is_first), *counts, lost, coach, slips, Example(*dearest)
    )


def sittings(
    db: Database, learner_id: str, grader: str, scope: Scope, habits: Collection[Habit]
) -> list[tuple[Habit, str, Period]]:
    """How each habit went on each day of each import or session, with its id, in order of play.

    A hand whose file gives no date is taken to have been played when it was imported.
    """
    rows = db.execute(
        "WITH chosen AS (SELECT habit, import_id, played_at, made.lost"
        f" FROM {_DECISIONS} WHERE {_within(scope)} AND {_GRADED}"
        " AND +habit IN (SELECT value FROM json_each(:habits)))"
        " SELECT habit, import_id, substr(coalesce(played_at, made_at), 1, 10) AS day, count(*),"
        " sum(lost > 0) FROM chosen JOIN hand_imports ON id = import_id GROUP BY 1, 2, 3"
        " ORDER BY day, hand_imports.rowid",
        _values(learner_id, grader, scope, habits=json.dumps([each.id for each in habits])),
    )
    found = []
    for habit, import_id, text, cases, mistakes in rows.fetchall():
        day = date.fromisoformat(text)
        found.append((Habit.named(habit), import_id, Period(day, day, cases, mistakes)))
    return found


def cards_of_mistake(db: Database, learner_id: str, hand_id: int, habit: Habit) -> str | None:
    """Of the dearest, if the hand has several."""
    row = db.execute(
        f"SELECT cards FROM {_DECISIONS} WHERE id = ? AND learner_id = ? AND habit GLOB ?"
        " AND made.lost ORDER BY made.lost DESC",
        [hand_id, learner_id, habit.pattern],
    ).fetchone()
    return str(row[0]) if row else None


def mistakes(db: Database, learner_id: str, grader: str, habit: Habit, most: int) -> list[Example]:
    """Each hand's dearest, and the dearest first."""
    rows = db.execute(
        f"SELECT max(made.lost) / 100.0, id, cards FROM {_DECISIONS}"
        f" WHERE {_within(_EVERY_HAND)} AND {_GRADED} AND habit GLOB :habit AND made.lost"
        " GROUP BY id ORDER BY 1 DESC, id LIMIT :most",
        {"learner": learner_id, "grader": grader, "habit": habit.pattern, "most": most},
    )
    return [Example(*row) for row in rows.fetchall()]


def with_worst_mistakes(db: Database, import_id: str, most: int) -> list[int]:
    """The ids of the hands of an import or session that have its dearest mistakes."""
    rows = db.execute(
        f"SELECT id FROM {_DECISIONS} WHERE import_id = ? AND made.lost"
        " GROUP BY id ORDER BY max(made.lost) DESC, id LIMIT ?",
        [import_id, most],
    )
    return [hand_id for (hand_id,) in rows.fetchall()]
