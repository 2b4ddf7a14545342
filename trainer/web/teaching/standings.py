"""Where students stand with their assignments, gathered from the store."""

from collections import defaultdict
from collections.abc import Iterable

from trainer.lessons.assignments import Assignment, Attempt, Standing
from trainer.lessons.reports import HeatMap, heat_map
from trainer.store import assignments, attempts
from trainer.store.classes import Class, Student
from trainer.web.site import db, now
from trainer.web.teaching.attempts import ASSIGNED
from trainer.web.visitor import visitor


def standings(assignment: Assignment, students: Iterable[Student]) -> dict[str, Standing]:
    """By learner."""
    made: dict[str, list[Attempt]] = defaultdict(list)
    for attempt in attempts.of_assignment(db(), assignment.id):
        made[attempt.learner_id].append(attempt)
    allowed = assignments.allowances(db(), assignment.id)
    return {
        student.id: Standing(assignment, allowed[student.id], made[student.id], now())
        for student in students
    }


def my_standings(assigned: Iterable[Assignment]) -> list[Standing]:
    me, made = visitor().id, attempts.of_learner(db(), visitor().id)
    return [
        Standing(
            assignment,
            assignments.allowances(db(), assignment.id)[me],
            [attempt for attempt in made if attempt.source == f"{ASSIGNED}:{assignment.id}"],
            now(),
        )
        for assignment in assigned
    ]


def my_work(groups: Iterable[Class]) -> list[Standing]:
    """What is still to do comes first, soonest due first."""

    def urgency(standing: Standing) -> tuple[bool, bool, object]:
        return not standing.is_to_do, standing.due_at is None, standing.due_at or 0

    assigned = [each for group in groups for each in assignments.of_class(db(), group.id)]
    return sorted(my_standings(assigned), key=urgency) if assigned else []


def skills_of(every: Iterable[Standing]) -> HeatMap:
    first_tries = [attempt.run_id for standing in every if (attempt := standing.first_try)]
    return heat_map(attempts.skill_tallies(db(), first_tries))
