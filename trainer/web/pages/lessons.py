"""The list of one's lessons, and lessons shared by link."""

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.classroom.assignments import best_finished
from trainer.lessons.items import read_title
from trainer.lessons.lesson import Lesson
from trainer.services import course
from trainer.services.live.reports import my_quizzes
from trainer.services.runs.kinds import attempts, exams
from trainer.services.runs.kinds.attempts import AttemptSource, Origin
from trainer.services.teaching import library
from trainer.services.teaching.access import shared_lesson
from trainer.text import Message
from trainer.web.addresses import see, see_editor
from trainer.web.forms.fields import account_required, creation_id, form_page, sent
from trainer.web.language import language
from trainer.web.site import context
from trainer.web.views.attempt_links import see_attempt
from trainer.web.visitor import visitor

blueprint = Blueprint("lessons", __name__, url_prefix="/lessons")


def _create(lesson: Lesson) -> ResponseReturnValue:
    lesson_id = creation_id()
    library.create(context(), visitor(), lesson_id, lesson)
    return see_editor(lesson_id)


@blueprint.route("", methods=["GET", "POST"])
def index() -> ResponseReturnValue:
    def page(problem: Message | None) -> str:
        return render_template(
            "lessons/index.html",
            lessons=library.my_lessons(context(), visitor()),
            live_quizzes=my_quizzes(context(), visitor()),
            tracks=course.progress(context(), visitor(), language()).tracks,
            problem=problem,
        )

    @account_required
    def act() -> ResponseReturnValue:
        return _create(
            Lesson(
                read_title(sent("title")), visitor().rules, opponents=visitor().settings.table_kind
            )
        )

    return form_page(page, act)


@blueprint.route("/shared/<token>", methods=["GET", "POST"])
def shared(token: str) -> ResponseReturnValue:
    lesson = shared_lesson(context(), visitor(), token).lesson
    exams.check_uncovered(context(), visitor(), lesson)

    def page(problem: Message | None) -> str:
        tries = attempts.my_attempts(context(), visitor(), AttemptSource(Origin.SHARED, token))
        return render_template(
            "lessons/shared.html",
            lesson=lesson,
            under_way=attempts.under_way(tries),
            best=best_finished(tries),
            problem=problem,
        )

    def act() -> ResponseReturnValue:
        if sent("action") != "copy":
            return see_attempt(attempts.take_shared(context(), visitor(), token))
        if visitor().name is None:
            return see(url_for("account.sign_in", next=request.script_root + request.path))
        return _create(lesson)

    return form_page(page, act)
