"""A lesson set to a class, and where each student stands with it."""

from collections.abc import Sequence
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from trainer.lessons.lesson import passes


class Assignment(NamedTuple):
    id: str
    class_id: str
    lesson_id: str
    is_exam: bool
    due_at: datetime | None
    title: str
    length: int


class Allowance(NamedTuple):
    """What a teacher has granted one student."""

    due_at: datetime | None = None
    attempts: int = 1  # at an exam


class Attempt(NamedTuple):
    run_id: str
    learner_id: str
    source: str  # which chapter, shared lesson or assignment it is of
    length: int
    pass_mark: int
    answered: int
    marks: float
    held: bool
    started_at: datetime
    finished_at: datetime | None

    @property
    def share(self) -> float:
        return self.marks / self.length

    @property
    def passed(self) -> bool:
        return passes(self.marks, self.length, self.pass_mark)


def best_finished(attempts: Sequence[Attempt]) -> Attempt | None:
    finished = (attempt for attempt in attempts if attempt.finished_at)
    return max(finished, key=lambda attempt: attempt.share, default=None)


class Status(StrEnum):
    NOT_STARTED = "not-started"
    UNDER_WAY = "under-way"
    FINISHED = "finished"
    CUT_OFF = "cut-off"  # an exam that closed with questions left


class Standing(NamedTuple):
    assignment: Assignment
    allowance: Allowance
    attempts: Sequence[Attempt]  # oldest first
    now: datetime

    @property
    def due_at(self) -> datetime | None:
        """An extension can only make a deadline later."""
        due = self.assignment.due_at
        return due and max(due, self.allowance.due_at or due)

    @property
    def is_past_due(self) -> bool:
        return self.due_at is not None and self.now >= self.due_at

    @property
    def is_closed(self) -> bool:
        """Practice can be handed in late; an exam cannot."""
        return self.assignment.is_exam and self.is_past_due

    @property
    def open_attempt(self) -> Attempt | None:
        if not self.attempts or (last := self.attempts[-1]).finished_at or self.is_closed:
            return None
        # An exam whose verdicts have been shown never reopens.
        return last if last.held or not self.assignment.is_exam else None

    @property
    def may_start(self) -> bool:
        if self.open_attempt or self.is_closed or not self.assignment.length:
            return False
        return not self.assignment.is_exam or len(self.attempts) < self.allowance.attempts

    @property
    def with_one_more_attempt(self) -> Allowance:
        return self.allowance._replace(attempts=len(self.attempts) + 1)

    @property
    def shown_attempts(self) -> list[Attempt]:
        """Those whose verdicts may be seen, by the teacher too."""
        return [attempt for attempt in self.attempts if not attempt.held or self.is_closed]

    @property
    def scored(self) -> Attempt | None:
        """The attempt that counts: an exam's latest, or the best finished practice."""
        if self.assignment.is_exam:
            return next(reversed(self.shown_attempts), None)
        return best_finished(self.attempts)

    @property
    def first_try(self) -> Attempt | None:
        """What the student understood before seeing the answers."""
        return next((attempt for attempt in self.shown_attempts if attempt.answered), None)

    @property
    def status(self) -> Status:
        if self.open_attempt and (self.assignment.is_exam or not self.scored):
            return Status.UNDER_WAY
        if self.scored:
            return Status.FINISHED if self.scored.finished_at else Status.CUT_OFF
        return Status.NOT_STARTED

    @property
    def is_late(self) -> bool:
        if self.due_at is None or not self.is_past_due:
            return False
        return not any(
            each.finished_at and each.finished_at <= self.due_at for each in self.attempts
        )

    @property
    def is_to_do(self) -> bool:
        if self.assignment.is_exam:
            return self.may_start or self.open_attempt is not None
        return self.status is not Status.FINISHED
