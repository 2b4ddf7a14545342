"""An exam as its student meets it: the time left, when its verdicts show, and keeping its key."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime, timedelta
from typing import NamedTuple

from trainer.classroom.exposure import fingerprint, fingerprints
from trainer.classroom.life import Event
from trainer.classroom.standing import Standing
from trainer.drills.base import Question
from trainer.lessons.lesson import Lesson
from trainer.services.context import Context
from trainer.services.errors import NotSaved, found
from trainer.services.runs.kind import Step
from trainer.services.runs.kinds.attempts import ATTEMPT, AttemptPlan, assignment_of, is_being_sat
from trainer.services.runs.kinds.live import LIVE
from trainer.services.teaching import gradebook
from trainer.services.visitors import Visitor
from trainer.store import answers, assignments, attempts, runs
from trainer.study.log import Answered, AnyRun, Run
from trainer.text import InputError, msg

HIDDEN = msg("This is in an exam that you are sitting, so it is hidden until you hand that in.")


class Deadline(NamedTuple):
    due_at: datetime
    left: timedelta


class Covered(NamedTuple):
    """The questions of the exams that someone is sitting. No page shows them their keys."""

    fingerprints: frozenset[str]

    def has(self, question: Question) -> bool:
        return fingerprint(question) in self.fingerprints

    def has_answer(self, answer: Answered) -> bool:
        return bool(self.fingerprints) and self.has(answer.question())

    def others(self, given: Iterable[Answered]) -> list[Answered]:
        return [answer for answer in given if not self.has_answer(answer)]

    def has_any_of(self, lesson: Lesson) -> bool:
        return bool(self.fingerprints and self.fingerprints & fingerprints(lesson))


def covered(ctx: Context, me: Visitor) -> Covered:
    held = attempts.held(ctx.db, me.id) if me.learner.in_exam else []
    exams = (found(runs.by_id(ctx.db, run_id, AttemptPlan)) for run_id, _ in held)
    sitting = (run.plan.covers for run in exams if is_being_sat(ctx, run))
    return Covered(frozenset().union(*sitting))


def check_uncovered(ctx: Context, me: Visitor, lesson: Lesson) -> None:
    if covered(ctx, me).has_any_of(lesson):
        raise InputError("in-exam", HIDDEN)


def gives_key_away(ctx: Context, me: Visitor, run: AnyRun, asked: Step | Answered) -> bool:
    """Whether the feedback would show a covered key, as an exam's own question or its twin.

    A table that is dealt at random is let through, or chance could hold up a whole review.
    """
    if not me.learner.in_exam or run.held:
        return False
    if asked.retry_of and (missed := answers.released_by_id(ctx.db, me.id, asked.retry_of)):
        return covered(ctx, me).has_answer(missed)
    question = asked.question if isinstance(asked, Step) else asked.question()
    return run.kind in (ATTEMPT.name, LIVE.name) and covered(ctx, me).has(question)


def deadline(ctx: Context, me: Visitor, run: Run[AttemptPlan]) -> Deadline | None:
    """Return when the visitor's exam closes, by their own deadline or time limit."""
    assignment = assignment_of(ctx, run)
    standing = assignment and gradebook.of_learner(ctx, assignment, me.id)
    if not (standing and (closes_at := standing.closes_at)):
        return None
    return Deadline(closes_at, max(closes_at - ctx.now(), timedelta()))


def show_verdicts_that_are_out(ctx: Context, me: Visitor) -> None:
    """Release the exams that are over, as seen. If that cannot be saved, they stay hidden."""
    if me.learner.in_exam and _to_show(ctx, me):
        with suppress(NotSaved), ctx.writing() as db:
            for run_id, assignment_id in _to_show(ctx, me):  # an extension may just have come
                runs.release(db, run_id)
                if assignment_id and (exam := assignments.by_id(db, assignment_id)):
                    student = gradebook.learner_in(ctx, exam.class_id, me.id)
                    gradebook.settle(ctx, exam, [student], _seen)


def _seen(standing: Standing) -> Standing:
    is_out = standing.attempts and not standing.attempts[-1].held
    return standing.after(Event.SEE) if is_out else standing


def _to_show(ctx: Context, me: Visitor) -> list[tuple[str, str | None]]:
    return [each for each in attempts.held(ctx.db, me.id) if _is_out(ctx, me, *each)]


def _is_out(ctx: Context, me: Visitor, run_id: str, assignment_id: str | None) -> bool:
    if assignment_id is None:  # the class is deleted
        return True
    exam = found(assignments.by_id(ctx.db, assignment_id))
    standing = gradebook.of_learner(ctx, exam, me.id)
    for attempt in standing.attempts if standing else ():
        if attempt.run_id == run_id:
            return not attempt.held
    return exam.is_released or gradebook.is_over(ctx, exam)  # the teacher has erased its result
