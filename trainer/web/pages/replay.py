"""Stepping through a recorded hand. An upload is never stored: its address carries it."""

from flask import Blueprint, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue
from itsdangerous import BadData, URLSafeSerializer

from trainer.histories.phh import MAX_BYTES, History, read_phh, write_phh
from trainer.resources import DATA
from trainer.stud.errors import MalformedHand
from trainer.stud.rules import Rules, rules_named
from trainer.stud.stakes import THIRD
from trainer.stud.turns import Need
from trainer.text import InputError, msg
from trainer.text.errors import excerpt
from trainer.web.pages.play import lobby
from trainer.web.site import site_of
from trainer.web.stepping import step_through

blueprint = Blueprint("replay", __name__, url_prefix="/play")

MAX_ACTIONS = 500  # only a file that shows the same cards over and over has more


@blueprint.get("/worked")
def worked() -> str:
    return step_through(
        read_phh((DATA / "hands" / "worked-hand.phh").read_bytes()).hand,
        msg("A worked hand"),
        lambda step: url_for(".worked", step=step),
        exit_url=url_for("play.index"),
    )


def _sealed() -> URLSafeSerializer:
    return URLSafeSerializer(site_of().secret, salt="uploaded hand")


@blueprint.post("/replay")
def upload() -> ResponseReturnValue:
    try:
        rules = rules_named(request.form["rules"]) if request.form.get("rules") else None
        hand, names, recorded = _read(_uploaded(), rules)
    except InputError as error:
        return lobby(file_problem=error.message), 400
    stacks = hand.settlement and tuple(map(hand.setup.stakes.amount, hand.settlement.stacks))
    disputed = bool(stacks and recorded and recorded != stacks)
    sealed = _sealed().dumps([write_phh(hand, [excerpt(name) for name in names]), disputed])
    return redirect(url_for(".uploaded", hand=sealed), 303)


def _uploaded() -> bytes:
    file = request.files.get("file")
    if not file:
        raise InputError("missing-file", msg("Choose a PHH file to step through."))
    return file.stream.read(MAX_BYTES + 1)


def _read(source: bytes, rules: Rules | None) -> History:
    """A hand that was downloaded before its end can be stepped through as far as it goes."""
    try:
        history = read_phh(source, rules)
    except MalformedHand as error:
        if error.code != "unfinished-hand":
            raise
        history = read_phh(source, rules, allow_unfinished=True)
        if history.hand.street == THIRD and history.hand.need is Need.DEAL:
            raise
    if len(history.hand.log) > MAX_ACTIONS:
        message = msg("A hand may have at most {most} actions.", most=MAX_ACTIONS)
        raise MalformedHand("too-large", message)
    return history


@blueprint.get("/replay")
def uploaded() -> ResponseReturnValue:
    if not (sealed := request.args.get("hand")):
        return redirect(url_for("play.index"), 303)
    try:
        text, disputed = _sealed().loads(sealed)
    except BadData:
        abort(404)
    hand, names, _ = read_phh(text, allow_unfinished=True)
    notices = []
    if hand.settlement is None:
        notices.append(msg("The file stops before the hand is over. {next}", next=hand.waiting_for))
    if disputed:
        notices.append(msg("The file records other finishing stacks than these rules give."))
    return step_through(
        hand,
        msg("An uploaded hand"),
        lambda step: url_for(".uploaded", hand=sealed, step=step),
        exit_url=url_for("play.index"),
        names=names,
        notices=notices,
    )
