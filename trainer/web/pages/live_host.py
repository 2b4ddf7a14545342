"""Starting a live quiz, and the page that its host projects."""

from flask import Blueprint, Response, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.services.live import hosting, starting
from trainer.services.live.starting import Material, Options
from trainer.services.teaching import classes, exposure
from trainer.text import Message
from trainer.web.addresses import own_address, see
from trainer.web.forms.fields import creation_id, form_page, host_required, unknown_action
from trainer.web.forms.teaching import HostForm, LiveStartForm
from trainer.web.site import context
from trainer.web.views import live as views
from trainer.web.visitor import visitor

blueprint = Blueprint("live_host", __name__, url_prefix="/live")


def _material() -> Material:
    ctx, me, asked = context(), visitor(), request.args
    if "lesson" in asked:
        return starting.from_lesson(ctx, me, asked["lesson"])
    if "shared" in asked:
        return starting.from_link(ctx, me, asked["shared"])
    if "chapter" in asked:
        return starting.from_chapter(ctx, me, asked["chapter"])
    drills = list(dict.fromkeys(asked.getlist("drill")))
    count, game = asked.get("count", ""), asked.get("game", "")
    return starting.from_drills(ctx, me, drills, count, game)


@blueprint.route("/start", methods=["GET", "POST"])
@host_required
def start() -> ResponseReturnValue:
    ctx, me, material = context(), visitor(), _material()
    exams = exposure.exams_given_away(ctx, me, material.lesson, material.lesson_id)

    def page(problem: Message | None) -> str:
        return render_template(
            "live/start.html",
            lesson=material.lesson,
            title=material.shown_title,
            classes=classes.taught(ctx, me),
            exams=exams,
            here=own_address(),
            problem=problem,
        )

    def act() -> ResponseReturnValue:
        form = LiveStartForm.posted()
        if any(exam.id not in form.warned for _, exam in exams):
            return page(None)
        options = Options(form.seconds, form.leaderboard, form.class_)
        quiz_id = starting.start(ctx, me, creation_id(), material, options, request.remote_addr)
        return see(url_for(".screen", quiz_id=quiz_id))

    return form_page(page, act)


@blueprint.route("/host/<quiz_id>", methods=["GET", "POST"])
@host_required
def screen(quiz_id: str) -> ResponseReturnValue:
    whose = context(), visitor(), quiz_id

    def page(problem: Message | None) -> str:
        shown = hosting.screen(*whose)
        quiz = shown.quiz
        slide = shown.slide and views.worded(quiz, shown.slide)
        removed = {each.id: each for each in shown.players if each.is_removed}
        return render_template(
            f"live/host/{quiz.stage}.html",
            screen=shown,
            quiz=quiz,
            slide=slide,
            asked=views.question_of(slide) if slide and slide.drill else None,
            outcome=views.outcome(shown.split) if shown.split else None,
            just_removed=removed.get(request.args.get("removed", "")),
            may_go_back=quiz.may_go_back(context().now()),
            time_left=quiz.time_left(context().now()),
            problem=problem,
        )

    def act() -> ResponseReturnValue:
        form = HostForm.posted()
        match form.action:
            case "advance":
                hosting.advance(*whose, form.turn)
            case "twin":
                hosting.ask_twin(*whose, form.turn)
            case "back":
                hosting.go_back(*whose, form.turn)
            case "end":
                hosting.end(*whose)
            case "lock" | "unlock":
                hosting.set_locked(*whose, form.action == "lock")
            case "remove" | "readmit":
                hosting.set_removed(*whose, form.player, form.action == "remove")
            case _:
                raise unknown_action()
        removed = form.player if form.action == "remove" else None
        still = request.args.get("still")
        return see(url_for(".screen", quiz_id=quiz_id, removed=removed, still=still))

    return form_page(page, act)


@blueprint.get("/host/<quiz_id>/poll")
def poll(quiz_id: str) -> Response:
    return Response(hosting.poll(context(), visitor(), quiz_id), mimetype="text/plain")
