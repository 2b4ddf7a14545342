"""How a learner is doing, and what they have missed."""

from collections import defaultdict
from datetime import date
from typing import NamedTuple

from trainer.drills.dealing import skills_in
from trainer.drills.registry import all_drills, drill_named
from trainer.services.context import Context
from trainer.services.runs.kinds import exams
from trainer.services.visitors import Visitor
from trainer.store import answers, derived
from trainer.study import recent
from trainer.study.agenda import syllabus
from trainer.study.log import Answered
from trainer.study.progress import DrillStanding, SkillStanding
from trainer.study.recent import Change, Weakness
from trainer.study.schedule import Schedule
from trainer.study.tallies import AnswerTotals, Subject

MISTAKES_A_PAGE = 20


class Progress(NamedTuple):
    """All from running totals and the latest answers, so a long history costs no more."""

    change: Change | None
    weakest: Weakness | None
    has_recent_mistakes: bool  # that have not been put right
    drills: list[DrillStanding]  # each that is in the review, or has been answered
    days: dict[date, AnswerTotals]
    considered_days: dict[date, AnswerTotals]  # without retries, twins and hurried answers
    tier_mixups: dict[str, AnswerTotals]
    decision_days: dict[date, AnswerTotals]
    decision_skills: dict[str, AnswerTotals]


class Mistakes(NamedTuple):
    answers: list[Answered]  # the latest first
    older: int | None  # where the next page begins


def progress(ctx: Context, me: Visitor) -> Progress:
    schedules, tallies = derived.schedules(ctx.db, me.id), derived.tallies(ctx.db, me.id)
    switched_on = {skill.id for skill in syllabus(me.settings)}
    drill_of = {skill.id: drill.id for drill in all_drills() for skill in drill.skills}
    latest = answers.latest(ctx.db, me.id, recent.LATEST)
    since = latest[0].id if len(latest) == recent.LATEST else 0
    latest = [each for each in latest if each.skill in drill_of]  # an opinion is no skill
    latest_of = defaultdict(list)
    for each in latest:
        latest_of[drill_of[each.skill]].append(each)
    weak = {each.subject for each in recent.weaknesses(latest) if each.needs_work}

    drills = []
    for drill in all_drills():
        hurried = tallies[Subject.HURRIED_DRILL].get(drill.id)
        sprinted = [skill.id for skill in skills_in(drill, me.settings.games)] if hurried else []
        standings = [
            SkillStanding(
                skill,
                (schedules.get(skill.id) or Schedule(skill.id)).as_of(me.today),
                tallies[Subject.SKILL].get(skill.id, AnswerTotals()),
                tallies[Subject.RECALLED].get(skill.id, AnswerTotals()).asked,
                skill.id in weak,
            )
            for skill in drill.skills
            if skill.id in switched_on or skill.id in tallies[Subject.SKILL] or skill.id in sprinted
        ]
        if standings:
            drills.append(
                DrillStanding(drill, standings, recent.change(latest_of[drill.id]), hurried)
            )

    return Progress(
        recent.change(latest),
        recent.weakest(latest),
        bool(answers.open_misses(ctx.db, me.id, 1, since=since)),
        drills,
        _by_date(tallies[Subject.DAY]),
        _by_date(tallies[Subject.CONSIDERED_DAY]),
        tallies[Subject.TIER_MIXUP],
        _by_date(tallies[Subject.DECISION_DAY]),
        tallies[Subject.DECISION_SKILL],
    )


def _by_date(totals: dict[str, AnswerTotals]) -> dict[date, AnswerTotals]:
    """The earliest first."""
    return {date.fromisoformat(day): totals[day] for day in sorted(totals)}


def mistakes(ctx: Context, me: Visitor, before: int | None, drill: str = "") -> Mistakes:
    """Those not yet put right, in one drill or in all."""
    only = drill_named(drill).id if drill else None
    misses = answers.open_misses(ctx.db, me.id, MISTAKES_A_PAGE + 1, before=before, drill=only)
    shown = misses[:MISTAKES_A_PAGE]
    older = shown[-1].id if misses[MISTAKES_A_PAGE:] else None
    return Mistakes(exams.covered(ctx, me).others(shown), older)
