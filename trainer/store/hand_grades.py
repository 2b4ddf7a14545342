"""The coach's grades of a learner's own hands. All can be worked out again from the records."""

from typing import Any

from sqlite_utils import Database

from trainer.coach.spots import Choice
from trainer.own_hands.grading import GradedHand
from trainer.own_hands.report import Example, HabitTotals, HandTotals
from trainer.own_hands.situations import Habit
from trainer.store.own_hands import Kept
from trainer.stud.rules import Game

_WITH_HERO = "own_hands WHERE learner_id = :learner AND hero IS NOT NULL"
_GRADED = "learner_id = :learner AND graded_by = :grader AND hero IS NOT NULL"
_IN_GAME = "game = coalesce(:game, game)"
_DECISIONS = "own_hands CROSS JOIN hand_decisions AS made ON hand_id = id"


def stale(db: Database, learner_id: str, grader: str, most: int) -> list[int]:
    """The ids of some hands that have a hero, and that `grader` has not graded."""
    query = f"SELECT id FROM {_WITH_HERO} AND graded_by != :grader LIMIT :most"
    rows = db.execute(query, {"learner": learner_id, "grader": grader, "most": most})
    return [hand_id for (hand_id,) in rows.fetchall()]


def count_stale(db: Database, learner_id: str, grader: str) -> int:
    query = f"SELECT count(*) FROM {_WITH_HERO} AND graded_by != :grader"
    return int(db.execute(query, {"learner": learner_id, "grader": grader}).fetchone()[0])


def has_stale(db: Database, import_id: str, grader: str) -> bool:
    query = "SELECT 1 FROM own_hands WHERE import_id = ? AND hero AND graded_by != ? LIMIT 1"
    return bool(db.execute(query, [import_id, grader]).fetchall())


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


def hand_totals(db: Database, learner_id: str, grader: str, game: Game | None) -> HandTotals:
    values = {"learner": learner_id, "grader": grader, "game": game}
    graded = f"FROM own_hands WHERE {_GRADED} AND {_IN_GAME} AND graded_share"
    counted = db.execute(
        "SELECT count(*), total(net), total(net * net), total(lost) / 100, total(graded_share),"
        f" coalesce(sum(ungraded), 0), coalesce(sum(unsure), 0) {graded} IS NOT NULL",
        values,
    ).fetchone()
    left_out = db.execute(f"SELECT count(*) {graded} IS NULL", values).fetchone()
    return HandTotals(*counted, *left_out)


def games(db: Database, learner_id: str) -> list[Game]:
    rows = db.execute(f"SELECT DISTINCT game FROM {_WITH_HERO} ORDER BY 1", {"learner": learner_id})
    return [Game(game) for (game,) in rows.fetchall()]


def habit_totals(
    db: Database, learner_id: str, grader: str, game: Game | None = None
) -> list[HabitTotals]:
    # Beside max(), SQLite takes bare columns from the row that has the maximum.
    rows = db.execute(
        "SELECT habit, is_first, count(*), sum(made.lost > 0), sum(made.lost > 0 AND net > 0),"
        " total(made.lost) / 100, total(folds), total(calls), total(raises), total(slips),"
        " max(made.lost) / 100.0, id, coalesce(cards, '')"
        f" FROM {_DECISIONS} WHERE {_GRADED} AND {_IN_GAME} GROUP BY habit, is_first",
        {"learner": learner_id, "grader": grader, "game": game},
    )
    return [_habit_totals(row) for row in rows.fetchall()]


def _habit_totals(row: Any) -> HabitTotals:
    habit, is_first, cases, mistakes, won, lost, folds, calls, raises, slips, *dearest = row
    coach = {Choice.FOLD: folds, Choice.CALL: calls, Choice.RAISE: raises}
    counts = cases, mistakes, won
    return HabitTotals(
        Habit.named(habit), bool(is_first), *counts, lost, coach, slips, Example(*dearest)
    )


def cards_of_mistake(db: Database, learner_id: str, hand_id: int, habit: Habit) -> str | None:
    row = db.execute(
        f"SELECT cards FROM {_DECISIONS}"
        " WHERE id = ? AND learner_id = ? AND habit = ? AND made.lost",
        [hand_id, learner_id, habit.id],
    ).fetchone()
    return str(row[0]) if row else None


def mistakes(db: Database, learner_id: str, grader: str, habit: Habit, most: int) -> list[Example]:
    """The dearest first."""
    rows = db.execute(
        f"SELECT made.lost / 100.0, id, cards FROM {_DECISIONS}"
        f" WHERE {_GRADED} AND habit = :habit AND made.lost ORDER BY 1 DESC, id LIMIT :most",
        {"learner": learner_id, "grader": grader, "habit": habit.id, "most": most},
    )
    return [Example(*row) for row in rows.fetchall()]
