"""Running totals of the answer log, so that a progress page never has to read all of it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from enum import StrEnum
from functools import reduce
from typing import NamedTuple

from trainer.study.log import Answered, Role

LONGEST_THOUGHT_MS = 60_000  # beyond this the learner was away, not slow


class Subject(StrEnum):
    DAY = "day"  # every answer
    HURRIED_DRILL = "hurried-drill"
    # The rest leave out answers against a clock, retries and twins.
    CONSIDERED_DAY = "considered-day"
    SKILL = "skill"
    RECALLED = "recalled"  # a skill's right answers in reviews
    TIER_MIXUP = "tier-mixup"  # keyed by the right tier, the one named, and the skill
    DECISION_DAY = "decision-day"  # these two count only the answers that have a cost
    DECISION_SKILL = "decision-skill"


class AnswerTotals(NamedTuple):
    asked: int = 0
    marks: float = 0
    milliseconds: int = 0
    lost: int = 0  # hundredths of a small bet

    @property
    def accuracy(self) -> float:
        return self.marks / self.asked

    @property
    def seconds(self) -> float:
        return self.milliseconds / self.asked / 1000

    @property
    def lost_per_hundred(self) -> float:
        """Small bets lost per 100 decisions."""
        return self.lost / self.asked

    def plus(self, other: "AnswerTotals") -> "AnswerTotals":
        return AnswerTotals(
            self.asked + other.asked,
            self.marks + other.marks,
            self.milliseconds + other.milliseconds,
            self.lost + other.lost,
        )


Tallies = dict[Subject, dict[str, AnswerTotals]]


def total(parts: Iterable[AnswerTotals]) -> AnswerTotals:
    return reduce(AnswerTotals.plus, parts, AnswerTotals())


def counted(answer: Answered) -> Iterator[tuple[Subject, str, AnswerTotals]]:
    """What one answer adds."""
    tally = AnswerTotals(1, answer.verdict.mark, min(answer.milliseconds, LONGEST_THOUGHT_MS))
    yield Subject.DAY, answer.study_day.isoformat(), tally
    if answer.role is Role.HURRIED:
        yield Subject.HURRIED_DRILL, answer.drill, tally
    if answer.role in (Role.RETRY, Role.TWIN, Role.HURRIED):
        return
    yield Subject.CONSIDERED_DAY, answer.study_day.isoformat(), tally
    yield Subject.SKILL, answer.skill, tally
    if answer.role is Role.REVIEW and not answer.missed:
        yield Subject.RECALLED, answer.skill, tally
    if answer.drill == "tier" and answer.mistake:
        yield Subject.TIER_MIXUP, f"{answer.expected} {answer.response} {answer.skill}", tally
    if answer.cost is not None:
        priced = tally._replace(lost=round(100 * answer.cost))
        yield Subject.DECISION_DAY, answer.study_day.isoformat(), priced
        yield Subject.DECISION_SKILL, answer.skill, priced


def count_all(log: Iterable[Answered]) -> Tallies:
    tallies: Tallies = defaultdict(dict)
    for answer in log:
        for subject, key, tally in counted(answer):
            tallies[subject][key] = tallies[subject].get(key, AnswerTotals()).plus(tally)
    return tallies
