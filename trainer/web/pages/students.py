"""A class's students: inviting them, making their accounts, and removing them."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.lessons.rosters import read_roster
from trainer.store import classes
from trainer.store.classes import Class
from trainer.text import Message, msg, plural
from trainer.text.decoding import ENCODINGS
from trainer.web.site import db, writing
from trainer.web.teaching import issuing
from trainer.web.teaching.access import student_of, taught_class
from trainer.web.teaching.forms import form_page, sent, unknown_action, upload
from trainer.web.visitor import account_required, tell

blueprint = Blueprint("students", __name__)


@blueprint.route("/classes/<class_id>/students", methods=["GET", "POST"])
@account_required
def index(class_id: str) -> ResponseReturnValue:
    group = taught_class(class_id)

    def show(problem: Message | None) -> str:
        return render_template(
            "classes/students.html",
            group=group,
            students=classes.students(db(), group),
            encodings=ENCODINGS,
            most=issuing.MAX_AT_ONCE,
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
                return _sheet(group, issuing.reset_passwords([student_of(group, sent("student"))]))
            case "reset-all":
                issued = [each for each in classes.students(db(), group) if each.listed_name]
                return _sheet(group, issuing.reset_passwords(issued))
            case "remove":
                student = student_of(group, sent("student"))
                with writing() as connection:
                    classes.remove(connection, group.id, student.id)
                tell(msg("{name} is no longer in the class.", name=student.name))
            case "new-code":
                with writing() as connection:
                    classes.set_code(connection, group.id, issuing.free_code(connection))
            case _:
                raise unknown_action()
        return redirect(url_for(".index", class_id=group.id), 303)

    return form_page(show, act)


def _check_list(group: Class) -> str:
    source = chosen[0] if (chosen := upload()) else sent("names")
    roster = read_roster(source, sent("encoding") if sent("encoding") in ENCODINGS else None)
    new, present = issuing.new_names(group, roster.names)
    values = {"group": group, "roster": roster, "new": new, "present": present}
    return render_template("classes/names.html", namesakes=issuing.namesakes(group, new), **values)


def _issue(group: Class) -> list[issuing.SignIn]:
    names = [line for line in sent("names").splitlines() if line.strip()]
    sign_ins, known = issuing.issue(group, names, set(request.form.getlist("account")))
    if known:
        message = plural(
            "{count} student is enrolled with the name and password they already have.",
            "{count} students are enrolled with the names and passwords they already have.",
            len(known),
        )
        tell(message)
    return sign_ins


def _sheet(group: Class, sign_ins: list[issuing.SignIn]) -> str:
    return render_template("classes/sign_ins.html", group=group, sign_ins=sign_ins)
