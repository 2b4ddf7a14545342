"""The rules of reviews and placement quizzes that were begun before format 9.

Such a run goes on, and is rated, as it began: three questions of each skill in a review, and two
in a placement quiz. Schedules are rebuilt from the log, so these rules must never change.
"""

from collections.abc import Callable, Iterable, Sequence
from random import Random

from fsrs import Rating

from trainer.study.log import Role, Turn

FIRST_DEALS = 3
WITH_FOLLOW_UPS = 5
MOST_FOR_A_SKILL = WITH_FOLLOW_UPS + 1  # one more after a miss
PLACEMENT_DEALS = 2
_PLACED_AMONG = 8


def deals_owed(results: Sequence[bool]) -> int:
    """How many rated questions a review asks of a skill, given its results so far."""
    two_of_three = len(results) >= FIRST_DEALS and sum(results[:FIRST_DEALS]) == 2
    return WITH_FOLLOW_UPS if two_of_three else FIRST_DEALS


def review_rating(results: Sequence[bool]) -> Rating | None:
    """None until the skill's last rated question is answered."""
    if len(results) != deals_owed(results):
        return None
    if all(results):
        return Rating.Good
    passed_follow_ups = len(results) == WITH_FOLLOW_UPS and all(results[FIRST_DEALS:])
    return Rating.Hard if passed_follow_ups else Rating.Again


def placement_rating(results: Sequence[bool]) -> Rating | None:
    """A skill that is not shown to be known gets no rating, and is taught as new."""
    return Rating.Easy if len(results) == PLACEMENT_DEALS and all(results) else None


class Sitting:
    """A skill is taken up only while its worst case still fits, so every one gets its rating."""

    def __init__(
        self, skills: Sequence[str], size: int, answered: Sequence[tuple[str, bool]]
    ) -> None:
        self._size = size
        self._results = results_by_skill(skills, answered)
        self._last = answered[-1][0] if answered else None

    def next_turn(self, rng: Random) -> Turn | None:
        taken = self._taken(_most_questions)
        owed = [skill for skill, results in taken.items() if len(results) < deals_owed(results)]
        if owed:
            return Turn(self._pick(owed, rng), Role.EARLIER_REVIEW)
        again = [
            skill for skill, results in taken.items() if len(results) < _most_questions(results)
        ]
        return Turn(self._pick(again, rng), Role.RETRY) if again else None

    def left(self) -> dict[str, int]:
        """How many more questions each skill will have, if all are answered rightly."""
        taken = self._taken(_fewest_questions).items()
        left = {skill: _fewest_questions(results) - len(results) for skill, results in taken}
        return {skill: count for skill, count in left.items() if count}

    def _taken(self, cost: Callable[[Sequence[bool]], int]) -> dict[str, list[bool]]:
        taken, spent = {}, 0
        for skill, results in self._results.items():
            if not results and spent + MOST_FOR_A_SKILL > self._size:
                break
            taken[skill] = results
            spent += cost(results)
        return taken

    def _pick(self, skills: list[str], rng: Random) -> str:
        # Leaning to the skills with most left to ask keeps the end of a review mixed too.
        others = [skill for skill in skills if skill != self._last] or skills
        fewest = min(len(self._results[skill]) for skill in others)
        return rng.choice([skill for skill in others if len(self._results[skill]) <= fewest + 1])


def _most_questions(results: Sequence[bool]) -> int:
    owed = deals_owed(results)
    return MOST_FOR_A_SKILL if len(results) < owed else owed + (not results[owed - 1])


def _fewest_questions(results: Sequence[bool]) -> int:
    owed = deals_owed([*results, *[True] * FIRST_DEALS])
    return owed if len(results) < owed else _most_questions(results)


def results_by_skill(
    skills: Sequence[str], answered: Iterable[tuple[str, bool]]
) -> dict[str, list[bool]]:
    results: dict[str, list[bool]] = {skill: [] for skill in skills}
    for skill, right in answered:
        results[skill].append(right)
    return results


class Placing:
    """One miss ends a skill's turns."""

    def __init__(self, skills: Sequence[str], answered: Sequence[tuple[str, bool]]) -> None:
        results = results_by_skill(skills, answered).items()
        self._turns = [
            skill for skill, own in results if all(own) for _ in range(PLACEMENT_DEALS - len(own))
        ]
        self.left = len(self._turns)
        self.placed = [skill for skill, own in results if placement_rating(own)]

    def next_turn(self, rng: Random) -> Turn | None:
        if not self._turns:
            return None
        return Turn(rng.choice(self._turns[:_PLACED_AMONG]), Role.EARLIER_PLACEMENT)
