"""Sprints: as many right answers as there is time for.

The plan holds the clock, as the moment when the sprint ends. Until the first answer it is in the
signed recipe, and a miss moves it in the answer's own transaction, so every tab sees one clock.
"""

from collections.abc import Sequence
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


class Event(NamedTuple):
    """What two sprints must share for their scores to be compared."""

    drills: tuple[str, ...]
    game: str | None
    seconds: int


class Result(NamedTuple):
    run_id: str
    event: Event
    score: int
    day: date


class Placing(NamedTuple):
    """How one sprint compares with the learner's others."""

    best_before: int | None  # None if this was their first of the event
    top: list[Result]  # the event's best, the earlier of two equals first
    bests: dict[int, int | None]  # of the same drills, at each length


class Sprint(RunKind):
    name = "sprint"
    dealt_ahead = 2

    def title(self, run: Run) -> Message:
        return msg("Sprint: {drills}", drills=name_of(event_of(run).drills))

    def length(self, ctx: Context, run: Run) -> int | None:
        return None if seconds_left(ctx, run) else run.answered

    def step(self, ctx: Context, run: Run) -> Step | None:
        if not seconds_left(ctx, run):
            return None
        level = sprint.level(run.answered, run.plan["seconds"])
        return Step(quizzes.next_question(ctx, run, level), Role.HURRIED)

    def asked_at(self, run: Run, dealt_at: int) -> int:
        return int(run.plan["asked_at"])

    def after_answer(self, ctx: Context, run: Run, answer: Answered) -> None:
        lost = sprint.penalty(answer.drill) if answer.missed else 0
        moved_on = {
            "asked_at": ctx.milliseconds(),
            "ends_at": run.plan["ends_at"] - 1000 * lost,
            "score": run.plan["score"] + (not answer.missed),
            "just_lost": lost,
        }
        runs.save_plan(ctx.db, run.id, run.plan | moved_on)


SPRINT = Sprint()


def start(
    ctx: Context,
    me: Visitor,
    drills: Sequence[str],
    *,
    seconds: str = "",
    game: str = "",
    rules: str = "",
) -> Begun:
    """The options are as typed. With no drills, it is the usual mix. The clock starts now."""
    if seconds and seconds not in map(str, sprint.LENGTHS):
        message = msg("A sprint lasts 30, 60 or 180 seconds.")
        raise InputError("bad-seconds", message)
    chosen = sorted(set(drills or sprint.USUAL_MIX), key=lambda name: drill_named(name).order)
    length, now = int(seconds or sprint.USUAL_LENGTH), ctx.milliseconds()
    recipe = quizzes.dealing_recipe(me, chosen, game=game, rules=rules) | {
        "seconds": length,
        "asked_at": now,
        "ends_at": now + 1000 * length,
        "score": 0,
        "just_lost": 0,
    }
    return SPRINT.begin(ctx, me, new_id(), recipe)


def seconds_left(ctx: Context, run: Run) -> float:
    return max(0.0, (int(run.plan["ends_at"]) - ctx.milliseconds()) / 1000)


def event_of(run: Run) -> Event:
    return Event(tuple(run.plan["drills"]), run.plan["game"], run.plan["seconds"])


def name_of(drills: Sequence[str]) -> Message:
    if len(drills) == 1:
        return drill_named(drills[0]).title
    return msg("The basics, mixed") if tuple(drills) == sprint.USUAL_MIX else msg("Your own mix")


def results(ctx: Context, me: Visitor) -> list[Result]:
    """Of the sprints that are over, the earliest first."""
    return [
        Result(run.id, event_of(run), run.plan["score"], run.started_on)
        for run in runs.of_kind(ctx.db, me.id, SPRINT.name)
        if not seconds_left(ctx, run)
    ]


def personal_bests(finished: Sequence[Result]) -> dict[Event, int]:
    return {each.event: each.score for each in sorted(finished, key=lambda each: each.score)}


def placing(ctx: Context, me: Visitor, run: Run) -> Placing:
    finished, event = results(ctx, me), event_of(run)
    alike = [each for each in finished if each.event == event]
    earlier = takewhile(lambda each: each.run_id != run.id, alike)
    bests = personal_bests(finished)
    return Placing(
        max((each.score for each in earlier), default=None),
        sorted(alike, key=lambda each: -each.score)[:_BEST_LISTED],
        {length: bests.get(event._replace(seconds=length)) for length in sprint.LENGTHS},
    )
