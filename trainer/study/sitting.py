"""One review from question to question: which skill is next, and when it ends."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import NamedTuple

from trainer.study.log import Role
from trainer.study.rating import FIRST_DEALS, PLACEMENT_DEALS, WITH_FOLLOW_UPS, deals_owed

# Three deals, two follow-ups, and one more after a miss.
MOST_FOR_A_SKILL = WITH_FOLLOW_UPS + 1


class Turn(NamedTuple):
    skill: str
    role: Role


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
            return Turn(self._pick(owed, rng), Role.REVIEW)
        again = [
            skill for skill, results in taken.items() if len(results) < _most_questions(results)
        ]
        return Turn(self._pick(again, rng), Role.RETRY) if again else None

    def expected(self) -> dict[str, int]:
        """How many questions each skill will have had, if the rest are answered rightly."""
        return {
            skill: _fewest_questions(each) for skill, each in self._taken(_fewest_questions).items()
        }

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


def placement_turns(results: Mapping[str, Sequence[bool]]) -> list[str]:
    """A skill for each question that a placement quiz has left. One miss ends a skill's turns."""
    still_in = {skill: PLACEMENT_DEALS - len(each) for skill, each in results.items() if all(each)}
    return [skill for skill, left in still_in.items() for _ in range(left)]
