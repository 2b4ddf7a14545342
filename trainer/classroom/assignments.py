"""A lesson set to a class, what its teacher has allowed each student, and their attempts."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime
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
    due_at: datetime | None
    assigned_at: datetime | None  # the first release did not record it
    withdrawn_at: datetime | None  # nor the second this
    is_exam: bool
    withdrawn: bool  # it is no longer set, but has results to keep
    is_released: bool  # by the teacher, so an exam's verdicts show as soon as it is handed in
    deals_fresh: bool  # in place of the lesson's exact tables

    def has_passed(self, due_at: datetime | None, now: datetime) -> bool:
        """Whether that deadline has passed. The clock stands still while this is withdrawn."""
        return due_at is not None and (self.withdrawn_at or now) >= due_at


class Allowance(NamedTuple):
    """What a teacher has decided for one student."""

    attempts: int = 1  # at an exam
    chosen_run_id: str | None = None  # the result that counts, in place of the best
    due_at: datetime | None = None  # an extension
    used_due_at: datetime | None = None  # an earlier extension, which the student has worked in
    due_before_retake: datetime | None = None  # what taking the retake back returns to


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

    def after(self, event: Event) -> "AssignedAttempt":
        if event not in LIFE[self.state]:
            return self
        return replace(
            self,
            state=LIFE[self.state][event],
            is_result=True,
            is_excused=self.is_excused or event in (Event.STOP, Event.LEAVE),
            held=self.held or event is Event.GO_ON,
        )


A = TypeVar("A", bound=Attempt)


def best_of(attempts: Iterable[A]) -> A | None:
    """Return the best attempt: a pass before a fail, then the higher score, then the earlier."""
    return max(attempts, key=lambda attempt: (attempt.passed, attempt.share), default=None)


def best_finished(attempts: Iterable[Attempt]) -> Attempt | None:
    return best_of(attempt for attempt in attempts if attempt.finished_at)
