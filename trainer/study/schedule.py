"""When one learner should next see one skill. It follows from the answer log alone."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

import fsrs

from trainer.drills.base import Level
from trainer.study.days import is_misdated
from trainer.study.log import Answered, Rating, Role
from trainer.study.rating import review_rating

MAX_INTERVAL_DAYS = 60
MASTERED_DAYS = 21
_RECALLS_TO_MASTER = 3  # since placing a skill starts it so high that one check would do
_GROWING_DAYS = 5
_FSRS_RATINGS = {
    Rating.AGAIN: fsrs.Rating.Again,
    Rating.HARD: fsrs.Rating.Hard,
    Rating.GOOD: fsrs.Rating.Good,
    Rating.EASY: fsrs.Rating.Easy,
}

_FSRS = fsrs.Scheduler(
    learning_steps=(), relearning_steps=(), maximum_interval=MAX_INTERVAL_DAYS, enable_fuzzing=False
)


def _noon(day: date) -> datetime:
    # FSRS counts whole 24-hour spans, so every study day is given the same hour.
    return datetime.combine(day, time(12), UTC)


class Schedule(NamedTuple):
    skill: str
    stability: float = 0  # days until the chance of recalling it falls to 90%
    difficulty: float = 0
    rating: int | None = None  # FSRS's number for the last one
    rated_on: date | None = None
    rated_by: int = 0  # answer ids, which order a rating and a miss within a day
    planned_for: date | None = None
    missed_on: date | None = None
    missed_by: int = 0

    @property
    def is_new(self) -> bool:
        return self.rated_on is None

    @property
    def missed_since_rating(self) -> bool:
        return self.missed_by > self.rated_by

    @property
    def was_forgotten(self) -> bool:
        return self.rating == fsrs.Rating.Again

    @property
    def is_shaky(self) -> bool:
        return self.missed_since_rating or self.was_forgotten

    @property
    def is_established(self) -> bool:
        return self.stability >= _GROWING_DAYS

    @property
    def is_lasting(self) -> bool:
        return self.stability >= MASTERED_DAYS and not self.is_shaky

    def is_mastered(self, recalled: int) -> bool:
        """`recalled` counts the skill's right answers in reviews."""
        return self.is_lasting and recalled >= _RECALLS_TO_MASTER

    @property
    def due_on(self) -> date | None:
        if not (self.missed_on and self.missed_since_rating):
            return self.planned_for
        if not (self.rated_on and self.planned_for):
            return self.missed_on
        return min(self.planned_for, max(self.missed_on, self.rated_on + timedelta(days=1)))

    @property
    def level(self) -> Level:
        if not self.is_established:
            return Level.EASY
        return Level.HARD if self.is_lasting else Level.NORMAL

    def as_of(self, today: date) -> "Schedule":
        """What was rated or missed under a clock that ran ahead is due today."""
        mended = self
        if self.missed_on and is_misdated(self.missed_on, today):
            mended = mended._replace(missed_on=today)
        if self.rated_on and is_misdated(self.rated_on, today):
            stability = min(self.stability, _GROWING_DAYS)  # it grew over days that never passed
            yesterday = today - timedelta(days=1)
            mended = mended._replace(stability=stability, rated_on=yesterday, planned_for=today)
        return mended

    def rated(self, rating: Rating, day: date, answer_id: int) -> "Schedule":
        before = self.as_of(day)
        if before.rated_on and day <= before.rated_on:
            return self
        card, _ = _FSRS.review_card(before._card(), _FSRS_RATINGS[rating], _noon(day))
        assert card.stability is not None and card.difficulty is not None
        return self._replace(
            stability=card.stability,
            difficulty=card.difficulty,
            rating=int(_FSRS_RATINGS[rating]),
            rated_on=day,
            rated_by=answer_id,
            planned_for=card.due.date(),
        )

    def placed(self, day: date, answer_id: int) -> "Schedule":
        """Rate it as new and easy, even if a review has made a start on it today."""
        if self.is_established or self.was_forgotten:
            return self
        unrated = Schedule(self.skill, missed_on=self.missed_on, missed_by=self.missed_by)
        return unrated.rated(Rating.EASY, day, answer_id)

    def missed(self, answer: Answered) -> "Schedule":
        if answer.id < self.missed_by:  # it was held in an exam
            return self
        return self._replace(missed_on=answer.study_day, missed_by=answer.id)

    def _card(self) -> fsrs.Card:
        if self.rated_on is None:
            return fsrs.Card(card_id=0, due=_noon(date.min))
        seen = _noon(self.rated_on)
        return fsrs.Card(0, fsrs.State.Review, None, self.stability, self.difficulty, seen, seen)


def rating_for(answer: Answered, schedule: Schedule, results: Sequence[bool]) -> Rating | None:
    """Rate a review's answer. `results` are those of its skill in its run, ending with its own."""
    rating = review_rating(results, schedule.is_established)
    is_counted = schedule.was_forgotten and schedule.rated_on == answer.study_day
    return rating or (Rating.MISSED if answer.missed and not is_counted else None)


def moves_schedule(answer: Answered) -> bool:
    # A miss in practice is not logged as a rating, since a teacher may mark it again.
    return bool(answer.rating) or (answer.missed and answer.role is Role.PRACTICE)


def advance(schedule: Schedule, answer: Answered) -> Schedule:
    """Return the schedule after an answer that moves it."""
    if answer.rating not in _FSRS_RATINGS:
        return schedule.missed(answer)
    after = schedule.rated(answer.rating, answer.study_day, answer.id)
    # A skill is rated once a day, but a miss in a second review must still bring it back.
    is_uncounted = answer.rating is Rating.AGAIN and not after.was_forgotten
    return after.missed(answer) if is_uncounted else after


def replay(log: Iterable[Answered], placed: Mapping[int, Sequence[str]]) -> dict[str, Schedule]:
    """Work out every schedule. `placed` has the skills that each answer placed."""
    schedules: dict[str, Schedule] = {}
    for answer in log:
        if moves_schedule(answer):
            before = schedules.get(answer.skill) or Schedule(answer.skill)
            schedules[answer.skill] = advance(before, answer)
        for skill in placed.get(answer.id, ()):
            before = schedules.get(skill) or Schedule(skill)
            schedules[skill] = before.placed(answer.study_day, answer.id)
    return schedules
