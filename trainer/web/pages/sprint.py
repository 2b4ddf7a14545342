"""Choosing and starting a sprint. Its questions and its end are pages of a run."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from trainer.drills.registry import all_drills
from trainer.services.runs.kinds import sprints
from trainer.study.sprint import LENGTHS, USUAL_LENGTH
from trainer.text import InputError, Message
from trainer.web.addresses import see_next_question
from trainer.web.forms.learning import QuizForm
from trainer.web.site import context
from trainer.web.views.sprints import offers
from trainer.web.visitor import visitor

blueprint = Blueprint("sprint", __name__)


@blueprint.get("/sprint")
def index() -> ResponseReturnValue:
    if "drill" not in request.args and "seconds" not in request.args:
        return _choices()
    form = QuizForm.in_address()
    drills = [name for name in form.drill if name not in ("", "mix")]
    try:
        begun = sprints.start(
            context(), visitor(), drills, seconds=form.seconds, game=form.game, rules=form.rules
        )
        return see_next_question(begun)
    except InputError as error:
        return _choices(error.message), 400


def _choices(problem: Message | None = None) -> str:
    return render_template(
        "sprint/index.html",
        offers=offers(sprints.personal_bests(sprints.scores(context(), visitor()))),
        drills=all_drills(),
        lengths=LENGTHS,
        usual_length=USUAL_LENGTH,
        problem=problem,
    )
