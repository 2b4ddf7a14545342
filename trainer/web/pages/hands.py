"""A learner's own hands: importing them, the leak report, the list and the replayer."""

from io import BytesIO

from flask import Blueprint, current_app, make_response, request, url_for
from flask.typing import ResponseReturnValue

from trainer.files.cells import whole_number
from trainer.histories.uploads import Source, pasted
from trainer.own_hands.listing import Scope, Selection
from trainer.services.own_hands import grading, importing, keeping, reviewing
from trainer.services.runs.kinds import leaks
from trainer.text import Message, msg, plural
from trainer.web.addresses import local_address, see, see_editor, see_next_question
from trainer.web.errors import error_page
from trainer.web.forms.fields import account_required, chosen_encoding, creation_id, form_page, sent
from trainer.web.language import flash_message, language
from trainer.web.site import context
from trainer.web.views import hand_list, hands_overview
from trainer.web.views.hand_replay import replay_page
from trainer.web.visitor import visitor

blueprint = Blueprint("hands", __name__, url_prefix="/hands")

_HAND = "/<int(max=9223372036854775807):hand_id>"
_SECONDS_BETWEEN_LOOKS = "2"
_NEEDS_ACCOUNT = msg(
    "On this site, importing hands needs an account. Sign in, or ask your teacher or whoever "
    "runs the site for one."
)


@blueprint.get("")
def index() -> ResponseReturnValue:
    import_id = request.args.get("import")
    progress = reviewing.progress(context(), visitor(), import_id) if import_id else None
    if progress and progress.made.is_played:
        return see(url_for("play.session", session_id=import_id))
    if progress and progress.is_running:
        page = make_response(hands_overview.progress_page(progress, _so_far(progress)))
        page.headers["Refresh"] = _SECONDS_BETWEEN_LOOKS
        return page
    return _overview(progress)


def _so_far(progress: reviewing.ImportProgress) -> reviewing.Overview | None:
    """The report fills in once all is read."""
    return reviewing.overview(context(), visitor(), Scope()) if progress.made.is_finished else None


def _overview(
    progress: reviewing.ImportProgress | None = None, problem: Message | None = None
) -> str:
    ctx, me, scope = context(), visitor(), hand_list.scope_asked_for()
    overview = reviewing.overview(ctx, me, scope)
    dearest = reviewing.listed(
        ctx, me, Selection(**scope._asdict()), 0, hands_overview.DEAREST_HANDS
    )
    candidates = reviewing.candidates(ctx, me, progress.made.id) if progress else []
    return hands_overview.overview_page(
        overview, scope, dearest, progress, candidates, problem, _why_closed()
    )


def _why_closed() -> Message | None:
    """Hands take room on the disk, which a site without sign-ups does not offer to strangers."""
    return None if visitor().name or current_app.config["SIGN_UPS"] else _NEEDS_ACCOUNT


@blueprint.post("")
def upload() -> ResponseReturnValue:
    def act() -> ResponseReturnValue:
        import_id = importing.start(context(), visitor(), _sources(), chosen_encoding())
        progress = reviewing.progress(context(), visitor(), import_id)
        if progress.made.is_finished and progress.made.outcome.has_read_nothing:
            return _overview(progress), 400  # so that what was pasted is still there
        return _see_import(import_id)

    if reason := _why_closed():
        return error_page(msg("Sign-ups are closed"), reason, 403)
    return form_page(lambda problem: _overview(problem=problem), act)


def _sources() -> list[Source]:
    sources = []
    for file in request.files.getlist("file"):
        if file.filename:
            sources.append(Source(file.filename, file.stream))
            file.stream = BytesIO()  # Flask closes this when the request ends, and a job goes on
    return [*sources, pasted(sent("text"))] if sent("text").strip() else sources


def _see_import(import_id: str) -> ResponseReturnValue:
    return see(url_for(".index", **{"import": import_id}))  # type: ignore[arg-type]


@blueprint.post("/imports/<import_id>/player")
def pick_player(import_id: str) -> ResponseReturnValue:
    name, seat = hands_overview.picked_candidate(sent("player"))
    count = keeping.pick_player(context(), visitor(), import_id, name, seat)
    flash_message(
        plural("Your seat is set in {count} hand.", "Your seat is set in {count} hands.", count)
    )
    return _see_import(import_id)


@blueprint.post("/imports/<import_id>/nobody")
def unpick_player(import_id: str) -> ResponseReturnValue:
    keeping.unpick_player(context(), visitor(), import_id)
    return _see_import(import_id)


@blueprint.post("/imports/<import_id>/delete")
def delete_import(import_id: str) -> ResponseReturnValue:
    keeping.delete_import(context(), visitor(), import_id)
    flash_message(msg("The hands are deleted."))
    return see(url_for(".index"))


@blueprint.get("/list")
def listed() -> str:
    selection, page = hand_list.selection_asked_for(), hand_list.page_asked_for()
    grading.catch_up(context(), visitor().id)
    skip = (page - 1) * hand_list.PAGE_LENGTH
    lines, total = reviewing.listed(context(), visitor(), selection, skip, hand_list.PAGE_LENGTH)
    return hand_list.list_page(selection, lines, total, page)


@blueprint.get("/leaks/<habit_id>")
def drill(habit_id: str) -> ResponseReturnValue:
    return see_next_question(leaks.start(context(), visitor(), hand_list.habit_named(habit_id)))


def _way_back() -> str:
    return local_address(request.args.get("back"), url_for(".index"))


@blueprint.get(_HAND)
def hand(hand_id: int) -> str:
    return replay_page(reviewing.replay(context(), visitor(), hand_id), _way_back())


@blueprint.post(f"{_HAND}/seat")
def pick_seat(hand_id: int) -> ResponseReturnValue:
    keeping.pick_seat(context(), visitor(), hand_id, whole_number(sent("seat")))
    return see(url_for(".hand", hand_id=hand_id, back=_way_back()))


@blueprint.post(f"{_HAND}/delete")
def delete_hand(hand_id: int) -> ResponseReturnValue:
    keeping.delete_hand(context(), visitor(), hand_id)
    flash_message(msg("The hand is deleted."))
    return see(_way_back())


@blueprint.post(f"{_HAND}/lesson")
@account_required
def make_lesson(hand_id: int) -> ResponseReturnValue:
    lesson_id = creation_id()
    keeping.make_lesson(context(), visitor(), hand_id, lesson_id, language())
    return see_editor(lesson_id)
