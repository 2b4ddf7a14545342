"""Stepping through a recorded hand: the worked one, or an upload."""

from flask import Blueprint, request, url_for
from flask.typing import ResponseReturnValue

from trainer.files.cells import whole_number
from trainer.services import replays
from trainer.services.runs.kinds import hands
from trainer.stud.rules import rules_named
from trainer.text import InputError, msg
from trainer.web.addresses import see
from trainer.web.forms import fields as forms
from trainer.web.forms.fields import sent
from trainer.web.language import flash_message
from trainer.web.site import context
from trainer.web.views.play import lobby_page, step_through
from trainer.web.visitor import visitor

blueprint = Blueprint("replay", __name__, url_prefix="/play")


@blueprint.get("/worked")
def worked() -> str:
    return step_through(
        replays.worked_hand(),
        msg("A worked hand"),
        lambda step: url_for(".worked", step=step),
        exit_url=url_for("play.index"),
    )


@blueprint.post("/replay")
def upload() -> ResponseReturnValue:
    try:
        rules = rules_named(sent("rules")) if sent("rules") else None
        if not (chosen := forms.upload()):
            raise InputError("missing-file", msg("Choose a PHH file to step through."))
        place = whole_number(sent("place") or "1") or 0
        token, notices = replays.read_upload(
            context(), chosen[0], forms.chosen_encoding(), rules, place
        )
    except InputError as error:
        return lobby_page(hands.lobby(context(), visitor()), file_problem=error.message), 400
    for notice in notices:
        flash_message(notice)
    return see(url_for(".uploaded", hand=token))


@blueprint.get("/replay")
def uploaded() -> ResponseReturnValue:
    if not (token := request.args.get("hand")):
        return see(url_for("play.index"))
    hand, names, notices = replays.from_token(context(), token)
    return step_through(
        hand,
        msg("An uploaded hand"),
        lambda step: url_for(".uploaded", hand=token, step=step),
        exit_url=url_for("play.index"),
        names=names,
        notices=notices,
    )
