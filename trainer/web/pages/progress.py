"""A learner's progress, and the list of their mistakes."""

from datetime import date

from flask import Blueprint, render_template, request

from trainer.drills.registry import all_drills
from trainer.store import answers, derived
from trainer.stud.tiers import TIERS
from trainer.study import progress
from trainer.study.agenda import syllabus
from trainer.study.progress import Standing
from trainer.study.schedule import MASTERED_DAYS, Schedule
from trainer.study.tallies import AnswerTotals, Subject
from trainer.web import charts
from trainer.web.question_view import explained
from trainer.web.site import db
from trainer.web.visitor import visitor

blueprint = Blueprint("progress", __name__, url_prefix="/progress")

TREND_DAYS = 30
CALENDAR_WEEKS = 18
FORECAST_DAYS = 14
MISTAKES_A_PAGE = 20


@blueprint.get("")
def index() -> str:
    me = visitor()
    schedules, tallies = derived.schedules(db(), me.id), derived.tallies(db(), me.id)
    days = {date.fromisoformat(day): tally for day, tally in tallies[Subject.DAY].items()}
    if not days:
        return render_template("progress/empty.html")
    switched_on = {skill.id for skill in syllabus(me.settings)}
    standings = [
        Standing(
            skill,
            schedules.get(skill.id) or Schedule(skill.id),
            tallies[Subject.SKILL].get(skill.id, AnswerTotals()),
        )
        for drill in all_drills()
        for skill in drill.skills
        if skill.id in switched_on or skill.id in tallies[Subject.SKILL]
    ]
    recent = {day: days[day] for day in sorted(days)[-TREND_DAYS:]}
    in_review = [each.schedule for each in standings if each.skill.id in switched_on]
    return render_template(
        "progress/index.html",
        drills=all_drills(),
        standings=standings,
        weakest=progress.weakest(standings, 5),
        total=AnswerTotals(*map(sum, zip(*days.values(), strict=True))),
        streak=progress.streak(days, me.today),
        recent=recent,
        accuracy=charts.trend({day: tally.accuracy for day, tally in recent.items()}, top=1),
        speed=charts.trend({day: tally.seconds for day, tally in recent.items()}),
        calendar={
            day: days[day].asked if day in days else 0
            for day in progress.calendar(me.today, CALENDAR_WEEKS)
        },
        coming_up=progress.coming_up(in_review, me.today, FORECAST_DAYS),
        mixups=progress.mixups(tallies[Subject.TIER_MIXUP], 6),
        tiers=TIERS,
        mastered_days=MASTERED_DAYS,
    )


@blueprint.get("/mistakes")
def mistakes() -> str:
    before = request.args.get("before", type=int)
    misses = answers.misses(db(), visitor().id, before, MISTAKES_A_PAGE + 1)
    shown = [(miss, explained(miss.question(), miss.response)) for miss in misses[:MISTAKES_A_PAGE]]
    older = shown[-1][0].id if misses[MISTAKES_A_PAGE:] else None
    return render_template("progress/mistakes.html", misses=shown, older=older)
