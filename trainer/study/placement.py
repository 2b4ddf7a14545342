"""The placement quiz: few questions, each of which speaks for a group of skills.

A drill's skills are grouped from basics up. A right answer on a group's hardest skill shows the
whole group; after a miss, the rest of it gets another try.
"""

from collections import Counter
from collections.abc import Sequence
from math import ceil
from random import Random

from trainer.drills.base import Skill
from trainer.study.log import Role, Turn

MOST_QUESTIONS = 25
_RIGHT_IN_A_DRILL = 2  # before any of it is placed, since one may be a guess
_MARGIN_WHEN_BEHIND = 3  # right answers, beyond the misses
_GIVES_UP_A_DRILL = 2  # misses, beyond the right answers
_GIVES_UP = 6  # misses in a row, or beyond the right answers
_CHOSEN_AMONG = 4  # the first groups left, so that basics come early but in no guessable order

Groups = list[list[str]]


def grouped(skills: Sequence[Skill]) -> Groups:
    """The smallest groups that the quiz has room for. `skills` have the basics first."""
    drills: dict[str, list[Skill]] = {}
    for skill in skills:
        drills.setdefault(skill.drill, []).append(skill)
    groups: list[list[Skill]] = []
    for size in range(1, len(skills) + 1):
        groups = [group for own in drills.values() for group in _split(own, size)]
        if len(groups) <= MOST_QUESTIONS:
            break
    groups.sort(key=lambda group: group[-1].stage)
    return [[skill.id for skill in group] for group in groups]


def _split(skills: list[Skill], size: int) -> list[list[Skill]]:
    total = len(skills)
    count = min(total, max(_RIGHT_IN_A_DRILL, ceil(total / size)))
    return [skills[total * part // count : total * (part + 1) // count] for part in range(count)]


def _drill(skill: str) -> str:
    return skill.partition("/")[0]


class Placing:
    """Where a placement quiz stands. What it has placed stays placed, so it can stop anywhere."""

    def __init__(self, groups: Groups, answered: Sequence[tuple[str, bool]]) -> None:
        self.placed: list[str] = []
        in_drill = Counter(_drill(group[0]) for group in groups)
        left = [list(group) for group in groups]
        shown: dict[str, list[str]] = {drill: [] for drill in in_drill}
        rights, lead = Counter[str](), Counter[str]()
        for skill, right in answered:
            drill, group = _drill(skill), next((each for each in left if skill in each), None)
            if group is None:
                continue
            rights[drill] += right
            lead[drill] += 1 if right else -1
            if right:
                shown[drill] += group
                group.clear()
            else:
                group.pop()
            # Someone who is mostly wrong needs more to show that these were not guesses.
            margin = 1 if lead.total() >= 0 else _MARGIN_WHEN_BEHIND
            for each in shown:
                if rights[each] >= min(_RIGHT_IN_A_DRILL, in_drill[each]) and lead[each] >= margin:
                    self.placed += shown[each]
                    shown[each] = []
        to_ask = [each[-1] for each in left if each and lead[_drill(each[0])] > -_GIVES_UP_A_DRILL]
        latest = [right for _, right in answered[-_GIVES_UP:]]
        is_lost = lead.total() <= -_GIVES_UP or latest == [False] * _GIVES_UP
        self._to_ask = [] if is_lost else to_ask[: max(0, MOST_QUESTIONS - len(answered))]

    @property
    def left(self) -> int:
        """How many more questions, if all are answered rightly."""
        return len(self._to_ask)

    def next_turn(self, rng: Random) -> Turn | None:
        return Turn(rng.choice(self._to_ask[:_CHOSEN_AMONG]), Role.PLACEMENT) if self.left else None
