"""A learner's latest answers on one skill, wherever given, and the miss rate that they show."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from trainer.study.log import Answered, Role

# These two decide what is stored, so changing them needs a rebuild.
_KEPT = 40
_KEPT_HURRIED = 4  # so that a sprint cannot outweigh what was answered with time to think

_FADING = 0.95  # how much an answer still counts after the next
_HURRIED_WEIGHT = 0.25

Results = tuple[tuple[int, bool], ...]  # answer ids, oldest first, and whether each was a miss


class MissRate(NamedTuple):
    """Misses and answers, of which the older count for less."""

    misses: float
    answers: float

    @property
    def chance(self) -> float:
        return self.misses / self.answers

    def after(self, missed: bool, weight: float = 1) -> "MissRate":
        kept = _FADING**weight
        return MissRate(self.misses * kept + weight * missed, self.answers * kept + weight)


class TrackRecord(NamedTuple):
    results: Results = ()
    hurried: Results = ()
    asked_on: date | None = None  # the day of the last of `results`

    @property
    def ends_rightly(self) -> bool:
        return bool(self.results) and not self.results[-1][1]

    def including(self, answer: Answered) -> "TrackRecord":
        """Ids keep the order, since an exam's answers arrive only when it ends."""
        result = answer.id, answer.missed
        if answer.role is Role.HURRIED:
            return self._replace(hurried=tuple(sorted((*self.hurried, result))[-_KEPT_HURRIED:]))
        results = tuple(sorted((*self.results, result))[-_KEPT:])
        asked_on = answer.study_day if results[-1] == result else self.asked_on
        return self._replace(results=results, asked_on=asked_on)

    def miss_rate(self, prior: MissRate) -> MissRate:
        """Of the answers given with time to think."""
        misses, answers = prior
        for _, missed in self.results:
            misses, answers = misses * _FADING + missed, answers * _FADING + 1
        return MissRate(misses, answers)

    def with_hurried(self, rate: MissRate) -> MissRate:
        """Answers against a clock are a hint, until the skill is next asked at leisure."""
        last = self.results[-1][0] if self.results else 0
        for answer_id, missed in self.hurried:
            if answer_id > last:
                rate = rate.after(missed, _HURRIED_WEIGHT)
        return rate


def is_evidence(answer: Answered) -> bool:
    """A second try follows the explanation of nearly the same table, so it shows little."""
    return answer.role not in (Role.RETRY, Role.TWIN)


def records_from(log: Iterable[Answered]) -> dict[str, TrackRecord]:
    records: dict[str, TrackRecord] = {}
    for answer in filter(is_evidence, log):
        records[answer.skill] = records.get(answer.skill, TrackRecord()).including(answer)
    return records
