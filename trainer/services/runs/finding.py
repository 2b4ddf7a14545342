"""The kinds of run, and finding a learner's run and its answers."""

from typing import Any, NamedTuple, cast

from trainer.services.context import Context
from trainer.services.errors import NotFound, SignedOut
from trainer.services.runs.kind import RECIPE_PURPOSE, P, RunKind
from trainer.services.runs.kinds.attempts import ATTEMPT
from trainer.services.runs.kinds.hands import HAND
from trainer.services.runs.kinds.leaks import LEAK
from trainer.services.runs.kinds.live import LIVE
from trainer.services.runs.kinds.placement import PLACEMENT
from trainer.services.runs.kinds.quizzes import QUIZ
from trainer.services.runs.kinds.retries import CORRECTIONS, RETRY, TWIN
from trainer.services.runs.kinds.reviews import DRILL_REVIEW, REVIEW
from trainer.services.runs.kinds.sprints import SPRINT
from trainer.services.visitors import Visitor
from trainer.store import answers, runs
from trainer.study.log import Answered, AnyRun, Run

KINDS: dict[str, RunKind[Any]] = {
    kind.name: kind
    for kind in (
        *(QUIZ, SPRINT, REVIEW, DRILL_REVIEW, PLACEMENT),
        *(RETRY, TWIN, CORRECTIONS, HAND, LEAK, ATTEMPT, LIVE),
    )
}

SUMMARY_ANSWERS = 200  # of an endless run, only the latest are listed


class SomeoneElsesRun(NotFound):
    """Its owner passed on the address of its first question. `like_it` says what they asked for."""

    def __init__(self, like_it: AnyRun) -> None:
        super().__init__()
        self.like_it = like_it


class RunSummary(NamedTuple):
    answers: list[Answered]
    out_of: int
    is_over: bool


def find_run(ctx: Context, me: Visitor, run_id: str, signed_recipe: str) -> AnyRun:
    """Return the visitor's own run, whether it is stored or still only a recipe."""
    stored_kind = runs.kind_of(ctx.db, run_id)
    run = stored = runs.by_id(ctx.db, run_id, KINDS[stored_kind].plan_type) if stored_kind else None
    if stored and stored.learner_id == me.former_id:
        raise SignedOut
    if run is None or run.learner_id != me.id:
        signed_id, kind_name, recipe = ctx.read_signed(RECIPE_PURPOSE, signed_recipe)
        if signed_id != run_id:
            raise NotFound
        run = KINDS[kind_name].unstored(ctx, me, run_id, recipe)
        if stored:
            raise SomeoneElsesRun(run)
    return run


def find_run_of(
    ctx: Context, me: Visitor, run_id: str, signed_recipe: str, kind: RunKind[P]
) -> Run[P]:
    """Return the visitor's own run, if it has that kind's plan."""
    run = find_run(ctx, me, run_id, signed_recipe)
    if not isinstance(run.plan, kind.plan_type):
        raise NotFound
    return cast(Run[P], run)


def answer_at(ctx: Context, run: AnyRun, position: int) -> Answered:
    return answers.at_position(ctx.db, run.id, position)


def summary(ctx: Context, run: AnyRun) -> RunSummary:
    kind = KINDS[run.kind]
    length = kind.length(ctx, run)
    listed = answers.of_run(ctx.db, run.id, after=0 if length else run.answered - SUMMARY_ANSWERS)
    is_finished = length is not None and run.answered >= length
    is_closed = kind.closed_reason(ctx, run) is not None
    return RunSummary(listed, kind.out_of(ctx, run), is_finished or is_closed)
