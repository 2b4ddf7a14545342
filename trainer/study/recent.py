"""What a learner's latest answers say: whether they are improving, and where they are weak."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from trainer.study.tallies import LONGEST_THOUGHT_MS

LATEST = 600  # about a month of daily reviews
_LEAST_COMPARED = 15  # answers on each side
_STANDARD_ERRORS = 2.5  # more than the usual two, since there are two ways to have improved
_LEAST_GAIN = 0.03
_LEAST_SPEED_UP = math.log(1.1)
_QUICKEST_MS = 200
_LATEST_OF_A_SKILL = 10
_WEAK_BELOW = 0.75


class Recent(NamedTuple):
    """An answer to a fresh deal, given with no clock running."""

    id: int
    skill: str
    mark: float
    milliseconds: int

    @property
    def drill(self) -> str:
        return self.skill.partition("/")[0]


class Direction(StrEnum):
    BETTER = "better"
    FASTER = "faster"  # and no less accurate
    STEADY = "steady"
    WORSE = "worse"


class Shift(NamedTuple):
    """One measure, earlier and lately."""

    before: float
    after: float
    error: float  # the standard error of the difference
    compared: float  # how many answers on each side it is worth

    def sign(self, least: float) -> int:
        """0 if the difference is under `least`, or could be chance."""
        difference = self.after - self.before
        if abs(difference) < max(least, _STANDARD_ERRORS * self.error):
            return 0
        return 1 if difference > 0 else -1


class Change(NamedTuple):
    direction: Direction
    accuracy: tuple[float, float]  # earlier, and lately
    seconds: tuple[float, float]


class Weakness(NamedTuple):
    subject: str  # the id of a skill, or of a drill
    missed: int
    asked: int
    marks: float

    @property
    def needs_work(self) -> bool:
        return self.marks < _WEAK_BELOW * self.asked


def change(latest: Sequence[Recent]) -> Change | None:
    """The later half of these answers, the oldest first, against the earlier half.

    Each skill is compared only with itself, or taking up a harder drill would look like getting
    worse. But the review returns to what was just missed, so by skill, bad luck looks like a later
    gain: a gain must also show with the skills pooled. None if too few answers can be compared.
    """
    middle = len(latest) // 2
    earlier, later = _by_skill(latest[:middle]), _by_skill(latest[middle:])
    pairs = [(earlier[skill], later[skill]) for skill in earlier if skill in later]
    if not pairs:
        return None
    marks, times = _shift(pairs, _mark), _shift(pairs, _log_seconds)
    if marks.compared < _LEAST_COMPARED:
        return None
    gain = marks.sign(_LEAST_GAIN)
    if gain < 0:
        direction = Direction.WORSE
    elif gain > 0 and _pooled(latest[:middle], latest[middle:]).sign(_LEAST_GAIN) > 0:
        direction = Direction.BETTER
    elif times.sign(_LEAST_SPEED_UP) < 0 and marks.after > marks.before - _LEAST_GAIN:
        direction = Direction.FASTER
    else:
        direction = Direction.STEADY
    return Change(direction, marks[:2], (math.exp(times.before), math.exp(times.after)))


def weaknesses(latest: Iterable[Recent]) -> list[Weakness]:
    """The skills missed more than once of late, the worst first. One slip is no weakness."""
    found = []
    for skill, answers in _by_skill(latest).items():
        marks = [answer.mark for answer in answers[-_LATEST_OF_A_SKILL:]]
        if (missed := sum(mark < 1 for mark in marks)) > 1:
            found.append(Weakness(skill, missed, len(marks), sum(marks)))
    # Three imagined right answers keep two slips from outranking a habit.
    return sorted(found, key=lambda each: (each.marks + 3) / (each.asked + 3))


def weakest(latest: Sequence[Recent]) -> Weakness | None:
    """The worst skill or, where the misses are spread too thinly for that, the worst drill."""
    by_drill = (each._replace(skill=each.drill) for each in latest)
    return next(iter(weaknesses(latest) or weaknesses(by_drill)), None)


def _by_skill(answers: Iterable[Recent]) -> dict[str, list[Recent]]:
    grouped = defaultdict(list)
    for answer in answers:
        grouped[answer.skill].append(answer)
    return grouped


def _pooled(earlier: Sequence[Recent], later: Sequence[Recent]) -> Shift:
    """Every earlier answer in the drills that went on, against the later ones on skills met before.

    Whether an answer counts here never depends on how it went.
    """
    met = {each.skill for each in earlier}
    again = [each for each in later if each.skill in met]
    drills = {each.drill for each in again}
    return _shift([([each for each in earlier if each.drill in drills], again)], _mark)


def _mark(answer: Recent) -> float:
    return answer.mark


def _log_seconds(answer: Recent) -> float:
    """Times are averaged as logarithms, so that one long pause counts for little."""
    return math.log(min(max(answer.milliseconds, _QUICKEST_MS), LONGEST_THOUGHT_MS) / 1000)


def _shift(
    pairs: Sequence[tuple[list[Recent], list[Recent]]], measure: Callable[[Recent], float]
) -> Shift:
    """Means over the skills, with the Mantel-Haenszel weights, which are the same on both sides."""
    weights = before = after = variance = 0.0
    for earlier, later in pairs:
        first, second = list(map(measure, earlier)), list(map(measure, later))
        both = first + second
        weight, mean = len(first) * len(second) / len(both), sum(both) / len(both)
        weights += weight
        before += weight * sum(first) / len(first)
        after += weight * sum(second) / len(second)
        variance += weight * sum((value - mean) ** 2 for value in both) / (len(both) - 1)
    return Shift(before / weights, after / weights, math.sqrt(variance) / weights, 2 * weights)
