"""A lesson set to a class, and where each student stands with it.

Every attempt that is handed in is a result, and stays one. The best result counts, unless the
teacher has chosen another.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from trainer.lessons.lesson import passes, shown_score
from trainer.text import Percent


class Assignment(NamedTuple):
    id: str
    class_id: str
    lesson_id: str
    is_exam: bool
    due_at: datetime | None
    title: str
    length: int
    assigned_at: datetime | None = None  # the first release did not record it
    withdrawn: bool = False  # it is no longer set, but has results to keep


class Allowance(NamedTuple):
    """What a teacher has decided for one student."""

    due_at: datetime | None = None
    attempts: int = 1  # at an exam
    chosen_run_id: str | None = None  # the result that counts, in place of the best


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

    @property
    def score(self) -> Percent:
        return shown_score(self.marks, self.length, self.pass_mark)


def best_of(attempts: Iterable[Attempt]) -> Attempt | None:
    """A pass before a fail, then the higher score, then the earlier attempt."""
    return max(attempts, key=lambda attempt: (attempt.passed, attempt.share), default=None)


def best_finished(attempts: Iterable[Attempt]) -> Attempt | None:
    return best_of(attempt for attempt in attempts if attempt.finished_at)


class Status(StrEnum):
    NOT_STARTED = "not-started"
    UNDER_WAY = "under-way"
    FINISHED = "finished"
    CUT_OFF = "cut-off"  # an exam that closed with questions left


@dataclass(frozen=True)
class Standing:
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
    def is_sitting_exam(self) -> bool:
        return self.assignment.is_exam and self.open_attempt is not None

    @property
    def may_start(self) -> bool:
        if self.open_attempt or self.is_closed or not self.assignment.length:
            return False
        return not self.assignment.is_exam or len(self.attempts) < self.allowance.attempts

    @property
    def has_retake_waiting(self) -> bool:
        return self.assignment.is_exam and 0 < len(self.attempts) < self.allowance.attempts

    @property
    def would_restart(self) -> bool:
        """Whether more time means a fresh attempt, since the unfinished one's verdicts are out."""
        if not self.assignment.is_exam or not self.attempts or self.has_retake_waiting:
            return False
        return not (self.attempts[-1].finished_at or self.attempts[-1].held)

    @property
    def with_one_more_attempt(self) -> Allowance:
        return self.allowance._replace(attempts=len(self.attempts) + 1)

    @property
    def shown_attempts(self) -> list[Attempt]:
        """Those whose verdicts may be seen, by the teacher too."""
        return [attempt for attempt in self.attempts if not attempt.held or self.is_closed]

    @property
    def results(self) -> list[Attempt]:
        """The attempts that are handed in: those finished, and exams that have closed."""
        return [each for each in self.shown_attempts if each.finished_at or self.assignment.is_exam]

    @property
    def chosen(self) -> Attempt | None:
        wanted = self.allowance.chosen_run_id
        return next((e for e in self.results if e.run_id == wanted), None) if wanted else None

    @cached_property  # a gradebook asks for it several times in each of thousands of cells
    def scored(self) -> Attempt | None:
        """The result that counts."""
        return self.chosen or best_of(self.results)

    @property
    def first_try(self) -> Attempt | None:
        """What the student understood before seeing the answers."""
        return next((attempt for attempt in self.shown_attempts if attempt.answered), None)

    @property
    def status(self) -> Status:
        if self.open_attempt and (self.assignment.is_exam or not self.scored):
            return Status.UNDER_WAY
        if scored := self.scored:
            return Status.FINISHED if scored.finished_at else Status.CUT_OFF
        return Status.NOT_STARTED

    def was_late(self, attempt: Attempt) -> bool:
        if attempt.finished_at:
            return self.due_at is not None and attempt.finished_at > self.due_at
        return self.is_past_due and attempt == self.attempts[-1]

    @property
    def is_late(self) -> bool:
        """That of the result that counts, or else whether one is overdue."""
        return self.was_late(scored) if (scored := self.scored) else self.is_past_due

    @property
    def is_to_do(self) -> bool:
        if self.assignment.is_exam:
            return self.may_start or self.open_attempt is not None
        return self.status is not Status.FINISHED
