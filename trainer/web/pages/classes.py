"""Making and joining classes, and a class's own page."""

from collections.abc import Mapping

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlite_utils import Database

from trainer.lessons.assignments import Assignment, Standing
from trainer.lessons.cells import limited, one_line
from trainer.lessons.reports import HeatMap
from trainer.store import assignments, classes, lessons
from trainer.store.classes import Class, Student
from trainer.text import InputError, Message, msg
from trainer.web.downloads import download_csv
from trainer.web.site import db, new_id, writing
from trainer.web.teaching.access import own_lesson, taught_class, teaches, visible_class
from trainer.web.teaching.forms import creation_id, form_page, read_deadline, sent, unknown_action
from trainer.web.teaching.grades import gradebook_rows, status_name
from trainer.web.teaching.issuing import check_room, free_code
from trainer.web.teaching.links import is_only_local, qr_code
from trainer.web.teaching.standings import my_work, skills_of, standings
from trainer.web.visitor import account_required, tell, visitor

blueprint = Blueprint("classes", __name__)
for helper in (is_only_local, new_id, qr_code, status_name):
    blueprint.add_app_template_global(helper)

MAX_CLASSES = 50
MAX_ASSIGNMENTS = 100
MAX_CLASS_NAME = 80

# A code read from a board may be typed on a Cyrillic keyboard.
_LOOK_ALIKES = str.maketrans("АВСЕНКМРТХУ", "ABCEHKMPTXY")


@blueprint.app_template_global()
def assigned_work() -> list[Standing]:
    return my_work(classes.attended_by(db(), visitor().id)) if visitor().name else []


def _to_class(class_id: str) -> ResponseReturnValue:
    return redirect(url_for(".show", class_id=class_id), 303)


def _class_name() -> str:
    if not (name := limited(one_line(sent("name")), MAX_CLASS_NAME)):
        raise InputError("bad-name", msg("A class needs a name."))
    return name


def _index_page(problem: Message | None) -> str:
    return render_template(
        "classes/index.html",
        taught=classes.taught_by(db(), visitor().id),
        attended=classes.attended_by(db(), visitor().id),
        problem=problem,
    )


@blueprint.route("/classes", methods=["GET", "POST"])
def index() -> ResponseReturnValue:
    @account_required
    def act() -> ResponseReturnValue:
        class_id, name = creation_id(), _class_name()
        with writing() as connection:
            if classes.by_id(connection, class_id):
                return _to_class(class_id)
            if len(classes.taught_by(connection, visitor().id)) >= MAX_CLASSES:
                message = msg("You may teach at most {most} classes.", most=MAX_CLASSES)
                raise InputError("too-many", message)
            classes.add(connection, class_id, visitor().id, name, free_code(connection))
        return _to_class(class_id)

    return form_page(_index_page, act)


@blueprint.route("/join", methods=["GET", "POST"])
def join() -> ResponseReturnValue:
    typed = request.args.get("code", "")[:40].upper().translate(_LOOK_ALIKES)
    letters = "".join(filter(str.isalnum, typed))
    if not letters:
        return redirect(url_for(".index"), 303)
    group = classes.by_code(db(), f"{letters[:4]}-{letters[4:]}")
    if group is None:
        return _index_page(msg("No class has that code. Check it with your teacher.")), 404
    if classes.is_member(db(), group.id, visitor().id):
        return _to_class(group.id)

    def show(problem: Message | None) -> str:
        return render_template("classes/join.html", group=group, problem=problem)

    @account_required
    def act() -> ResponseReturnValue:
        if teaches(group):
            raise InputError("own-class", msg("You teach this class, so you cannot join it."))
        with writing() as connection:
            check_room(group, 1)
            classes.enrol(connection, group.id, visitor().id)
        tell(msg("You have joined the class."))
        return _to_class(group.id)

    return form_page(show, act)


def _gradebook(
    group: Class,
) -> tuple[list[Student], Mapping[Assignment, Mapping[str, Standing]], HeatMap]:
    students = classes.students(db(), group)
    book = {each: standings(each, students) for each in assignments.of_class(db(), group.id)}
    return students, book, skills_of(one for column in book.values() for one in column.values())


@blueprint.route("/classes/<class_id>", methods=["GET", "POST"])
@account_required
def show(class_id: str) -> ResponseReturnValue:
    group = visible_class(class_id)
    return _teach(group) if teaches(group) else _attend(group)


def _attend(group: Class) -> ResponseReturnValue:
    def page(problem: Message | None) -> str:
        work = my_work([group])
        return render_template("classes/attend.html", group=group, work=work, problem=problem)

    def act() -> ResponseReturnValue:
        if sent("action") != "leave":
            raise unknown_action()
        with writing() as connection:
            classes.remove(connection, group.id, visitor().id)
        tell(msg("You have left the class. Your answers are still yours."))
        return redirect(url_for(".index"), 303)

    return form_page(page, act)


def _teach(group: Class) -> ResponseReturnValue:
    def page(problem: Message | None) -> str:
        students, book, skills = _gradebook(group)
        return render_template(
            "classes/teach.html",
            group=group,
            students=students,
            book=book,
            skills=skills,
            lessons=[
                (each.id, each.title)
                for each in lessons.owned_by(db(), visitor().id)
                if each.length
            ],
            problem=problem,
        )

    def act() -> ResponseReturnValue:
        with writing() as connection:
            match sent("action"):
                case "assign":
                    assignment_id = _assign(connection, group)
                    onward = url_for("assignments.show", assignment_id=assignment_id)
                case "rename":
                    classes.rename(connection, group.id, _class_name())
                    onward = url_for(".show", class_id=group.id)
                case "delete":
                    classes.delete(connection, group.id)
                    onward = url_for(".index")
                case _:
                    raise unknown_action()
        return redirect(onward, 303)

    return form_page(page, act)


def _assign(connection: Database, group: Class) -> str:
    assignment_id = creation_id()
    if assignments.by_id(connection, assignment_id):
        return assignment_id
    saved, due_at = own_lesson(sent("lesson")), read_deadline(sent("due"))
    if not saved.lesson.length:
        raise InputError("no-questions", msg("That lesson has no questions yet."))
    if len(assignments.of_class(connection, group.id)) >= MAX_ASSIGNMENTS:
        message = msg("A class may have at most {most} assignments.", most=MAX_ASSIGNMENTS)
        raise InputError("too-many", message)
    assignments.add(connection, assignment_id, group.id, saved.id, sent("mode") == "exam", due_at)
    return assignment_id


@blueprint.get("/classes/<class_id>/gradebook.csv")
@account_required
def gradebook(class_id: str) -> ResponseReturnValue:
    group = taught_class(class_id)
    return download_csv(gradebook_rows(*_gradebook(group)), group.name)
