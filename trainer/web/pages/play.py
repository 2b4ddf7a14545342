"""Playing hand after hand against the computer."""

from flask import Blueprint, Response, request, url_for
from flask.typing import ResponseReturnValue

from trainer.play.questions import LEARNER
from trainer.services.own_hands import sessions
from trainer.services.runs.finding import find_run_of
from trainer.services.runs.kind import Begun
from trainer.services.runs.kinds import hands
from trainer.study.log import Run
from trainer.text import InputError, msg
from trainer.web.addresses import run_url, see, signed_recipe
from trainer.web.downloads import download
from trainer.web.forms.learning import BetForm
from trainer.web.language import flash_caution
from trainer.web.site import context
from trainer.web.views.play import choices_asked_for, lobby_page, step_through
from trainer.web.views.session import summary_page, table_page
from trainer.web.visitor import visitor

blueprint = Blueprint("play", __name__, url_prefix="/play")


@blueprint.get("")
def index() -> str:
    return lobby_page(hands.lobby(context(), visitor()))


@blueprint.get("/deal")
def deal() -> ResponseReturnValue:
    lobby = hands.lobby(context(), visitor())
    try:
        return _see_hand(hands.deal(context(), visitor(), choices_asked_for(lobby)))
    except InputError as error:
        return lobby_page(lobby, deal_problem=error.message), 400


def _see_hand(begun: Begun[hands.HandPlan]) -> ResponseReturnValue:
    return see(url_for(".hand", run_id=begun.run.id, start=begun.signed_recipe))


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
            conditions=played.record.conditions,
            seen_by=LEARNER,
        )
    ctx, me = context(), visitor()
    # In this order, or the figure could lack a hand whose costs are shown.
    costs = sessions.costs(ctx, me, run.id, played) if played.is_out else None
    running = sessions.running(ctx, me, hands.session_of(run))
    return table_page(run, played, hands.turn_ticket(ctx, run, played), running, costs)


@blueprint.get("/hands/<run_id>/next")
def next_hand(run_id: str) -> ResponseReturnValue:
    run, start = hands.deal_next(context(), visitor(), _find_hand(run_id))
    return _see_hand(Begun(run, start or signed_recipe() or None))


@blueprint.get("/sessions/<session_id>")
def session(session_id: str) -> str:
    return summary_page(sessions.summary(context(), visitor(), session_id))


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
