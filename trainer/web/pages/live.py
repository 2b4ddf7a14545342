"""A live quiz on a phone: entering its code, joining, and whatever stage the room is at."""

from collections.abc import Sequence
from typing import Any

from flask import Blueprint, Response, current_app, make_response, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.classroom.live.quiz import Player, Quiz, Stage
from trainer.services.errors import NotSaved, found
from trainer.services.live import admission, playing, reports
from trainer.services.live.admission import Room
from trainer.text import InputError, Message, msg
from trainer.web.addresses import own_address, see
from trainer.web.forms.fields import form_page, sent
from trainer.web.forms.learning import AnswerForm
from trainer.web.language import flash_caution
from trainer.web.security import allow_own_frames
from trainer.web.site import context
from trainer.web.views import live as views
from trainer.web.visitor import visitor

blueprint = Blueprint("live", __name__, url_prefix="/live")


@blueprint.errorhandler(InputError)
def no_way_in(error: InputError) -> ResponseReturnValue:
    return _code_page(error.message), 429 if error.code == "throttled" else 404


def _code_page(problem: Message | None = None) -> str:
    typed = (request.view_args or request.args).get("code", "")
    hosted = reports.my_quizzes(context(), visitor())
    rooms = admission.my_rooms(context(), visitor())
    return render_template(
        "live/index.html", typed=typed, hosted=hosted, rooms=rooms, problem=problem
    )


@blueprint.get("")
def index() -> ResponseReturnValue:
    if typed := request.args.get("code"):
        return see(url_for(".room", code=_find(typed).quiz.code))
    return _code_page()


def _find(code: str) -> Room:
    key, address = request.args.get("key", ""), request.remote_addr
    return admission.find_room(context(), visitor(), code, key, address)


@blueprint.route("/<code>", methods=["GET", "POST"])
def room(code: str) -> ResponseReturnValue:
    quiz, player = _find(code)
    if player is None:
        return _join(quiz)
    if request.method != "POST":
        return _stage_page(quiz, player)
    return _take_answer(quiz, player) if "slide" in request.form else see(own_address())


def _join(quiz: Quiz) -> ResponseReturnValue:
    def page(problem: Message | None) -> str:
        return render_template("live/join.html", quiz=quiz, problem=problem)

    def act() -> ResponseReturnValue:
        admission.join(context(), visitor(), quiz.id, sent("name"), request.remote_addr)
        return see(url_for(".room", code=quiz.code))

    return form_page(page, act)


def _take_answer(quiz: Quiz, player: Player) -> ResponseReturnValue:
    form = AnswerForm.posted()
    try:
        playing.answer(context(), visitor(), quiz, player, form.slide or 0, form.answer)
    except InputError as error:
        if error.code in ("too-late", "answered"):
            flash_caution(error.message)
            return see(own_address())
        return _stage_page(quiz, player, error.message, form.answer), 400
    except NotSaved as error:
        current_app.logger.error("Could not save an answer: %s", error)
        problem = msg("Your answer was not saved: the database is busy or its disk is full.")
        return _stage_page(quiz, player, problem, form.answer), 503
    return _stage_page(quiz, player) if _is_bare() else see(own_address())


def _is_bare() -> bool:
    """Whether live.js is asking. It needs only the stage, and no redirect after an answer."""
    return "bare" in request.args


def _stage_page(
    quiz: Quiz, player: Player, problem: Message | None = None, picked: Sequence[str] = ()
) -> Response:
    name, values = _stage(quiz, player, picked)
    now = context().now()
    page = render_template(
        f"live/phone/{name}.html",
        quiz=quiz,
        player=player,
        version=playing.version(quiz, player, now),
        time_left=quiz.time_left(now),
        is_over=quiz.stage is Stage.END and not quiz.may_go_back(now),
        is_bare=_is_bare(),
        problem=problem,
        **values,
    )
    return allow_own_frames(make_response(page))


def _stage(quiz: Quiz, player: Player, picked: Sequence[str]) -> tuple[str, dict[str, Any]]:
    """Which template, and the values of its own."""
    ctx = context()
    if player.is_removed:
        return "removed", {}
    match quiz.stage:
        case Stage.LOBBY:
            return "lobby", {}
        case Stage.NOTE:
            slide = views.worded(quiz, playing.current_slide(ctx, quiz))
            return "stage", {"board": views.note_board(slide)}
        case Stage.QUESTION:
            slide = playing.current_slide(ctx, quiz)
            if response := playing.response_given(ctx, quiz, player):
                return "stage", {"slide": slide, "board": views.waiting_board(slide, response)}
            return "question", {"slide": slide, "board": views.question_board(slide, picked)}
        case Stage.REVEAL:
            place = playing.place(ctx, quiz, player)
            return "stage", {"place": place, **_revealed(quiz, player, quiz.slide)}
        case Stage.END:
            card = playing.my_scorecard(ctx, quiz, player)
            misses = [
                (slide, reply, views.miss_line(slide, reply.response if reply else None))
                for slide, reply in card.misses
                if not playing.gives_key_away(ctx, visitor(), quiz, slide)
            ]
            return "end", {
                "card": card,
                "misses": misses,
                "place": playing.place(ctx, quiz, player),
            }


def _revealed(quiz: Quiz, player: Player, number: int) -> dict[str, Any]:
    split, reply = playing.revealed(context(), quiz, player, number)
    if playing.gives_key_away(context(), visitor(), quiz, split.slide):
        return {"slide": split.slide, "place": None, "board": views.covered_board()}
    split = split._replace(slide=views.worded(quiz, split.slide))
    given = (reply.response, reply.verdict) if reply else (None, None)
    return {"slide": split.slide, "reply": reply, "board": views.reveal_board(split, *given)}


@blueprint.get("/<code>/<int(min=1):number>")
def earlier(code: str, number: int) -> str:
    """A question whose answer is out."""
    quiz, player = _find(code)
    shown = _revealed(quiz, found(player), number)
    return render_template("live/phone/earlier.html", quiz=quiz, **shown)


@blueprint.get("/poll/<player_id>")
def poll(player_id: str) -> Response:
    return Response(playing.poll(context(), player_id), mimetype="text/plain")


@blueprint.get("/poll/<player_id>/frame")
def frame(player_id: str) -> Response:
    """For a page that has no script, and must not be reloaded: this is reloaded in its place."""
    has_moved = playing.poll(context(), player_id) != request.args.get("seen")
    page = render_template("live/phone/frame.html", has_moved=has_moved)
    return allow_own_frames(make_response(page))
