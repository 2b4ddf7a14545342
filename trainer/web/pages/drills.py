"""Choosing and starting a quiz."""

from collections.abc import Sequence

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from trainer.drills.registry import all_drills, drill_ids
from trainer.services.runs.finding import find_run_of
from trainer.services.runs.kinds import quizzes
from trainer.text import InputError, Message, plural
from trainer.web.addresses import see_next_question, signed_recipe
from trainer.web.site import context
from trainer.web.visitor import visitor

blueprint = Blueprint("drills", __name__)

_OPTIONS = ("count", "seconds", "skill", "game", "rules")
_LIMITS_OFFERED = (3, 5, 10, 20, 30, 60)


@blueprint.get("/drills")
def choose(problem: Message | None = None) -> str:
    return render_template(
        "drills/choose.html",
        drills=all_drills(),
        most=quizzes.MAX_QUESTIONS,
        limits=[(str(n), plural("{count} second", "{count} seconds", n)) for n in _LIMITS_OFFERED],
        problem=problem,
    )


@blueprint.get("/drills/<drill>")
def practise(drill: str) -> ResponseReturnValue:
    if drill not in drill_ids():
        abort(404)
    return _start([drill])


@blueprint.get("/quiz")
def start_quiz() -> ResponseReturnValue:
    try:
        return _start(list(dict.fromkeys(request.args.getlist("drill"))))
    except InputError as error:
        return choose(error.message), 400


@blueprint.post("/runs/<run_id>/untimed")
def turn_limit_off(run_id: str) -> ResponseReturnValue:
    run = find_run_of(context(), visitor(), run_id, signed_recipe(), quizzes.QUIZ)
    return see_next_question(quizzes.turn_limit_off(context(), visitor(), run))


def _start(drills: Sequence[str]) -> ResponseReturnValue:
    options = {name: request.args.get(name, "") for name in _OPTIONS}
    if "endless" in request.args:
        del options["count"]
    return see_next_question(quizzes.start(context(), visitor(), drills, **options))
