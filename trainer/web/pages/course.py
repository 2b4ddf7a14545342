"""The built-in course."""

from flask import Blueprint, render_template, url_for
from flask.typing import ResponseReturnValue

from trainer.services import course
from trainer.services.errors import found
from trainer.web.addresses import see, see_editor
from trainer.web.forms.fields import account_required, creation_id, sent
from trainer.web.language import language
from trainer.web.site import context
from trainer.web.views.attempt_links import see_attempt
from trainer.web.visitor import save_settings, visitor

blueprint = Blueprint("course", __name__, url_prefix="/course")


@blueprint.get("")
def index() -> str:
    progress = course.progress(context(), visitor(), language())
    return render_template("course/index.html", course=progress)


@blueprint.post("")
def take_track() -> ResponseReturnValue:
    tracks = course.progress(context(), visitor(), language()).tracks
    taken = found(next((each for each in tracks if each.track == sent("track")), None))
    save_settings(visitor().settings.taking(taken.track))
    return see(url_for(".chapter", name=taken.next.name) if taken.next else url_for(".index"))


@blueprint.get("/<name>")
def chapter(name: str) -> ResponseReturnValue:
    return see_attempt(course.take_chapter(context(), visitor(), name))


@blueprint.get("/<name>/test")
def test_out(name: str) -> ResponseReturnValue:
    return see_attempt(course.take_test(context(), visitor(), name))


@blueprint.post("/<name>")
@account_required
def copy(name: str) -> ResponseReturnValue:
    lesson_id = creation_id()
    course.copy_chapter(context(), visitor(), name, language(), lesson_id)
    return see_editor(lesson_id)
