"""Playing a whole hand against the computer."""

from urllib.parse import urlsplit

from flask import Blueprint, Response, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.drills.registry import drill_named
from trainer.histories.phh import write_phh
from trainer.play.advice import third_street_advice
from trainer.play.moments import PAYING, moments
from trainer.play.played import PlayedHand, Record
from trainer.play.questions import LEARNER
from trainer.play.results import held_by, results
from trainer.store import runs
from trainer.stud.cards import MAX_SEATS, MIN_SEATS
from trainer.stud.options import Option
from trainer.stud.rules import RULE_SETS, Game, game_named
from trainer.study.log import Run
from trainer.text import InputError, Message, msg
from trainer.web.downloads import download
from trainer.web.played_hands import HAND, changing, hand_url, played_hand, turn_ticket
from trainer.web.run_kinds import find_run, start_run
from trainer.web.site import db, new_id
from trainer.web.stepping import step_through
from trainer.web.visitor import tell, visitor

blueprint = Blueprint("play", __name__, url_prefix="/play")

_SEAT_COUNTS = [str(count) for count in range(MIN_SEATS, MAX_SEATS + 1)]


@blueprint.get("")
def index() -> str:
    return lobby()


def lobby(deal_problem: Message | None = None, file_problem: Message | None = None) -> str:
    latest = runs.latest(db(), visitor().id, HAND.name)
    return render_template(
        "play/index.html",
        chosen=_choices(latest),
        seat_choices=[(count, count) for count in _SEAT_COUNTS],
        rule_choices=[(rules.id, rules.label) for rules in RULE_SETS.values()],
        games=list(Game),
        unfinished=latest if latest and not played_hand(latest).is_over else None,
        deal_problem=deal_problem,
        file_problem=file_problem,
    )


def _choices(latest: Run | None) -> dict[str, str]:
    """What the address asks for, and otherwise what the last hand had."""
    last = Record(**latest.plan) if latest else Record(Game.STUD, "", players=6, questions=True)
    questions = "on" if last.questions else "off"
    usual = {"game": last.game, "players": str(last.players), "questions": questions}
    return {name: request.args.get(name) or value for name, value in usual.items()}


@blueprint.get("/deal")
def deal() -> ResponseReturnValue:
    try:
        record = _new_record(_choices(runs.latest(db(), visitor().id, HAND.name)))
    except InputError as error:
        return lobby(deal_problem=error.message), 400
    run_id = new_id()
    recipe = urlsplit(start_run(HAND, run_id, record._asdict()).location).query
    return redirect(f"{url_for('.hand', run_id=run_id)}?{recipe}", 303)


def _new_record(chosen: dict[str, str]) -> Record:
    if chosen["players"] not in _SEAT_COUNTS:
        raise InputError("seat-count", msg("Choose from two to eight players."))
    if chosen["questions"] not in ("on", "off"):
        raise InputError("bad-setting", msg("Choose whether the questions are on or off."))
    game, asking = game_named(chosen["game"]), chosen["questions"] == "on"
    return Record(game, visitor().rules.id, int(chosen["players"]), asking)


def _find_hand(run_id: str) -> Run:
    run = find_run(run_id)
    return run if run.kind == HAND.name else abort(404)


@blueprint.get("/hands/<run_id>")
def hand(run_id: str) -> str:
    run = _find_hand(run_id)
    played = played_hand(run)
    if played.is_over and "step" in request.args:
        return step_through(
            played.hand,
            msg("Your hand, step by step"),
            lambda step: hand_url(run, step=step),
            exit_url=hand_url(run),
            seen_by=LEARNER,
        )
    question, seen = played.question, moments(played.hand, LEARNER)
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
        choices={_choice(option): option for option in _offered(played)},
        ticket=turn_ticket(run, played),
        held=held_by(played.hand, LEARNER),
        results=results(played.hand),
        advice=third_street_advice(played.hand),
        hand_url=hand_url,
        again_url=HAND.again_url(run),
    )


def _offered(played: PlayedHand) -> tuple[Option, ...]:
    return legal.offered if (legal := played.legal) else ()


def _choice(option: Option) -> str:
    """The amount tells apart the two sizes that an open pair allows."""
    return f"{option.move}:{option.least}"


@blueprint.post("/hands/<run_id>")
def act(run_id: str) -> ResponseReturnValue:
    run = _find_hand(run_id)
    try:
        with changing(run) as played:
            if request.form.get("questions") in ("on", "off"):
                played.set_questions(request.form["questions"] == "on")
            else:
                _bet(run, played)
    except InputError as error:
        tell(error.message)
        return redirect(hand_url(run), 303)
    return redirect(url_for(".hand", run_id=run.id), 303)


def _bet(run: Run, played: PlayedHand) -> None:
    if request.form.get("ticket") != turn_ticket(run, played):
        message = msg("The hand had already moved on, so that choice changed nothing.")
        raise InputError("stale-bet", message)
    for option in _offered(played):
        if _choice(option) == request.form.get("move"):
            return played.bet(option.action())
    raise InputError("bad-move", msg("Choose one of the moves on offer."))


@blueprint.get("/hands/<run_id>.phh")
def history(run_id: str) -> Response:
    run = _find_hand(run_id)
    text = write_phh(played_hand(run).hand, seen_by=LEARNER)
    return download(text.encode(), f"stud-hand-{run.id[:8]}.phh", "application/toml")
