"""Making and joining classes, and a class's own page."""

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.drills.registry import all_drills
from trainer.services.live.reports import my_quizzes
from trainer.services.teaching import (
    access,
    classes,
    homework,
    leaving,
    library,
    planning,
    standings,
)
from trainer.store.classes import Class
from trainer.text import Message, msg
from trainer.web.addresses import see
from trainer.web.downloads import download_csv
from trainer.web.forms.fields import (
    account_required,
    check_may_teach,
    creation_id,
    form_page,
    may_teach,
    sent,
    unknown_action,
)
from trainer.web.forms.teaching import ClassForm
from trainer.web.language import flash_message, language
from trainer.web.site import context
from trainer.web.views.grades import gradebook_rows, headings_of
from trainer.web.views.units import lesson_choices
from trainer.web.visitor import visitor

blueprint = Blueprint("classes", __name__)


def _see_class(class_id: str) -> ResponseReturnValue:
    return see(url_for(".show", class_id=class_id))


def _index_page(problem: Message | None) -> str:
    return render_template(
        "classes/index.html",
        taught=classes.taught(context(), visitor()),
        attended=classes.attended(context(), visitor()),
        earlier=[each for each in standings.my_attempts(context(), visitor()) if not each.is_set],
        may_teach=may_teach(),
        earlier_days=homework.my_earlier_days(context(), visitor()),
        problem=problem,
    )


@blueprint.route("/classes", methods=["GET", "POST"])
def index() -> ResponseReturnValue:
    @account_required
    def act() -> ResponseReturnValue:
        check_may_teach()
        class_id = creation_id()
        classes.create(context(), visitor(), class_id, sent("name"))
        return _see_class(class_id)

    return form_page(_index_page, act)


@blueprint.route("/join", methods=["GET", "POST"])
def join() -> ResponseReturnValue:
    if not (code := request.args.get("code", "").strip()):
        return see(url_for(".index"))
    group = classes.with_code(context(), code)
    if group is None:
        return _index_page(msg("No class has that code. Check it with your teacher.")), 404
    if access.attends(context(), visitor(), group):
        return _see_class(group.id)

    def page(problem: Message | None) -> str:
        return render_template("classes/join.html", group=group, problem=problem)

    @account_required
    def act() -> ResponseReturnValue:
        classes.join(context(), visitor(), group)
        flash_message(msg("You have joined the class."))
        return _see_class(group.id)

    return form_page(page, act)


@blueprint.route("/classes/<class_id>", methods=["GET", "POST"])
@account_required
def show(class_id: str) -> ResponseReturnValue:
    group = access.visible_class(context(), visitor(), class_id)
    return _teachers_page(group) if access.teaches(visitor(), group) else _students_page(group)


def _students_page(group: Class) -> ResponseReturnValue:
    def page(problem: Message | None) -> str:
        return render_template(
            "classes/attend.html",
            group=group,
            work=standings.my_work(context(), visitor(), [group]),
            coming=standings.my_coming_work(context(), visitor(), group),
            homework=homework.set_to_me(context(), visitor(), group),
            problem=problem,
        )

    def act() -> ResponseReturnValue:
        if sent("action") != "leave":
            raise unknown_action()
        leaving.leave(context(), visitor(), group.id)
        flash_message(msg("You have left the class. Your answers are still yours."))
        return see(url_for(".index"))

    return form_page(page, act)


def _teachers_page(group: Class) -> ResponseReturnValue:
    ctx, me = context(), visitor()

    def page(problem: Message | None) -> str:
        number = request.args.get("page", 1, int)
        book = standings.class_book(ctx, me, group.id, number)
        reviews = homework.of_class(ctx, me, group.id)
        running = next((each for each in reviews if not each.last_day), None)
        return render_template(
            "classes/teach.html",
            group=group,
            students=book.students,
            book=book.standings,
            skills=book.skills,
            headings=headings_of(book.standings),
            page=number,
            pages=book.pages,
            live_quizzes=my_quizzes(ctx, me, class_id=group.id),
            planned=[each for each in standings.planned(ctx, group) if each not in book.standings],
            withdrawn=standings.withdrawn(ctx, me, group.id),
            review=running and homework.book(ctx, me, running),
            stopped=[each for each in reviews if each.last_day],
            drills=all_drills(),
            choices=lesson_choices(library.my_lessons(ctx, me)),
            problem=problem,
        )

    def act() -> ResponseReturnValue:
        form = ClassForm.posted()
        match form.action:
            case "assign":
                new_id = creation_id()
                planning.assign(ctx, me, group.id, new_id, form.row, language())
                return see(url_for("assignments.show", assignment_id=new_id))
            case "review":
                new_id = creation_id()
                homework.assign(ctx, me, group.id, new_id, form.days, form.drill)
                return see(url_for("homework.show", homework_id=new_id))
            case "rename":
                classes.rename(ctx, me, group.id, form.name)
                return _see_class(group.id)
            case "delete":
                classes.delete(ctx, me, group.id, form.confirmed)
                return see(url_for(".index"))
        raise unknown_action()

    return form_page(page, act)


@blueprint.get("/classes/<class_id>/gradebook.csv")
@account_required
def gradebook(class_id: str) -> ResponseReturnValue:
    ctx, me = context(), visitor()
    book = standings.class_book(ctx, me, class_id)
    reviews = [homework.book(ctx, me, each) for each in homework.of_class(ctx, me, class_id)]
    return download_csv(gradebook_rows(book, reviews), book.group.name)
