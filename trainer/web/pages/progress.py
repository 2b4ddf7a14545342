"""A learner's progress, and the list of their mistakes."""

from flask import Blueprint, render_template, request

from trainer.drills.registry import all_drills
from trainer.services import progress
from trainer.stud.tiers import TIERS
from trainer.study.progress import calendar, coming_up, mixups, streak, weakest
from trainer.study.schedule import MASTERED_DAYS
from trainer.study.tallies import total
from trainer.web.site import context
from trainer.web.views.question import explained_answer
from trainer.web.views.trends import decision_costs, trend
from trainer.web.visitor import visitor

blueprint = Blueprint("progress", __name__, url_prefix="/progress")

TREND_DAYS = 30
CALENDAR_WEEKS = 18
FORECAST_DAYS = 14


@blueprint.get("")
def index() -> str:
    mine, today = progress.progress(context(), visitor()), visitor().today
    if not (days := mine.days):
        return render_template("progress/empty.html")
    recent = dict(list(days.items())[-TREND_DAYS:])
    return render_template(
        "progress/index.html",
        drills=all_drills(),
        standings=mine.standings,
        weakest=weakest(mine.standings, 5),
        total=total(days.values()),
        streak=streak(days, today),
        recent=recent,
        accuracy=trend({day: totals.accuracy for day, totals in recent.items()}, top=1),
        speed=trend({day: totals.seconds for day, totals in recent.items()}),
        calendar={
            day: days[day].asked if day in days else 0 for day in calendar(today, CALENDAR_WEEKS)
        },
        coming_up=coming_up(mine.in_review, today, FORECAST_DAYS),
        mixups=mixups(mine.tier_mixups, 6),
        decisions=decision_costs(mine.decision_days, mine.decision_skills, TREND_DAYS),
        tiers=TIERS,
        mastered_days=MASTERED_DAYS,
    )


@blueprint.get("/mistakes")
def mistakes() -> str:
    misses, older = progress.mistakes(context(), visitor(), request.args.get("before", type=int))
    shown = [(miss, explained_answer(miss)) for miss in misses]
    return render_template("progress/mistakes.html", misses=shown, older=older)
