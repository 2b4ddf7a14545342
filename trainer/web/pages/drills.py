"""Choosing and starting a quiz."""

from dataclasses import replace

from flask import Blueprint, abort, render_template
from flask.typing import ResponseReturnValue

from trainer.drills.registry import all_drills, drill_ids
from trainer.services.runs.finding import find_run_of
from trainer.services.runs.kinds import placement, quizzes
from trainer.text import InputError, Message, plural
from trainer.web.addresses import see_next_question, signed_recipe
from trainer.web.forms.learning import QuizForm
from trainer.web.site import context
from trainer.web.views.quizzes import READY_QUIZZES, USUAL_COUNT
from trainer.web.visitor import visitor

blueprint = Blueprint("drills", __name__)

_LIMITS_OFFERED = (3, 5, 10, 20, 30, 60)


@blueprint.get("/drills")
def choose(problem: Message | None = None) -> str:
    ctx, me = context(), visitor()
    return render_template(
        "drills/choose.html",
        ready=READY_QUIZZES,
        usual_count=USUAL_COUNT,
        unfinished=placement.unfinished(ctx, me) + quizzes.unfinished(ctx, me),
        drills=all_drills(),
        most=quizzes.MAX_QUESTIONS,
        limits=[(str(n), plural("{count} second", "{count} seconds", n)) for n in _LIMITS_OFFERED],
        problem=problem,
    )


@blueprint.get("/drills/<drill>")
def practise(drill: str) -> ResponseReturnValue:
    if drill not in drill_ids():
        abort(404)
    return _start(replace(QuizForm.in_address(), drill=[drill]))


@blueprint.get("/quiz")
def start_quiz() -> ResponseReturnValue:
    try:
        return _start(QuizForm.in_address())
    except InputError as error:
        return choose(error.message), 400


@blueprint.post("/runs/<run_id>/untimed")
def turn_limit_off(run_id: str) -> ResponseReturnValue:
    run = find_run_of(context(), visitor(), run_id, signed_recipe(), quizzes.QUIZ)
    return see_next_question(quizzes.turn_limit_off(context(), visitor(), run))


def _start(form: QuizForm) -> ResponseReturnValue:
    begun = quizzes.start(
        context(),
        visitor(),
        list(dict.fromkeys(form.drill)),
        count="" if form.endless else form.count,
        seconds=form.seconds,
        skill=form.skill,
        game=form.game,
        rules=form.rules,
    )
    return see_next_question(begun)
