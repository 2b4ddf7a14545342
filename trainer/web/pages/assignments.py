"""One assignment: a student's way in, and the teacher's gradebook for it."""

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.classroom.assignments import Assignment
from trainer.services.teaching import access, assigning, exposure, granting, marking, standings
from trainer.services.teaching.consent import NeedsConfirming
from trainer.store.classes import Class
from trainer.text import Message, msg
from trainer.web.addresses import see
from trainer.web.forms.fields import account_required, form_page, unknown_action
from trainer.web.forms.teaching import AssignmentForm
from trainer.web.language import flash_caution, flash_message
from trainer.web.site import context
from trainer.web.views.attempt_links import see_attempt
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
        [standing] = standings.mine(context(), visitor(), [assignment])
        if standing.is_waiting:
            return render_template("classes/not_open.html", group=group, standing=standing)
        return render_template(
            "classes/assignment.html",
            group=group,
            standing=standing,
            lesson=standings.assigned_lesson(context(), assignment).lesson,
            problem=problem,
        )

    def act() -> ResponseReturnValue:
        form = AssignmentForm.posted()
        if form.action != "start":
            raise unknown_action()
        return see_attempt(assigning.start(context(), visitor(), assignment.id))

    return form_page(page, act)


def _teachers_page(group: Class, assignment: Assignment) -> ResponseReturnValue:
    ctx, me = context(), visitor()

    def page(problem: Message | None) -> str:
        book = standings.assignment_book(ctx, me, assignment.id)
        is_open_exam = assignment.is_exam and not (book.is_over or assignment.withdrawn)
        return render_template(
            "classes/gradebook.html",
            **book._asdict(),
            group=group,
            assignment=assignment,
            is_ahead=assignment.is_ahead(ctx.now()),
            exposed=exposure.of_exam(ctx, me, assignment) if is_open_exam else None,
            is_marking_due=marking.is_due(ctx, me, assignment),
            may_undo_marking=marking.may_undo(ctx, assignment),
            explain=explained_answer,
            problem=problem,
        )

    def act() -> ResponseReturnValue:
        form = AssignmentForm.posted()
        whose = ctx, me, assignment.id
        match form.action:
            case "withdraw":
                assigning.withdraw(*whose, form.confirmed)
                flash_message(msg("The assignment is withdrawn. Any results are kept."))
                return see(url_for("classes.show", class_id=group.id))
            case "deadline":
                is_reopened = assigning.move_deadline(*whose, form.due, form.confirmed)
                flash_message(msg("The deadline is changed."))
                if is_reopened:
                    flash_message(msg("The exam is open again to those who had not finished it."))
            case "opening":
                is_begun = assigning.move_opening(*whose, form.opens)
                flash_message(msg("The opening date is changed."))
                if is_begun:
                    flash_caution(msg("Those who have already begun it can still open it."))
            case "limit":
                assigning.set_time_limit(*whose, form.minutes, form.confirmed)
                flash_message(msg("The time limit is changed."))
            case "reinstate":
                if assigning.reinstate(*whose, form.confirmed):
                    flash_message(msg("The deadline is moved by the time that it was withdrawn."))
            case "release":
                assigning.release(*whose)
            case "fresh" | "exact":
                assigning.set_fresh_deals(*whose, form.action == "fresh")
            case _:
                raise unknown_action()
        return see(url_for(".show", assignment_id=assignment.id))

    return form_page(page, act)


@blueprint.route("/marks", methods=["GET", "POST"])
@account_required
def marks(assignment_id: str) -> ResponseReturnValue:
    whose = context(), visitor(), assignment_id

    def page(problem: Message | None) -> str:
        _, assignment = access.taught_assignment(*whose)
        shown = marking.preview(*whose)
        return render_template(
            "classes/marks.html", assignment=assignment, marking=shown, problem=problem
        )

    def act() -> ResponseReturnValue:
        form = AssignmentForm.posted()
        match form.action:
            case "mark":
                marking.mark_again(*whose, form.seal)
                flash_message(msg("The attempts are marked again."))
                return see(url_for(".marks", assignment_id=assignment_id))
            case "undo":
                marking.undo(*whose)
                flash_message(msg("The marks are as they were before."))
                return see(url_for(".show", assignment_id=assignment_id))
        raise unknown_action()

    return form_page(page, act)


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
        form = AssignmentForm.posted()
        whose = ctx, me, granting.Whose(assignment_id, student_id, form.confirmed)
        match form.action:
            case "extend":
                granting.extend(*whose, form.due)
                flash_message(msg("The extension is granted."))
            case "take-back-extension":
                granting.take_back_extension(*whose)
                flash_message(msg("The extension is taken back."))
            case "more-time" | "take-back-time":
                minutes = form.minutes if form.action == "more-time" else ""
                granting.give_extra_time(*whose, minutes)
                flash_message(msg("The student's time limit is changed."))
            case "retake":
                granting.grant_retake(*whose, form.due, form.attempts or 0)
                flash_message(msg("The retake is granted."))
            case "take-back-retake":
                granting.take_back_retake(*whose, form.attempts or 0)
                flash_message(msg("The retake is taken back."))
            case "choose":
                granting.choose_result(*whose, form.attempt or None)
            case _:
                raise unknown_action()
        return see(url_for(".student", assignment_id=assignment_id, student_id=student_id))

    return form_page(page, act)
