"""The daily review as homework: a student's way in, and the days that the teacher sees."""

from flask import Blueprint, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.classroom.homework import Homework
from trainer.services.teaching import access, homework
from trainer.store.classes import Class
from trainer.text import Message, msg
from trainer.web.addresses import see, see_next_question
from trainer.web.forms.fields import account_required, form_page, sent, unknown_action
from trainer.web.language import flash_message
from trainer.web.site import context
from trainer.web.views.homework import weeks_in_pages
from trainer.web.visitor import visitor

blueprint = Blueprint("homework", __name__)


@blueprint.route("/homework/<homework_id>", methods=["GET", "POST"])
@account_required
def show(homework_id: str) -> ResponseReturnValue:
    group, assigned = homework.visible(context(), visitor(), homework_id)
    page = _teachers_page if access.teaches(visitor(), group) else _students_page
    return page(group, assigned)


def _students_page(group: Class, assigned: Homework) -> ResponseReturnValue:
    def page(problem: Message | None) -> str:
        [record] = homework.mine(context(), visitor(), [assigned])
        return render_template("classes/homework.html", group=group, record=record, problem=problem)

    def act() -> ResponseReturnValue:
        if sent("action") != "start":
            raise unknown_action()
        return see_next_question(homework.start(context(), visitor(), assigned.id))

    return form_page(page, act)


def _teachers_page(group: Class, assigned: Homework) -> ResponseReturnValue:
    def page(problem: Message | None) -> str:
        book = homework.book(context(), visitor(), assigned)
        pages, number = weeks_in_pages(book, visitor().today), request.args.get("page", 1, int)
        if not 1 <= number <= len(pages):
            abort(404)
        return render_template(
            "classes/homework_book.html",
            **book._asdict(),
            group=group,
            mondays=pages[number - 1],
            page=number,
            pages=len(pages),
            problem=problem,
        )

    def act() -> ResponseReturnValue:
        if sent("action") != "stop":
            raise unknown_action()
        homework.stop(context(), visitor(), assigned.id)
        flash_message(msg("The homework is stopped. Any days that were done are kept."))
        return see(url_for("classes.show", class_id=group.id))

    return form_page(page, act)
