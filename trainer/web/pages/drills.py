"""Choosing and starting a quiz."""

from collections.abc import Sequence

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from trainer.drills.registry import all_drills, drill_ids
from trainer.services.runs import quizzes
from trainer.text import InputError, Message
from trainer.web.addresses import see_next_question
from trainer.web.site import context
from trainer.web.visitor import visitor

blueprint = Blueprint("drills", __name__)


@blueprint.get("/drills")
def choose(problem: Message | None = None) -> str:
    return render_template(
        "drills/choose.html", drills=all_drills(), most=quizzes.MAX_QUESTIONS, problem=problem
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


def _start(drills: Sequence[str]) -> ResponseReturnValue:
    options = {name: request.args.get(name, "") for name in ("count", "skill", "game", "rules")}
    if "endless" in request.args:
        del options["count"]
    return see_next_question(quizzes.start(context(), visitor(), drills, **options))
