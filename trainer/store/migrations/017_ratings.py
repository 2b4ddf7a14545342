"""Log each rating with its answer, and convert what only earlier releases understood.

Until now a rebuild rated the answers again, by the rule that their role named. This file has its
own copy of those rules, and applies them one last time. It changes no schedule.
"""

import json
from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta
from itertools import groupby
from typing import Any

from fsrs import Card, Rating, Scheduler
from sqlite_utils import Database

ESTABLISHED_DAYS = 5
MOST_FOR_A_SKILL = 6  # questions, in a review of format 3
FSRS = Scheduler(learning_steps=(), relearning_steps=(), maximum_interval=60, enable_fuzzing=False)

STATEMENTS = (
    "UPDATE answers SET role = replace(role, '-2', '') WHERE role IN ('review-2', 'placement-2')",
    "UPDATE runs SET plan = json_set(plan, '$.opponents',"
    " iif(json_extract(plan, '$.opponents') = 'coach', 'strong', 'low-stakes'))"
    " WHERE kind = 'hand' AND json_extract(plan, '$.opponents') IN ('coach', 'easy')",
    "UPDATE hand_records SET record = json_insert(record, '$.automatic', json('[]'))",
    # A site from before cookies had names of their own keeps the common one.
    "INSERT OR IGNORE INTO site SELECT 'cookie', 'stud_trainer' FROM site WHERE name = 'secret'",
)


def upgrade(db: Database) -> None:
    db.execute("ALTER TABLE answers ADD COLUMN rating TEXT")
    db.conn.executemany("UPDATE answers SET rating = ? WHERE id = ?", list(_ratings(db)))
    _convert_reviews(db)
    _convert_placement_quizzes(db)
    _convert_imported_hands(db)
    for statement in STATEMENTS:
        db.execute(statement)


class Strength:
    """One learner's strength in one skill, which decides how a slip is rated."""

    def __init__(self) -> None:
        self.card = Card(card_id=0)
        self.last: Rating | None = None
        self.rated_at: datetime | None = None

    @property
    def is_established(self) -> bool:
        return (self.card.stability or 0) >= ESTABLISHED_DAYS

    def rate(self, rating: Rating, noon: datetime) -> bool:
        """Return whether the rating counts, since only one a day does."""
        if self.rated_at and self.rated_at - noon > timedelta(days=2):  # the clock was wrong
            self.card.stability = min(self.card.stability or 0, ESTABLISHED_DAYS)
            self.card.last_review = noon - timedelta(days=1)
        elif self.rated_at and noon <= self.rated_at:
            return False
        self.card, _ = FSRS.review_card(self.card, rating, noon)
        self.last, self.rated_at = rating, noon
        return True


def _ratings(db: Database) -> Iterator[tuple[str, int]]:
    placed = defaultdict(list)
    for answer_id, name in db.execute("SELECT answer_id, skill FROM placed_skills"):
        placed[answer_id].append(name)
    rows = db.execute(
        "SELECT learner_id, id, run_id, skill, role, verdict = 'right', study_day FROM answers"
        " WHERE role IN ('review', 'review-2', 'placement', 'placement-2') ORDER BY learner_id, id"
    )
    for _, answers in groupby(rows, key=lambda row: row[0]):
        skills: dict[str, Strength] = defaultdict(Strength)
        results: dict[tuple[str, str], str] = defaultdict(str)
        for _, answer_id, run_id, name, role, is_right, day in answers:
            skill, noon = skills[name], datetime.combine(date.fromisoformat(day), time(12), UTC)
            results[run_id, name] += "y" if is_right else "n"
            rating = _rating(role, results[run_id, name], skill.is_established)
            if rating and skill.rate(rating, noon):
                yield rating.name.lower(), answer_id
            elif not is_right:
                is_counted = (skill.last, skill.rated_at) == (Rating.Again, noon)
                if role == "placement" or (role == "review-2" and not is_counted):
                    yield "missed", answer_id
            for each in placed.get(answer_id, ()):
                if not skills[each].is_established and skills[each].last is not Rating.Again:
                    skills[each] = Strength()
                    skills[each].rate(Rating.Easy, noon)


