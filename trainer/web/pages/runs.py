"""The question, feedback and summary pages of every kind of run."""

from typing import Any

from flask import Blueprint, current_app, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.drills.registry import skill_named
from trainer.store import answers
from trainer.store.database import NotSaved
from trainer.study.log import Run
from trainer.text import InputError, Message, msg
from trainer.web.answering import issue_ticket, submit
from trainer.web.question_view import asked, explained
from trainer.web.run_kinds import KINDS, Step, find_run, position_url, summary_url
from trainer.web.security import own_address
from trainer.web.site import db
from trainer.web.visitor import tell

blueprint = Blueprint("runs", __name__, url_prefix="/runs")
blueprint.add_app_template_global(position_url)
blueprint.add_app_template_global(summary_url)

SUMMARY_ANSWERS = 200  # of an endless run, only the latest are listed


@blueprint.route("/<run_id>/<int(min=1):position>", methods=["GET", "POST"])
def position(run_id: str, position: int) -> ResponseReturnValue:
    run = find_run(run_id)
    kind = KINDS[run.kind]
    if position <= run.answered:
        if run.held:
            return redirect(kind.next_url(run, position), 303)
        if request.method == "POST":
            return redirect(position_url(run.id, position), 303)
        return _feedback(run, position)
    if position > run.answered + 1:
        return redirect(url_for(".position", **_next_position(run)), 303)
    if reason := kind.closed_reason(run):
        tell(reason)
    step = None if reason else kind.step(run)
    if step is None:
        return redirect(url_for(".summary", run_id=run.id, start=request.args.get("start")), 303)
    return _take_answer(run, step) if request.method == "POST" else _question(run, step)


def _next_position(run: Run) -> dict[str, Any]:
    return {"run_id": run.id, "position": run.answered + 1, "start": request.args.get("start")}


def _take_answer(run: Run, step: Step) -> ResponseReturnValue:
    values = request.form.getlist("answer")
    try:
        submit(run, step, request.form.get("ticket", ""), values)
    except InputError as error:
        stale = error.code == "stale-question"
        return _question(run, step, error.message, [] if stale else values), 409 if stale else 400
    except NotSaved as error:
        current_app.logger.error("Could not save an answer: %s", error)
        problem = msg("Your answer was not saved: the database is busy or its disk is full.")
        return _question(run, step, problem, values, resend=True), 503
    onward = KINDS[run.kind].next_url(run, run.answered + 1) if run.held else None
    return redirect(onward or position_url(run.id, run.answered + 1), 303)


def _question(
    run: Run,
    step: Step,
    problem: Message | None = None,
    sent: list[str] | None = None,
    resend: bool = False,
) -> str:
    kind = KINDS[run.kind]
    return render_template(
        "runs/question.html",
        run=run,
        title=kind.title(run),
        length=kind.length(run),
        here=own_address(),
        asked=asked(step.question, step.changed, own_seat=kind.own_seat),
        ticket=request.form["ticket"] if resend else issue_ticket(run, step.question),
        aside=kind.question_aside(run),
        problem=problem,
        sent=sent or [],
        resend=resend,
    )


def _feedback(run: Run, position: int) -> str:
    kind, answer = KINDS[run.kind], answers.at_position(db(), run.id, position)
    return render_template(
        "runs/feedback.html",
        run=run,
        title=kind.title(run),
        length=kind.length(run),
        answer=answer,
        skill=skill_named(answer.skill),
        explained=explained(answer.question(), answer.response, own_seat=kind.own_seat),
        next_url=kind.next_url(run, position),
        aside=kind.feedback_aside(run, answer),
    )


@blueprint.get("/<run_id>")
def summary(run_id: str) -> ResponseReturnValue:
    run = find_run(run_id)
    kind = KINDS[run.kind]
    if run.held:
        return redirect(kind.next_url(run, run.answered), 303)
    length = kind.length(run)
    listed = answers.of_run(db(), run.id, after=0 if length else run.answered - SUMMARY_ANSWERS)
    is_over = (length is not None and run.answered >= length) or kind.closed_reason(run) is not None
    return render_template(
        "runs/summary.html",
        run=run,
        title=kind.title(run),
        out_of=kind.out_of(run),
        answers=listed,
        misses=[
            (answer, explained(answer.question(), answer.response))
            for answer in listed
            if answer.missed
        ],
        resume_url=None if is_over else url_for(".position", **_next_position(run)),
        again_url=kind.again_url(run),
        aside=kind.summary_aside(run),
    )
