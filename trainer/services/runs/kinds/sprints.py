"""Sprints: as many right answers as there is time for.

The plan holds the clock, as the moment when the sprint ends. Until the first answer it is in the
signed recipe, and a miss moves it in the answer's own transaction, so every tab sees one clock.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import takewhile
from typing import NamedTuple

from trainer.drills.registry import drill_named
from trainer.services.context import Context, new_id
from trainer.services.runs.kind import Begun, RunKind, Step
from trainer.services.runs.kinds import quizzes
from trainer.services.visitors import Visitor
from trainer.store import runs
from trainer.study import sprint
from trainer.study.log import Answered, Role, Run
from trainer.text import InputError, Message, msg

_BEST_LISTED = 5


class Contest(NamedTuple):
    """What two sprints must share for their scores to be compared."""

    drills: tuple[str, ...]
    game: str | None
    seconds: int


class SprintScore(NamedTuple):
    run_id: str
    contest: Contest
    score: int
    day: date


class SprintPlacing(NamedTuple):
    """How one sprint compares with the learner's others."""

    best_before: int | None  # None if this was their first of the contest
    top: list[SprintScore]  # the contest's best, the earlier of two equals first
    bests: dict[int, int | None]  # of the same drills, at each length


@dataclass(frozen=True, kw_only=True)
class SprintPlan(quizzes.DrillsPlan):
    seconds: int
    asked_at: int  # when the learner came to the present question; this and the next are in ms
    ends_at: int
    score: int = 0
    just_lost: int = 0  # the seconds that the last answer cost


class Sprint(RunKind[SprintPlan]):
    name = "sprint"
    plan_type = SprintPlan
    dealt_ahead = 2

    def title(self, run: Run[SprintPlan]) -> Message:
        return msg("Sprint: {drills}", drills=name_of(contest_of(run).drills))

    def length(self, ctx: Context, run: Run[SprintPlan]) -> int | None:
        return None if seconds_left(ctx, run) else run.answered

    def step(self, ctx: Context, run: Run[SprintPlan]) -> Step | None:
        if not seconds_left(ctx, run):
            return None
        level = sprint.level(run.answered, run.plan.seconds)
        return Step(quizzes.next_question(ctx, run, level), Role.HURRIED)

    def asked_at(self, run: Run[SprintPlan], dealt_at: int) -> int:
        return run.plan.asked_at

    def after_answer(self, ctx: Context, run: Run[SprintPlan], answer: Answered) -> None:
        lost = sprint.penalty(answer.drill) if answer.missed else 0
        moved_on = replace(
            run.plan,
            asked_at=ctx.milliseconds(),
            ends_at=run.plan.ends_at - 1000 * lost,
            score=run.plan.score + (not answer.missed),
            just_lost=lost,
        )
        runs.save_plan(ctx.db, run.id, moved_on)


SPRINT = Sprint()


def start(
    ctx: Context,
    me: Visitor,
    drills: Sequence[str],
    *,
    seconds: str = "",
    game: str = "",
    rules: str = "",
) -> Begun[SprintPlan]:
    """Start the clock of a sprint, from options as typed. With no drills, it is the usual mix."""
    if seconds and seconds not in map(str, sprint.LENGTHS):
        message = msg("A sprint lasts 30, 60 or 180 seconds.")
        raise InputError("bad-seconds", message)
    chosen = sorted(set(drills or sprint.USUAL_MIX), key=lambda name: drill_named(name).order)
    length, now = int(seconds or sprint.USUAL_LENGTH), ctx.milliseconds()
    dealt = quizzes.drills_plan(me, chosen, game=game, rules=rules)
    plan = SprintPlan(**vars(dealt), seconds=length, asked_at=now, ends_at=now + 1000 * length)
    return SPRINT.begin(ctx, me, new_id(), plan)


def seconds_left(ctx: Context, run: Run[SprintPlan]) -> float:
    return max(0.0, (run.plan.ends_at - ctx.milliseconds()) / 1000)


def contest_of(run: Run[SprintPlan]) -> Contest:
    return Contest(tuple(run.plan.drills), run.plan.game, run.plan.seconds)


def name_of(drills: Sequence[str]) -> Message:
    if len(drills) == 1:
        return drill_named(drills[0]).title
    return msg("The basics, mixed") if tuple(drills) == sprint.USUAL_MIX else msg("Your own mix")


def scores(ctx: Context, me: Visitor) -> list[SprintScore]:
    """Return the scores of the sprints that are over, the earliest first."""
    return [
        SprintScore(run.id, contest_of(run), run.plan.score, run.started_on)
        for run in runs.of_kind(ctx.db, me.id, SPRINT.name, SprintPlan)
        if not seconds_left(ctx, run)
    ]


def personal_bests(finished: Sequence[SprintScore]) -> dict[Contest, int]:
    return {each.contest: each.score for each in sorted(finished, key=lambda each: each.score)}


def ranking(ctx: Context, me: Visitor, run: Run[SprintPlan]) -> SprintPlacing:
    finished, contest = scores(ctx, me), contest_of(run)
    alike = [each for each in finished if each.contest == contest]
    earlier = takewhile(lambda each: each.run_id != run.id, alike)
    bests = personal_bests(finished)
    return SprintPlacing(
        max((each.score for each in earlier), default=None),
        sorted(alike, key=lambda each: -each.score)[:_BEST_LISTED],
        {length: bests.get(contest._replace(seconds=length)) for length in sprint.LENGTHS},
    )