def _rating(role: str, results: str, is_established: bool) -> Rating | None:
    """`results` has y or n for each answer on the skill in its run."""
    if role == "review-2":
        slips = {"nyy": Rating.Hard, "nn": Rating.Again, "nyn": Rating.Again}
        return {"y": Rating.Good, **(slips if is_established else {"n": Rating.Again})}.get(results)
    if role == "review" and _is_rated_in_format_3(results):
        if "n" not in results:
            return Rating.Good
        return Rating.Hard if results[3:] == "yy" else Rating.Again
    return Rating.Easy if role == "placement" and results == "yy" else None


def _is_rated_in_format_3(results: str) -> bool:
    """A review asked three questions of a skill, and two more if just one of them was missed."""
    return len(results) == (5 if results[:3].count("y") == 2 else 3)


def _convert_reviews(db: Database) -> None:
    """One that was over stays so. Another goes on, by today's rules, with its unrated skills."""
    for run_id, plan, answered, results in _runs_without(db, "review", "rule"):
        plan["placed"] = [skill for skill in results if _is_rated_in_format_3(results[skill])]
        has_room = answered + MOST_FOR_A_SKILL <= plan["size"]
        if len(plan["placed"]) == len(results) and not has_room:
            plan["size"] = answered
        _save_plan(db, run_id, plan)


def _convert_placement_quizzes(db: Database) -> None:
    """Each skill that was still open becomes a group of its own."""
    for run_id, plan, _, results in _runs_without(db, "placement", "groups"):
        plan["groups"] = [[each] for each in plan.pop("skills") if results.get(each, "y") == "y"]
        _save_plan(db, run_id, plan)
    # Placing a skill that is rated as easy changes nothing, unless it had been rated before.
    db.execute(
        "INSERT INTO placed_skills SELECT run_id, skill, id FROM answers AS easy"
        " WHERE rating = 'easy' AND NOT EXISTS (SELECT 1 FROM answers WHERE rating != 'missed'"
        " AND learner_id = easy.learner_id AND skill = easy.skill AND id < easy.id)"
    )


def _convert_imported_hands(db: Database) -> None:
    """Note whose hole cards each file gave at the deal: in PokerStars text, only the hero's."""
    query = "SELECT hand_id FROM hand_records WHERE json_type(record, '$.seen') IS NULL"
    for (hand_id,) in db.execute(query).fetchall():
        [(text,)] = db.execute("SELECT record FROM hand_records WHERE hand_id = ?", [hand_id])
        record = json.loads(text)
        seen = [record["hero"]] if record["hero"] else []
        if record["identity"].startswith("phh:"):
            deals = (line.split()[2:] for line in record["actions"] if line.startswith("d dh "))
            first = {int(seat[1:]): cards for seat, cards in reversed(list(deals))}
            seen = sorted(seat for seat, cards in first.items() if cards[0] != "?")
        text = json.dumps(record | {"seen": seen}, ensure_ascii=False, separators=(",", ":"))
        db.execute("UPDATE hand_records SET record = ? WHERE hand_id = ?", [text, hand_id])


def _runs_without(
    db: Database, kind: str, key: str
) -> Iterator[tuple[str, dict[str, Any], int, dict[str, str]]]:
    """Yield each run whose plan lacks that key, with the results of each skill that it asked."""
    query = "SELECT id, plan, answered FROM runs WHERE kind = ? AND json_type(plan, ?) IS NULL"
    for run_id, plan, answered in db.execute(query, [kind, f"$.{key}"]).fetchall():
        results: dict[str, str] = defaultdict(str)
        for skill, is_right in db.execute(
            "SELECT skill, verdict = 'right' FROM answers WHERE run_id = ? AND role = ?"
            " ORDER BY position",
            [run_id, kind],
        ):
            results[skill] += "y" if is_right else "n"
        yield run_id, json.loads(plan), answered, results


def _save_plan(db: Database, run_id: str, plan: dict[str, Any]) -> None:
    db.execute("UPDATE runs SET plan = ? WHERE id = ?", [json.dumps(plan), run_id])
