"""How a learner is doing, and what they have missed."""

from datetime import date
from typing import NamedTuple

from trainer.drills.registry import all_drills
from trainer.services.context import Context
from trainer.services.visitors import Visitor
from trainer.store import answers, derived
from trainer.study.agenda import syllabus
from trainer.study.log import Answered
from trainer.study.progress import Standing
from trainer.study.schedule import Schedule
from trainer.study.tallies import AnswerTotals, Subject

MISTAKES_A_PAGE = 20


class Progress(NamedTuple):
    days: dict[date, AnswerTotals]
    standings: list[Standing]  # each skill that is in the review, or has been answered
    in_review: list[Schedule]
    tier_mixups: dict[str, AnswerTotals]
    decision_days: dict[date, AnswerTotals]
    decision_skills: dict[str, AnswerTotals]


class Mistakes(NamedTuple):
    answers: list[Answered]  # the latest first
    older: int | None  # where the next page begins


def progress(ctx: Context, me: Visitor) -> Progress:
    schedules, tallies = derived.schedules(ctx.db, me.id), derived.tallies(ctx.db, me.id)
    switched_on = {skill.id for skill in syllabus(me.settings)}
    standings = [
        Standing(
            skill,
            (schedules.get(skill.id) or Schedule(skill.id)).as_of(me.today),
            tallies[Subject.SKILL].get(skill.id, AnswerTotals()),
        )
        for drill in all_drills()
        for skill in drill.skills
        if skill.id in switched_on or skill.id in tallies[Subject.SKILL]
    ]
    return Progress(
        _by_date(tallies[Subject.DAY]),
        standings,
        [each.schedule for each in standings if each.skill.id in switched_on],
        tallies[Subject.TIER_MIXUP],
        _by_date(tallies[Subject.DECISION_DAY]),
        tallies[Subject.DECISION_SKILL],
    )


def _by_date(totals: dict[str, AnswerTotals]) -> dict[date, AnswerTotals]:
    """The earliest first."""
    return {date.fromisoformat(day): totals[day] for day in sorted(totals)}


def mistakes(ctx: Context, me: Visitor, before: int | None) -> Mistakes:
    misses = answers.misses(ctx.db, me.id, before, MISTAKES_A_PAGE + 1)
    shown = misses[:MISTAKES_A_PAGE]
    return Mistakes(shown, shown[-1].id if misses[MISTAKES_A_PAGE:] else None)
