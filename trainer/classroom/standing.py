"""Where one student stands with one assignment. Every rule about an attempt is here or in `life`.

An attempt that is handed in is a result, and stays one. The best result counts, unless the teacher
has chosen another.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import StrEnum
from functools import cached_property

from trainer.classroom.assignments import Allowance, AssignedAttempt, Assignment, best_of
from trainer.classroom.life import Event, State


class Status(StrEnum):
    NOT_STARTED = "not-started"
    UNDER_WAY = "under-way"
    HANDED_IN = "handed-in"  # all that a student is told until an exam's verdicts are out
    FINISHED = "finished"
    CUT_OFF = "cut-off"  # an exam that closed with questions left


@dataclass(frozen=True)
class Standing:
    assignment: Assignment
    allowance: Allowance
    attempts: Sequence[AssignedAttempt]  # oldest first
    now: datetime
    is_member: bool = True
    is_for_student: bool = False  # so a result that is held is left out

    # Time

    @property
    def due_at(self) -> datetime | None:
        """Return the student's own deadline. An extension can only make it later."""
        due = self.due_with_extra_time
        return due and max(due, self.allowance.due_at or due)

    @property
    def is_waiting(self) -> bool:
        """Whether it has yet to open. A later date takes it from nobody who has begun it."""
        return self.assignment.is_ahead(self.now) and not self.attempts

    @property
    def is_past_due(self) -> bool:
        return self.assignment.has_passed(self.due_at, self.now)

    @property
    def is_closed(self) -> bool:
        """Whether it takes no more answers. Practice can be handed in late, but an exam cannot."""
        return self.assignment.is_exam and self.is_past_due

    @property
    def is_set(self) -> bool:
        return self.is_member and not self.assignment.withdrawn

    @property
    def due_with_extra_time(self) -> datetime | None:
        """Extra minutes move the deadline too, or one at the end of the limit would take them."""
        due, extra = self.assignment.due_at, self.extra_minutes
        return due + timedelta(minutes=extra) if due and extra else due

    @property
    def due_without_extension(self) -> datetime | None:
        due = self.due_with_extra_time
        return due and max(due, self.allowance.used_due_at or due)

    @property
    def has_extension(self) -> bool:
        return self.due_at != self.due_without_extension

    @property
    def has_begun_extension(self) -> bool:
        due = self.due_without_extension
        return bool(self.has_extension and due and any(e.worked_at > due for e in self.attempts))

    @property
    def extra_minutes(self) -> int:
        return self.allowance.extra_minutes if self.assignment.minutes else 0

    @property
    def minutes(self) -> int | None:
        """Return the student's own time limit."""
        return self.assignment.minutes and self.assignment.minutes + self.extra_minutes

    @property
    def time_up_at(self) -> datetime | None:
        """Return when the latest attempt meets its time limit, if it is under way from now on."""
        if not (self.minutes and self.attempts):
            return None
        return self.now + timedelta(minutes=self.minutes) - self.attempts[-1].time_used(self.now)

    @property
    def is_out_of_time(self) -> bool:
        return self.time_up_at is not None and self.time_up_at <= self.now

    @property
    def closes_at(self) -> datetime | None:
        """Return when the exam under way will be cut off: by its limit or by the deadline."""
        return min(filter(None, (self.time_up_at, self.due_at)), default=None)

    @property
    def has_time(self) -> bool:
        """Whether neither the deadline nor the limit keeps the latest attempt from carrying on."""
        return not (self.is_closed or self.is_out_of_time)

    # Events

    def after(self, event: Event, when: datetime | None = None) -> "Standing":
        """Return the standing after that event has happened to the latest attempt."""
        last = self.attempts[-1].after(event, when or self.now) if self.attempts else None
        if last is None or last is self.attempts[-1]:
            return self
        return replace(self, attempts=[*self.attempts[:-1], last])

    def up_to_date(self) -> "Standing":
        """Apply the event that the clock and the teacher's actions now amount to."""
        if not self.assignment.is_exam:
            return self
        if not self.is_set or self.has_unused_retake:
            return self.after(Event.STOP)
        if self.has_time:
            return self.after(Event.GO_ON)
        is_limit_first = self.closes_at == self.time_up_at
        return self.after(Event.TIME_UP if is_limit_first else Event.DEADLINE, self.closes_at)

    def with_verdicts_out(self, *, is_over: bool) -> "Standing":
        """Release what is handed in, if the exam is over or the teacher has released it."""

        def comes_out(attempt: AssignedAttempt) -> bool:
            if not attempt.held or attempt.state is State.UNDER_WAY:
                return False
            may_carry_on = attempt.state is State.CUT_OFF and self.has_time
            return is_over or (self.assignment.is_released and not may_carry_on)

        if not any(map(comes_out, self.attempts)):
            return self
        shown = [replace(each, held=False) if comes_out(each) else each for each in self.attempts]
        return replace(self, attempts=shown)

    # What the student may do

    @property
    def state(self) -> State | None:
        return self.attempts[-1].state if self.attempts else None

    @property
    def open_attempt(self) -> AssignedAttempt | None:
        return self.attempts[-1] if self.state is State.UNDER_WAY else None

    @property
    def is_sitting_exam(self) -> bool:
        return self.assignment.is_exam and self.open_attempt is not None

    @property
    def has_attempt_left(self) -> bool:
        return not self.assignment.is_exam or len(self.attempts) < self.allowance.attempts

    @property
    def has_unused_retake(self) -> bool:
        return self.assignment.is_exam and bool(self.attempts) and self.has_attempt_left

    @property
    def may_start(self) -> bool:
        is_open = self.is_set and not (self.is_waiting or self.is_closed or self.open_attempt)
        return is_open and self.has_attempt_left and bool(self.assignment.length)

    @property
    def has_retake_waiting(self) -> bool:
        return self.has_unused_retake and self.may_start

    @property
    def could_still_sit(self) -> bool:
        """Whether they could still sit it, if need be after joining the class again."""
        may_carry_on = self.state in (State.UNDER_WAY, State.CUT_OFF) and self.has_time
        return may_carry_on or (self.has_attempt_left and not self.is_closed)

    @property
    def is_to_do(self) -> bool:
        if self.open_attempt:
            return True
        return self.may_start if self.assignment.is_exam else not (self.scored or self.is_waiting)

    # Results

    @property
    def results(self) -> list[AssignedAttempt]:
        return [e for e in self.attempts if e.is_result and not (e.held and self.is_for_student)]

    @property
    def held_results(self) -> list[AssignedAttempt]:
        return [each for each in self.attempts if each.held and each.state is not State.UNDER_WAY]

    @property
    def shown_attempts(self) -> list[AssignedAttempt]:
        """Return the attempts whose answers may be seen: results, and practice under way."""
        return self.results if self.assignment.is_exam else list(self.attempts)

    @property
    def chosen(self) -> AssignedAttempt | None:
        wanted = self.allowance.chosen_run_id
        return next((e for e in self.results if e.run_id == wanted), None) if wanted else None

    @cached_property  # a gradebook asks for it several times in each of thousands of cells
    def scored(self) -> AssignedAttempt | None:
        """Return the result that counts."""
        return self.chosen or best_of(self.results)

    @property
    def best_on_time(self) -> AssignedAttempt | None:
        return best_of(each for each in self.results if not self.was_late(each))

    @property
    def first_try(self) -> AssignedAttempt | None:
        """Return the attempt that shows what the student understood before seeing the answers."""
        return next((attempt for attempt in self.shown_attempts if attempt.answered), None)

    @property
    def status(self) -> Status:
        if self.open_attempt and (self.assignment.is_exam or not self.scored):
            return Status.UNDER_WAY
        if self.is_for_student and self.held_results:
            return Status.HANDED_IN
        if scored := self.scored:
            return Status.FINISHED if scored.finished_at else Status.CUT_OFF
        return Status.NOT_STARTED

    def was_late(self, attempt: AssignedAttempt) -> bool:
        if self.due_at is None or not self.is_past_due:
            return False
        if attempt.finished_at:
            return attempt.finished_at > self.due_at and not self.assignment.is_exam
        return attempt == self.attempts[-1] and not attempt.is_excused

    @property
    def is_late(self) -> bool:
        """Whether the result that counts was late or, with none, whether one is overdue."""
        if self.status is Status.HANDED_IN:
            return False
        return self.was_late(self.scored) if self.scored else self.is_past_due and self.is_member


def is_over_for_all(assignment: Assignment, extended: Iterable[Standing], now: datetime) -> bool:
    """Whether the deadline has passed, and nobody in `extended` can still sit the exam."""
    is_past_due = assignment.has_passed(assignment.due_at, now)
    return is_past_due and not any(each.could_still_sit for each in extended)
