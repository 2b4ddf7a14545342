"""The list of one's lessons, and lessons shared by link."""

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.lessons.assignments import best_finished
from trainer.lessons.items import read_title
from trainer.lessons.lesson import Lesson
from trainer.store import lessons
from trainer.text import Message
from trainer.web.site import db, writing
from trainer.web.teaching import attempts, library
from trainer.web.teaching.forms import form_page, sent
from trainer.web.visitor import account_required, visitor

blueprint = Blueprint("lessons", __name__, url_prefix="/lessons")


@blueprint.route("", methods=["GET", "POST"])
def index() -> ResponseReturnValue:
    def show(problem: Message | None) -> str:
        mine = lessons.owned_by(db(), visitor().id)
        return render_template("lessons/index.html", lessons=mine, problem=problem)

    @account_required
    def act() -> ResponseReturnValue:
        return library.create(Lesson(read_title(sent("title")), visitor().rules))

    return form_page(show, act)


@blueprint.route("/shared/<token>", methods=["GET", "POST"])
def shared(token: str) -> ResponseReturnValue:
    saved = lessons.by_token(db(), token) or abort(404)
    lesson, source = saved.lesson, f"{attempts.SHARED}:{token}"

    def show(problem: Message | None) -> str:
        return render_template(
            "lessons/shared.html",
            lesson=lesson,
            under_way=attempts.unfinished(source),
            best=best_finished(attempts.my_attempts(source)),
            problem=problem,
        )

    def act() -> ResponseReturnValue:
        if sent("action") == "copy":
            if visitor().name is None:
                here = request.script_root + request.path
                return redirect(url_for("account.sign_in", next=here), 303)
            return library.create(lesson)
        if attempt := attempts.unfinished(source):
            return attempts.resume(attempt.run_id)
        if not (visitor().stored and lesson.length):
            return attempts.begin_unstored(source, lesson)
        with writing() as connection:
            run_id = attempts.begin_stored(connection, source, lesson)
        return attempts.resume(run_id)

    return form_page(show, act)
