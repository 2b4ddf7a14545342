"""Trying missed questions again, as they were or as twins. None is ever rated."""

from collections.abc import Sequence
from dataclasses import dataclass

from trainer.drills.base import Question
from trainer.drills.registry import drill_named
from trainer.drills.twins import Twin, find_twin
from trainer.services.context import Context, new_id
from trainer.services.errors import found
from trainer.services.runs.kind import Begun, RunKind, Step
from trainer.services.runs.kinds import exams
from trainer.services.visitors import Visitor
from trainer.store import answers
from trainer.stud.cards import Card
from trainer.study.log import Answered, Role, Run, Storable
from trainer.text import Message, msg

MOST_CORRECTIONS = 10


@dataclass(frozen=True, kw_only=True)
class RetryPlan(Storable):
    answer: int  # the id of the one that was missed
    back: str  # where to go afterwards


@dataclass(frozen=True, kw_only=True)
class CorrectionsPlan(Storable):
    answers: Sequence[int]
    drill: str | None  # if they were chosen from one


class Retry(RunKind[RetryPlan]):
    name = "retry"
    plan_type = RetryPlan

    def title(self, run: Run[RetryPlan]) -> Message:
        return msg("The same table again")

    def length(self, ctx: Context, run: Run[RetryPlan]) -> int:
        return 1

    def step(self, ctx: Context, run: Run[RetryPlan]) -> Step | None:
        return None if run.answered else self.ask(ctx, _missed(ctx, run))

    def ask(self, ctx: Context, missed: Answered) -> Step:
        return Step(missed.question(), Role.RETRY, missed.id)


class TwinRetry(Retry):
    name = "twin"

    def title(self, run: Run[RetryPlan]) -> Message:
        return msg("One card has changed")

    def ask(self, ctx: Context, missed: Answered) -> Step:
        twin = found(_twin_of(ctx, missed))
        return Step(twin.question, Role.TWIN, missed.id, twin.new)


class Corrections(RunKind[CorrectionsPlan]):
    """Several mistakes, one after another."""

    name = "corrections"
    plan_type = CorrectionsPlan

    def title(self, run: Run[CorrectionsPlan]) -> Message:
        return msg("Your mistakes")

    def length(self, ctx: Context, run: Run[CorrectionsPlan]) -> int:
        return len(run.plan.answers)

    def step(self, ctx: Context, run: Run[CorrectionsPlan]) -> Step | None:
        if run.answered == self.length(ctx, run):
            return None
        answer_id = run.plan.answers[run.answered]
        return RETRY.ask(ctx, found(answers.released_by_id(ctx.db, run.learner_id, answer_id)))


RETRY, TWIN, CORRECTIONS = Retry(), TwinRetry(), Corrections()


def _missed(ctx: Context, run: Run[RetryPlan]) -> Answered:
    return found(answers.released_by_id(ctx.db, run.learner_id, run.plan.answer))


def _twin_of(ctx: Context, answer: Answered) -> Twin | None:
    return find_twin(answer.question(), ctx.dealer("twin", answer.id))


def start_retry(ctx: Context, me: Visitor, answer_id: int, back: str) -> Begun[RetryPlan]:
    missed = found(answers.released_by_id(ctx.db, me.id, answer_id))
    return RETRY.begin(ctx, me, new_id(), RetryPlan(answer=missed.id, back=back))


def has_mistakes(ctx: Context, me: Visitor, drill: str | None = None) -> bool:
    return bool(answers.open_misses(ctx.db, me.id, 1, drill=drill))


def start_corrections(
    ctx: Context, me: Visitor, drill: str, before: int | None
) -> Begun[CorrectionsPlan] | None:
    """Begin on the latest mistakes, in one drill or in all. Return None if there are none."""
    only = drill_named(drill).id if drill else None
    misses = answers.open_misses(ctx.db, me.id, MOST_CORRECTIONS, before=before, drill=only)
    misses = exams.covered(ctx, me).others(misses)
    plan = CorrectionsPlan(answers=[each.id for each in misses], drill=only)
    return CORRECTIONS.begin(ctx, me, new_id(), plan) if misses else None


def start_twin(ctx: Context, me: Visitor, answer_id: int, back: str) -> Begun[RetryPlan] | None:
    """Return None if no single card would change the answer."""
    missed = found(answers.released_by_id(ctx.db, me.id, answer_id))
    if _twin_of(ctx, missed) is None:
        return None
    return TWIN.begin(ctx, me, new_id(), RetryPlan(answer=missed.id, back=back))


def changed_card(ctx: Context, run: Run[RetryPlan], twin: Question) -> tuple[Card, Card]:
    """Return the card that was taken away, and the one put in its place."""
    before, after = set(_missed(ctx, run).question().table.cards()), set(twin.table.cards())
    return min(before - after), min(after - before)
