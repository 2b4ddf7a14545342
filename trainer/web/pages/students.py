"""A class's students: inviting them, making their accounts, and removing them."""

from collections.abc import Sequence
from functools import partial

from flask import Blueprint, render_template, url_for
from flask.typing import ResponseReturnValue

from trainer.services import reveals
from trainer.services.teaching import classes, leaving, sign_in_sheets, students
from trainer.services.teaching.access import taught_class
from trainer.store.classes import Class
from trainer.text import InputError, Message, msg, plural
from trainer.web.addresses import see, see_sheet
from trainer.web.forms import roster as roster_form
from trainer.web.forms.fields import (
    account_required,
    check_may_teach,
    form_page,
    may_teach,
    reveal_token,
    unknown_action,
)
from trainer.web.forms.roster import RosterForm
from trainer.web.forms.teaching import StudentsForm
from trainer.web.language import flash_message
from trainer.web.site import context
from trainer.web.views.roster import grid_view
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
            former=leaving.former_students(ctx, me, class_id),
            may_teach=may_teach(),
            most=classes.MAX_STUDENTS,
            problem=problem,
        )

    def act() -> ResponseReturnValue:
        form = StudentsForm.posted()
        match form.action:
            case "check":
                check_may_teach()
                return _preview(group, roster_form.first_guess())
            case "issue":
                check_may_teach()
                return _issue_or_preview(group)
            case "reset":
                sign_in_sheets.reset_one(ctx, me, class_id, reveal_token(), form.student)
                return see_sheet(class_id, reveal_token())
            case "reset-all":
                sign_in_sheets.reset_all(ctx, me, class_id, reveal_token())
                return see_sheet(class_id, reveal_token())
            case "remove":
                removed = leaving.remove_student(ctx, me, class_id, form.student, form.confirmed)
                flash_message(msg("{name} is no longer in the class.", name=removed.name))
            case "erase":
                erased = leaving.erase(ctx, me, class_id, form.student)
                flash_message(msg("The results of {name} are removed.", name=erased.name))
            case "new-code":
                classes.change_code(ctx, me, class_id)
            case _:
                raise unknown_action()
        return see(url_for(".index", class_id=class_id))

    return form_page(page, act)


def _preview(
    group: Class, form: RosterForm, problem: Message | None = None, *, is_changed: bool = False
) -> str:
    faults, checked = students.name_faults(form.roster.ticked), None
    sound = [name for row, name in form.roster.ticked.items() if row not in faults]
    try:
        checked = students.check_list(context(), visitor(), group.id, sound)
    except InputError as error:
        problem = problem or (None if faults and not sound else error.message)
    return render_template(
        "classes/names.html",
        group=group,
        form=form,
        grid=grid_view(form.roster, faults),
        checked=checked,
        problem=problem,
        is_changed=is_changed,
    )


def _issue_or_preview(group: Class) -> ResponseReturnValue:
    """No account is made from names that the teacher has not seen. A failure keeps the grid."""
    form, asked = roster_form.as_corrected(), StudentsForm.posted()

    def act() -> ResponseReturnValue:
        if asked.update:
            return _preview(group, form)
        if not form.is_as_shown or _has_news(group, form, asked):
            return _preview(group, form, is_changed=True)
        if _issue(group, form.roster.names, asked.account):
            return see_sheet(group.id, reveal_token())
        return see(url_for(".index", class_id=group.id))

    return form_page(partial(_preview, group, form), act)


def _has_news(group: Class, form: RosterForm, asked: StudentsForm) -> bool:
    """Whether a name as it now stands is that of a student whom the page did not point out."""
    if reveals.is_used(context(), reveal_token()):
        return False
    checked = students.check_list(context(), visitor(), group.id, form.roster.names)
    accounts = {each.account.id for each in checked.namesakes}
    return not (accounts <= set(asked.offered) and set(checked.present) <= set(asked.present))


def _issue(group: Class, names: list[str], same_people: Sequence[str]) -> bool:
    """Returns whether there is a sheet to show."""
    issued = students.issue(context(), visitor(), group.id, names, same_people, reveal_token())
    if issued.enrolled:
        message = plural(
            "{count} student is enrolled with the name and password they already have.",
            "{count} students are enrolled with the names and passwords they already have.",
            len(issued.enrolled),
        )
        flash_message(message)
    return issued.has_sheet
