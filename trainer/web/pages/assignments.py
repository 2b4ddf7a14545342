"""One assignment: a student's way in, and the teacher's gradebook for it."""

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.lessons.assignments import Assignment
from trainer.services.teaching import access, assigning, standings
from trainer.services.teaching.consent import NeedsConfirming
from trainer.store.classes import Class
from trainer.text import Message, msg, plural
from trainer.web.addresses import see
from trainer.web.attempt_addresses import see_attempt
from trainer.web.forms import account_required, confirmed, form_page, sent, unknown_action
from trainer.web.language import flash_message
from trainer.web.site import context
from trainer.web.views.question import explained_answer
from trainer.web.visitor import visitor

blueprint = Blueprint("assignments", __name__, url_prefix="/assignments/<assignment_id>")


@blueprint.app_errorhandler(NeedsConfirming)
def ask_first(waiting: NeedsConfirming) -> str:
    """The same form again, with the names of those whom it affects."""
    resent = [
        (name, value)
        for name, value in request.form.items(multi=True)
        if name not in ("csrf_token", "confirmed")
    ]
    return render_template("classes/confirm.html", affected=waiting.affected, resent=resent)


@blueprint.route("", methods=["GET", "POST"])
@account_required
def show(assignment_id: str) -> ResponseReturnValue:
    group, assignment = access.visible_assignment(context(), visitor(), assignment_id)
    page = _teachers_page if access.teaches(visitor(), group) else _students_page
    return page(group, assignment)


def _students_page(group: Class, assignment: Assignment) -> ResponseReturnValue:
    def page(problem: Message | None) -> str:
        return render_template(
            "classes/assignment.html",
            group=group,
            standing=standings.mine(context(), visitor(), [assignment])[0],
            lesson=standings.assigned_lesson(context(), assignment).lesson,
            problem=problem,
        )

    def act() -> ResponseReturnValue:
        if sent("action") != "start":
            raise unknown_action()
        return see_attempt(assigning.start(context(), visitor(), assignment.id))

    return form_page(page, act)


def _teachers_page(group: Class, assignment: Assignment) -> ResponseReturnValue:
    def page(problem: Message | None) -> str:
        return render_template(
            "classes/gradebook.html",
            **standings.assignment_book(context(), visitor(), assignment.id)._asdict(),
            group=group,
            assignment=assignment,
            explain=explained_answer,
            problem=problem,
        )

    def act() -> ResponseReturnValue:
        match sent("action"):
            case "withdraw":
                assigning.withdraw(context(), visitor(), assignment.id, confirmed())
                flash_message(msg("The assignment is withdrawn. Any results are kept."))
                return see(url_for("classes.show", class_id=group.id))
            case "deadline":
                moved = assignment.id, sent("due"), confirmed()
                _announce(assigning.move_deadline(context(), visitor(), *moved))
            case "reinstate":
                assigning.reinstate(context(), visitor(), assignment.id)
            case _:
                raise unknown_action()
        return see(url_for(".show", assignment_id=assignment.id))

    return form_page(page, act)


def _announce(reopened: assigning.Reopened) -> None:
    flash_message(msg("The deadline is changed."))
    if reopened.students:
        flash_message(msg("The exam is open again to those who had not finished it."))
    if reopened.restarting:
        message = plural(
            "{count} student could already see the verdicts, and starts the exam again.",
            "{count} students could already see the verdicts, and start the exam again.",
            reopened.restarting,
        )
        flash_message(message)


@blueprint.route("/students/<student_id>", methods=["GET", "POST"])
@account_required
def student(assignment_id: str, student_id: str) -> ResponseReturnValue:
    ctx, me = context(), visitor()

    def page(problem: Message | None) -> str:
        number = request.args.get("attempt", 0, int)
        work = standings.student_work(ctx, me, assignment_id, student_id, number)
        return render_template(
            "classes/student.html",
            student=work.student,
            standing=work.standing,
            attempt=work.attempt,
            answers=[(each, explained_answer(each)) for each in work.answers],
            problem=problem,
        )

    def act() -> ResponseReturnValue:
        whose = ctx, me, assignment_id, student_id
        match sent("action"):
            case "extend":
                flash_message(_extended(assigning.extend(*whose, sent("due"), confirmed())))
            case "retake":
                assigning.grant_retake(*whose, sent("due"), confirmed())
                flash_message(msg("The retake is granted."))
            case "choose":
                assigning.choose_result(*whose, sent("attempt") or None)
            case _:
                raise unknown_action()
        return see(url_for(".student", assignment_id=assignment_id, student_id=student_id))

    return form_page(page, act)


def _extended(restarts: bool) -> Message:
    if restarts:
        return msg(
            "The extension is granted. The student could already see the verdicts, so the exam "
            "starts again from its first question."
        )
    return msg("The extension is granted.")
