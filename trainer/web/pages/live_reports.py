"""A live quiz's report, its spreadsheet, and assigning what was missed."""

from flask import Blueprint, render_template, url_for
from flask.typing import ResponseReturnValue

from trainer.classroom.live.results import missed, worth_assigning
from trainer.services.live import reports
from trainer.services.teaching import classes
from trainer.text import Message, msg, render
from trainer.web.addresses import see, see_editor
from trainer.web.downloads import download_csv
from trainer.web.forms.fields import form_page, host_required, unknown_action
from trainer.web.forms.teaching import LiveReportForm
from trainer.web.language import flash_caution, flash_message, language
from trainer.web.site import context
from trainer.web.views import live as views
from trainer.web.visitor import visitor

blueprint = Blueprint("live_reports", __name__, url_prefix="/live/host/<quiz_id>")


@blueprint.route("/report", methods=["GET", "POST"])
@host_required
def show(quiz_id: str) -> ResponseReturnValue:
    whose = context(), visitor(), quiz_id
    form = LiveReportForm.posted()

    def page(problem: Message | None) -> str:
        report = reports.report(*whose)
        misses = missed(report.splits)
        suggested = [each.slide.number for each in worth_assigning(misses)]
        return render_template(
            "live/report.html",
            report=report,
            quiz=report.quiz,
            outcomes=[views.outcome(split) for split in report.splits],
            missed=misses,
            ticked=form.slide if problem else suggested,
            classes=classes.taught(context(), visitor()),
            problem=problem,
        )

    def act() -> ResponseReturnValue:
        if form.action == "delete":
            reports.delete(*whose)
            flash_message(msg("The live quiz is deleted."))
            return see(url_for("live.index"))
        if form.action != "assign" or not visitor().name:
            raise unknown_action()
        homework = reports.ToAssign(form.slide, form.fresh, form.class_, form.due)
        made = reports.assign_missed(*whose, homework, language())
        if not made.is_new:
            flash_caution(msg("You had already assigned these questions, so nothing was changed."))
        if made.assignment_id:
            return see(url_for("assignments.show", assignment_id=made.assignment_id))
        return see_editor(made.lesson_id)

    return form_page(page, act)


@blueprint.get("/report.csv")
@host_required
def download(quiz_id: str) -> ResponseReturnValue:
    report = reports.report(context(), visitor(), quiz_id)
    day = report.quiz.started_at.astimezone(visitor().zone).date()
    return download_csv(
        views.report_rows(report), f"{render(report.quiz.shown_title, language())} {day}"
    )
