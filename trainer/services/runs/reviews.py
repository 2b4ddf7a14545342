"""The daily review."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from trainer.drills.base import Level, Question, Skill
from trainer.drills.dealing import deal_skill
from trainer.drills.registry import drill_named, skill_named
from trainer.services.context import Context
from trainer.services.runs.kind import Begun, Plan, Recipe, RunKind, Step
from trainer.services.visitors import Visitor
from trainer.store import answers, derived, homework, reviews, runs
from trainer.stud.rules import RULE_SETS
from trainer.study.agenda import Entry, Reason, agenda, next_due, schedules_for, syllabus
from trainer.study.log import Answered, Run
from trainer.study.schedule import Schedule
from trainer.study.settings import REVIEW_SIZES, Settings
from trainer.study.sitting import Sitting
from trainer.text import InputError, Message, msg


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
            "drills": sorted({skill.drill for skill in syllabus(me.settings)}),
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

    def after_answer(self, ctx: Context, run: Run, answer: Answered) -> None:
        if not still_to_ask(ctx, run._replace(answered=answer.position)):
            reviews.note_finished(ctx.db, run.id, answer.study_day, run.plan.get("drills", ()))
            count_as_homework(ctx, run.learner_id, run.started_on)


class DrillReview(Review):
    """A review of chosen drills, as a teacher assigns it."""

    name = "drill-review"

    def plan(self, ctx: Context, me: Visitor, run_id: str, recipe: Recipe) -> Plan:
        skills = [skill for name in recipe["drills"] for skill in drill_named(name).skills]
        schedules = schedules_for(skills, derived.schedules(ctx.db, me.id), me.today)
        anyway = [Entry(each.skill, Reason.EARLY, each.level, 0) for each in schedules[:2]]
        chosen = {"agenda": agenda(schedules, me.today, extra=True) or anyway, **recipe}
        return super().plan(ctx, me, run_id, {"extra": False}) | chosen


REVIEW, DRILL_REVIEW = Review(), DrillReview()


def my_schedules(ctx: Context, me: Visitor) -> list[Schedule]:
    known, leaks = derived.schedules(ctx.db, me.id), reviews.leaks(ctx.db, me.id)
    return schedules_for(syllabus(me.settings), known, me.today, leaks)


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


def todays(ctx: Context, me: Visitor) -> Begun:
    latest = runs.latest(ctx.db, me.id, REVIEW.name, me.today)
    if latest and latest.started_on >= me.today:
        return Begun(latest)
    return _after(ctx, me, latest, extra=False)


def in_drills(ctx: Context, me: Visitor, drills: Collection[str]) -> Begun:
    """Today's review of these drills alone, whatever is switched off. It always has questions."""
    chosen = sorted({drill_named(name).id for name in drills})
    if not chosen:
        raise InputError("no-drills", msg("Choose at least one drill."))
    run_id = ctx.digest(DRILL_REVIEW.name, me.id, me.today, *chosen)
    while (taken := runs.by_id(ctx.db, run_id)) and taken.learner_id != me.id:
        run_id = ctx.digest(DRILL_REVIEW.name, me.id, run_id)
    return Begun(taken) if taken else DRILL_REVIEW.begin(ctx, me, run_id, {"drills": chosen})


def days_finished(
    ctx: Context, learner_id: str, drills: Collection[str], first: date, last: date
) -> set[date]:
    """The study days, from `first` to `last`, whose review of these drills was finished.

    A review counts if it could draw on all of them and asked about at least one. It counts for
    the day that it was begun, if it was finished by the end of the next.
    """
    return {
        each.started_on
        for kind in (REVIEW, DRILL_REVIEW)
        for each in reviews.finished(ctx.db, learner_id, kind.name, first, last)
        if set(drills) <= set(each.drills)
        and (not drills or set(drills) & set(each.drills_asked))
        and (each.finished_on - each.started_on).days <= 1
    }


def count_as_homework(ctx: Context, learner_id: str, day: date) -> None:
    """Within a transaction: note the day for each of their homeworks whose review was finished."""
    for each in homework.set_to(ctx.db, learner_id):
        if day >= each.first_day and days_finished(ctx, learner_id, each.drills, day, day):
            homework.note_day(ctx.db, each.id, learner_id, day)


def set_leaks(ctx: Context, learner_id: str, skills: Collection[str], *, renew: bool) -> None:
    """Within a transaction: the skills that real play shows to be weak, in place of any before.

    Each is due until a review rates it. With `renew`, so is one that a review has already rated.
    """
    reviews.set_leaks(ctx.db, learner_id, [skill_named(name).id for name in skills], renew=renew)


def still_to_ask(ctx: Context, run: Run) -> list[Entry]:
    asked, planned = Counter(skill for skill, _ in answers.results(ctx.db, run)), entries(run)
    expected = _sitting(ctx, run).expected()
    return [planned[skill] for skill, count in expected.items() if count > asked[skill]]


def extra_review(ctx: Context, me: Visitor) -> Begun | None:
    """Of skills that are not due yet. None while today's is unfinished, or if there are none."""
    begun = _after(ctx, me, runs.latest(ctx.db, me.id, REVIEW.name, me.today), extra=True)
    return (
        begun if begun.run.plan["agenda"] and not still_to_ask(ctx, todays(ctx, me).run) else None
    )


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
