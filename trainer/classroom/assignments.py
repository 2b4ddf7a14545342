"""A lesson set to a class, what its teacher has allowed each student, and their attempts."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from math import ceil
from typing import NamedTuple, TypeVar

from trainer.classroom.life import LIFE, Event, State
from trainer.lessons.lesson import passes, shown_score
from trainer.text import Percent


class Assignment(NamedTuple):
    id: str
    class_id: str
    lesson_id: str
    title: str
    length: int
    minutes: int | None = None  # an exam's time limit
    opens_at: datetime | None = None
    due_at: datetime | None = None
    assigned_at: datetime | None = None  # the first release did not record it
    withdrawn_at: datetime | None = None  # nor the second this
    is_exam: bool = False
    withdrawn: bool = False  # it is no longer set, but has results to keep
    is_released: bool = False  # by the teacher, so verdicts show as soon as an exam is handed in
    deals_fresh: bool = False  # in place of the lesson's exact tables

    def is_ahead(self, now: datetime) -> bool:
        """Whether its opening date is still to come."""
        return self.opens_at is not None and now < self.opens_at

    def has_passed(self, due_at: datetime | None, now: datetime) -> bool:
        """Whether that deadline has passed. The clock stands still while this is withdrawn."""
        return due_at is not None and (self.withdrawn_at or now) >= due_at


class Allowance(NamedTuple):
    """What a teacher has decided for one student."""

    attempts: int = 1  # at an exam
    chosen_run_id: str | None = None  # the result that counts, in place of the best
    extra_minutes: int = 0  # on top of an exam's time limit
    due_at: datetime | None = None  # an extension
    used_due_at: datetime | None = None  # an earlier extension, which the student has worked in
    due_before_retake: datetime | None = None  # what taking the retake back returns to

    @property
    def may_outlast_class(self) -> bool:
        return bool(self.due_at or self.extra_minutes)


@dataclass(frozen=True, slots=True)
class Attempt:
    run_id: str
    learner_id: str
    source: str  # which chapter, shared lesson or assignment it is of
    length: int
    pass_mark: int
    answered: int
    marks: float
    held: bool  # neither its verdicts nor its score may be shown to the student
    started_at: datetime
    finished_at: datetime | None

    @property
    def share(self) -> float:
        return self.marks / self.length

    @property
    def passed(self) -> bool:
        return passes(self.marks, self.length, self.pass_mark)

    @property
    def score(self) -> Percent:
        return shown_score(self.marks, self.length, self.pass_mark)


@dataclass(frozen=True, slots=True)
class AssignedAttempt(Attempt):
    """A class's own record of an attempt. It outlives the student's answers and account."""

    worked_at: datetime  # when it was begun, or last answered
    state: State = State.UNDER_WAY
    is_result: bool = False  # it has been handed in, and stays a result if it carries on
    is_excused: bool = False  # the deadline that it was begun under is not what ended it
    stopped_at: datetime | None = None  # its own clock runs only while it is under way
    paused: timedelta = timedelta()  # for how long that clock stood still before

    def time_used(self, now: datetime) -> timedelta:
        return (self.stopped_at or now) - self.started_at - self.paused

    def after(self, event: Event, when: datetime) -> "AssignedAttempt":
        if event not in LIFE[self.state]:
            return self
        stopped_at, goes_on = self.stopped_at or when, event is Event.GO_ON
        # Whole seconds, or a limit could end between two moments that the database can store.
        pause = timedelta(seconds=ceil((when - stopped_at).total_seconds()) if goes_on else 0)
        return replace(
            self,
            state=LIFE[self.state][event],
            is_result=True,
            is_excused=self.is_excused or event in (Event.TIME_UP, Event.STOP, Event.LEAVE),
            held=self.held or goes_on,
            stopped_at=None if goes_on else stopped_at,
            paused=self.paused + pause,
        )


A = TypeVar("A", bound=Attempt)


def best_of(attempts: Iterable[A]) -> A | None:
    """Return the best attempt: a pass before a fail, then the higher score, then the earlier."""
    return max(attempts, key=lambda attempt: (attempt.passed, attempt.share), default=None)


def best_finished(attempts: Iterable[Attempt]) -> Attempt | None:
    return best_of(attempt for attempt in attempts if attempt.finished_at)
