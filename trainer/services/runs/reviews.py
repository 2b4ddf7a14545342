"""The daily review."""

from dataclasses import replace
from datetime import date
from typing import NamedTuple

from trainer.drills.base import Level, Question, Skill
from trainer.drills.dealing import deal_skill
from trainer.drills.registry import skill_named
from trainer.services.context import Context
from trainer.services.runs.kind import Begun, Plan, Recipe, RunKind, Step
from trainer.services.visitors import Visitor
from trainer.store import answers, derived, runs
from trainer.stud.rules import RULE_SETS
from trainer.study.agenda import Entry, Reason, agenda, next_due, schedules_for, syllabus
from trainer.study.log import Run
from trainer.study.schedule import Schedule
from trainer.study.settings import REVIEW_SIZES, Settings
from trainer.study.sitting import Sitting
from trainer.text import InputError, Message, msg


class Today(NamedTuple):
    begun: Begun
    left: int  # questions
    new_skills: list[Skill]


class Outlook(NamedTuple):
    """What comes after today's review."""

    due: date | None
    days: int | None
    has_more: bool  # whether an extra review would have anything to ask


class Review(RunKind):
    name = "review"

    def plan(self, ctx: Context, me: Visitor, run_id: str, recipe: Recipe) -> Plan:
        return {
            "agenda": agenda(my_schedules(ctx, me), me.today, extra=recipe["extra"]),
            "size": me.settings.review_size,
            "games": me.settings.games,
            "rules": me.settings.rules,
        }

    def title(self, run: Run) -> Message:
        return msg("Daily review")

    def length(self, ctx: Context, run: Run) -> int:
        return sum(_sitting(ctx, run).expected().values())

    def step(self, ctx: Context, run: Run) -> Step | None:
        rng = ctx.dealer(run.id, run.answered)
        turn = _sitting(ctx, run).next_turn(rng)
        if turn is None:
            return None
        rules, level = RULE_SETS[run.plan["rules"]], entries(run)[turn.skill].level
        return Step(
            deal_skill(skill_named(turn.skill), rng, run.plan["games"], rules, level), turn.role
        )


REVIEW = Review()


def my_schedules(ctx: Context, me: Visitor) -> list[Schedule]:
    return schedules_for(syllabus(me.settings), derived.schedules(ctx.db, me.id), me.today)


def entries(run: Run) -> dict[str, Entry]:
    """Why each skill is in this review."""
    return {
        skill: Entry(skill, Reason(reason), Level(level), days)
        for skill, reason, level, days in run.plan["agenda"]
    }


def _sitting(ctx: Context, run: Run) -> Sitting:
    return Sitting(list(entries(run)), run.plan["size"], answers.results(ctx.db, run))


def new_skills(ctx: Context, run: Run) -> list[Skill]:
    planned = entries(run)
    taken = _sitting(ctx, run).expected()
    return [skill_named(skill) for skill in taken if planned[skill].days_since is None]


def _after(ctx: Context, me: Visitor, latest: Run | None, *, extra: bool) -> Begun:
    # Every tab and device works out the same id, so they share one review.
    run_id = ctx.digest("review", me.id, latest and latest.id)
    # Taken if someone else answered at its address, or it was begun under a wrong clock.
    while (taken := runs.by_id(ctx.db, run_id)) and (
        taken.learner_id != me.id or taken.started_on > me.today
    ):
        run_id = ctx.digest("review", me.id, run_id)
    return REVIEW.begin(ctx, me, run_id, {"extra": extra})


def today(ctx: Context, me: Visitor) -> Today:
    latest = runs.latest(ctx.db, me.id, REVIEW.name, me.today)
    if latest and latest.started_on >= me.today:
        begun = Begun(latest)
    else:
        begun = _after(ctx, me, latest, extra=False)
    left = REVIEW.length(ctx, begun.run) - begun.run.answered
    return Today(begun, left, new_skills(ctx, begun.run))


def extra_review(ctx: Context, me: Visitor) -> Begun | None:
    """Of skills that are not due yet. None while today's is unfinished, or if there are none."""
    begun = _after(ctx, me, runs.latest(ctx.db, me.id, REVIEW.name, me.today), extra=True)
    return begun if begun.run.plan["agenda"] and not today(ctx, me).left else None


def outlook(ctx: Context, me: Visitor) -> Outlook:
    schedules = my_schedules(ctx, me)
    due = next_due(schedules, me.today)
    days = (due - me.today).days if due else None
    return Outlook(due, days, bool(agenda(schedules, me.today, extra=True)))


def worked_examples(ctx: Context, me: Visitor, run: Run) -> list[tuple[Skill, Question]]:
    """One of each skill that is new in this review."""
    games = me.settings.games
    return [
        (skill, deal_skill(skill, ctx.dealer("example", skill.id), games, me.rules, Level.EASY))
        for skill in new_skills(ctx, run)
    ]


def checked_settings(chosen: Settings, size: str) -> Settings:
    if size not in map(str, REVIEW_SIZES):
        least, most = REVIEW_SIZES[0], REVIEW_SIZES[-1]
        message = msg("A review has from {least} to {most} questions.", least=least, most=most)
        raise InputError("bad-count", message)
    if not syllabus(chosen):
        raise InputError("no-drills", msg("Choose at least one game, and a drill of that game."))
    return replace(chosen, review_size=int(size))
