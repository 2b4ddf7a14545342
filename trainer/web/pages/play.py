"""Playing a whole hand against the computer."""

from flask import Blueprint, Response, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.drills.registry import drill_named
from trainer.play.advice import third_street_advice
from trainer.play.decisions import decisions_of
from trainer.play.moments import PAYING, moments
from trainer.play.questions import LEARNER
from trainer.play.results import held_by, rake_due, results
from trainer.services.runs.finding import find_run_of
from trainer.services.runs.kinds import hands
from trainer.study.log import Run
from trainer.text import InputError, msg
from trainer.web.addresses import run_url, see, signed_recipe
from trainer.web.downloads import download
from trainer.web.forms.learning import BetForm
from trainer.web.language import flash_caution
from trainer.web.site import context
from trainer.web.views.play import DECISION_HELPERS, choices_asked_for, lobby_page, step_through
from trainer.web.views.run_pages import RUN_PAGES
from trainer.web.visitor import visitor

blueprint = Blueprint("play", __name__, url_prefix="/play")


@blueprint.get("")
def index() -> str:
    return lobby_page(hands.lobby(context(), visitor()))


@blueprint.get("/deal")
def deal() -> ResponseReturnValue:
    lobby = hands.lobby(context(), visitor())
    try:
        run, start = hands.deal(context(), visitor(), choices_asked_for(lobby))
    except InputError as error:
        return lobby_page(lobby, deal_problem=error.message), 400
    return see(url_for(".hand", run_id=run.id, start=start))


@blueprint.get("/worked")
def worked() -> str:
    return step_through(
        hands.worked_hand(),
        msg("A worked hand"),
        lambda step: url_for(".worked", step=step),
        exit_url=url_for(".index"),
    )


def _find_hand(run_id: str) -> Run[hands.HandPlan]:
    return find_run_of(context(), visitor(), run_id, signed_recipe(), hands.HAND)


@blueprint.get("/hands/<run_id>")
def hand(run_id: str) -> str:
    run = _find_hand(run_id)
    played = hands.played_hand(context(), run)
    if played.is_over and "step" in request.args:
        return step_through(
            played.hand,
            msg("Your hand, step by step"),
            lambda step: run_url(".hand", run, step=step),
            exit_url=run_url(".hand", run),
            seen_by=LEARNER,
        )
    question, seen = played.question, moments(played.hand, LEARNER)
    conditions = played.record.conditions
    is_out = played.is_over or LEARNER not in played.hand.live
    if question:
        seen[-1] = seen[-1]._replace(actor=None, why=None)  # who opens may be the question
    return render_template(
        "play/hand.html",
        run=run,
        played=played,
        setup=played.hand.setup,
        own_seat=LEARNER,
        moments=[moment for moment in seen if moment.stage is not PAYING],
        paying=[moment for moment in seen if moment.stage is PAYING],
        prompt=question and drill_named(question.drill).prompt(question),
        choices=hands.moves(played),
        ticket=hands.turn_ticket(context(), run, played),
        held=held_by(played.hand, LEARNER),
        results=results(played.hand),
        advice=None if is_out else third_street_advice(played.hand, conditions),
        decisions=list(decisions_of(played.hand, LEARNER, conditions)) if is_out else [],
        conditions=conditions,
        rake=rake_due(played.hand, conditions),
        again_url=RUN_PAGES[run.kind].again_url(run),
        **DECISION_HELPERS,
    )


@blueprint.post("/hands/<run_id>")
def act(run_id: str) -> ResponseReturnValue:
    run, form = _find_hand(run_id), BetForm.posted()
    try:
        if form.questions in ("on", "off"):
            hands.set_questions(context(), visitor(), run, form.questions == "on")
        else:
            hands.bet(context(), visitor(), run, form.ticket, form.move)
    except InputError as error:
        flash_caution(error.message)
        return see(run_url(".hand", run))
    return see(url_for(".hand", run_id=run.id))


@blueprint.get("/hands/<run_id>.phh")
def history(run_id: str) -> Response:
    text = hands.history(context(), _find_hand(run_id))
    return download(text.encode(), f"stud-hand-{run_id[:8]}.phh", "application/toml")
