"""Where a teacher starts, and planning a unit."""

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.services.live.reports import my_quizzes
from trainer.services.teaching import classes, library, planning
from trainer.services.teaching.planning import MAX_ROWS, Row, RowsAtFault
from trainer.text import Message, msg
from trainer.web.addresses import see
from trainer.web.forms.fields import account_required, creation_id, form_page, may_host, may_teach
from trainer.web.forms.teaching import UnitForm
from trainer.web.language import flash_message, language
from trainer.web.site import context
from trainer.web.views.units import chapter_choices, lesson_choices, weekly
from trainer.web.visitor import visitor

blueprint = Blueprint("teach", __name__)

_ROWS_AT_A_TIME = 3


@blueprint.get("/teach")
def index() -> str:
    ctx, me = context(), visitor()
    return render_template(
        "classes/start.html",
        may_host=may_host(),
        may_teach=may_teach(),
        tracks=chapter_choices(),
        classes=classes.taught(ctx, me),
        live_quizzes=my_quizzes(ctx, me),
    )


@blueprint.route("/plan", methods=["GET", "POST"])
@account_required
def plan() -> ResponseReturnValue:
    ctx, me = context(), visitor()
    if not (taught := classes.taught(ctx, me)):
        return see(url_for("classes.index", new=1))
    is_sent = request.method == "POST"
    form = UnitForm.posted() if is_sent else UnitForm.in_address()
    is_only_class = len(taught) == 1 and not is_sent
    ticked = [each.id for each in taught if each.id in form.class_ or is_only_class]
    faults: dict[int, Message] = {}

    def page(problem: Message | None) -> str:
        rows = weekly(form.rows) if form.action == "weekly" else form.rows
        more = _ROWS_AT_A_TIME if form.action == "more" else _ROWS_AT_A_TIME - len(rows)
        return render_template(
            "classes/plan.html",
            classes=taught,
            ticked=ticked,
            choices=lesson_choices(library.my_lessons(ctx, me)),
            rows=(rows + [Row()] * more)[:MAX_ROWS],
            first_new=len(rows) if form.action == "more" else None,
            most=MAX_ROWS,
            faults=faults,
            problem=problem,
        )

    def act() -> ResponseReturnValue:
        if form.action in ("more", "weekly"):
            return page(None)
        try:
            planning.plan_unit(ctx, me, creation_id(), ticked, form.rows, language())
        except RowsAtFault as error:
            faults.update(error.faults)
            raise
        flash_message(msg("The unit is assigned."))
        return see(url_for("classes.show", class_id=ticked[0]))

    return form_page(page, act)
