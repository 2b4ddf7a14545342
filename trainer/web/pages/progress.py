"""A learner's progress, and the list of their mistakes."""

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.drills.registry import drill_named
from trainer.services import progress, today
from trainer.services.runs.kinds import retries
from trainer.stud.tiers import TIERS
from trainer.study.progress import calendar, mixups
from trainer.study.schedule import MASTERED_DAYS
from trainer.study.tallies import total
from trainer.web.addresses import see, see_next_question
from trainer.web.site import context
from trainer.web.views.question import asked, explained_answer
from trainer.web.views.subjects import subject_named
from trainer.web.views.trends import daily, decision_costs
from trainer.web.visitor import visitor

blueprint = Blueprint("progress", __name__, url_prefix="/progress")

TREND_DAYS = 30
CALENDAR_WEEKS = 18


@blueprint.get("")
def index() -> str:
    mine = progress.progress(context(), visitor())
    if not (days := mine.days):
        return render_template("progress/empty.html")
    weeks = calendar(visitor().today, CALENDAR_WEEKS)
    return render_template(
        "progress/index.html",
        mine=mine,
        today=today.status(context(), visitor()),
        weakest=mine.weakest and subject_named(mine.weakest.subject),
        answered=total(days.values()).asked,
        considered=total(mine.considered_days.values()),
        daily=daily(mine.considered_days, TREND_DAYS),
        calendar={day: days[day].asked if day in days else 0 for day in weeks},
        mixups=mixups(mine.tier_mixups, 4),
        decisions=decision_costs(mine.decision_days, mine.decision_skills, TREND_DAYS),
        tiers=TIERS,
        mastered_days=MASTERED_DAYS,
    )


@blueprint.get("/mistakes")
def mistakes() -> str:
    before, drill = request.args.get("before", type=int), request.args.get("drill", "")
    misses, older = progress.mistakes(context(), visitor(), before, drill)
    return render_template(
        "progress/mistakes.html",
        misses=[(miss, asked(miss.question()), explained_answer(miss)) for miss in misses],
        in_a_round=min(len(misses), retries.MOST_CORRECTIONS),
        drill=drill_named(drill) if drill else None,
        before=before,
        older=older,
    )


@blueprint.get("/mistakes/retry")
def correct() -> ResponseReturnValue:
    before, drill = request.args.get("before", type=int), request.args.get("drill", "")
    begun = retries.start_corrections(context(), visitor(), drill, before)
    return see_next_question(begun) if begun else see(url_for(".mistakes", drill=drill or None))
