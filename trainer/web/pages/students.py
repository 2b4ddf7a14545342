"""A class's students: inviting them, making their accounts, and removing them."""

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.lessons.rosters import read_roster
from trainer.services.teaching import classes, sign_in_sheets, students
from trainer.services.teaching.access import taught_class
from trainer.store.classes import Class
from trainer.text import Message, msg, plural
from trainer.web.addresses import see, see_sheet
from trainer.web.forms import (
    account_required,
    chosen_encoding,
    confirmed,
    form_page,
    reveal_token,
    sent,
    unknown_action,
    upload,
)
from trainer.web.language import flash_message
from trainer.web.site import context
from trainer.web.visitor import visitor

blueprint = Blueprint("students", __name__)


@blueprint.route("/classes/<class_id>/students", methods=["GET", "POST"])
@account_required
def index(class_id: str) -> ResponseReturnValue:
    ctx, me = context(), visitor()
    group = taught_class(ctx, me, class_id)

    def page(problem: Message | None) -> str:
        return render_template(
            "classes/students.html",
            group=group,
            students=students.of_class(ctx, me, class_id),
            most=students.MAX_AT_ONCE,
            problem=problem,
        )

    def act() -> ResponseReturnValue:
        match sent("action"):
            case "check":
                return _check_list(group)
            case "issue":
                if _issue(group):
                    return see_sheet(class_id, reveal_token())
            case "reset":
                sign_in_sheets.reset_one(ctx, me, class_id, reveal_token(), sent("student"))
                return see_sheet(class_id, reveal_token())
            case "reset-all":
                sign_in_sheets.reset_all(ctx, me, class_id, reveal_token())
                return see_sheet(class_id, reveal_token())
            case "remove":
                removed = classes.remove_student(ctx, me, class_id, sent("student"), confirmed())
                flash_message(msg("{name} is no longer in the class.", name=removed.name))
            case "new-code":
                classes.change_code(ctx, me, class_id)
            case _:
                raise unknown_action()
        return see(url_for(".index", class_id=class_id))

    return form_page(page, act)


def _check_list(group: Class) -> str:
    source = chosen[0] if (chosen := upload()) else sent("names")
    roster = read_roster(source, chosen_encoding())
    checked = students.check_list(context(), visitor(), group.id, roster.names)
    return render_template("classes/names.html", group=group, roster=roster, **checked._asdict())


def _issue(group: Class) -> bool:
    """Returns whether there is a sheet to show."""
    names = [line for line in sent("names").splitlines() if line.strip()]
    same_people = request.form.getlist("account")
    issued = students.issue(context(), visitor(), group.id, names, same_people, reveal_token())
    if issued.enrolled:
        message = plural(
            "{count} student is enrolled with the name and password they already have.",
            "{count} students are enrolled with the names and passwords they already have.",
            len(issued.enrolled),
        )
        flash_message(message)
    return issued.has_sheet
