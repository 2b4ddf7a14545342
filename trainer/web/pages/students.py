"""A class's students: inviting them, making their accounts, and removing them."""

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.lessons.rosters import read_roster
from trainer.services.teaching import classes, students
from trainer.services.teaching.access import taught_class
from trainer.store.classes import Class
from trainer.text import Message, msg, plural
from trainer.web.addresses import see
from trainer.web.forms import (
    account_required,
    chosen_encoding,
    confirmed,
    form_page,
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
                if sign_ins := _issue(group):
                    return _sheet(group, sign_ins)
            case "reset":
                return _sheet(group, students.reset_password(ctx, me, class_id, sent("student")))
            case "reset-all":
                return _sheet(group, students.reset_all_passwords(ctx, me, class_id))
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


def _issue(group: Class) -> list[students.SignIn]:
    names = [line for line in sent("names").splitlines() if line.strip()]
    issued = students.issue(context(), visitor(), group.id, names, request.form.getlist("account"))
    if issued.enrolled:
        message = plural(
            "{count} student is enrolled with the name and password they already have.",
            "{count} students are enrolled with the names and passwords they already have.",
            len(issued.enrolled),
        )
        flash_message(message)
    return issued.sign_ins


def _sheet(group: Class, sign_ins: list[students.SignIn]) -> str:
    return render_template("classes/sign_ins.html", group=group, sign_ins=sign_ins)
