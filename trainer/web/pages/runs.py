"""The question, feedback and summary pages of every kind of run."""

from collections.abc import Sequence

from flask import Blueprint, current_app, render_template, request
from flask.typing import ResponseReturnValue

from trainer.drills.registry import skill_named
from trainer.services.errors import NotSaved
from trainer.services.runs import answering, finding
from trainer.services.runs.finding import KINDS, SomeoneElsesRun, find_run
from trainer.services.runs.kind import Step
from trainer.study.log import Run
from trainer.text import InputError, Message, msg
from trainer.web.addresses import (
    local_address,
    own_address,
    position_url,
    run_url,
    see,
    signed_recipe,
    summary_url,
)
from trainer.web.errors import not_found_page
from trainer.web.forms import sent
from trainer.web.language import flash_message
from trainer.web.run_pages import RUN_PAGES
from trainer.web.site import context
from trainer.web.views.question import asked, explained_answer
from trainer.web.visitor import visitor

blueprint = Blueprint("runs", __name__, url_prefix="/runs")


@blueprint.app_errorhandler(SomeoneElsesRun)
def start_their_own(error: SomeoneElsesRun) -> ResponseReturnValue:
    again = RUN_PAGES[error.like_it.kind].again_url(error.like_it)
    return see(again) if again else not_found_page()


@blueprint.route("/<run_id>/<int(min=1):position>", methods=["GET", "POST"])
def position(run_id: str, position: int) -> ResponseReturnValue:
    run = find_run(context(), visitor(), run_id, signed_recipe())
    kind = KINDS[run.kind]
    if position <= run.answered:
        is_reading = request.method != "POST" and not run.held
        return _feedback(run, position) if is_reading else _see_result(run, position)
    if position > run.answered + 1:
        return see(_resume_url(run))
    if reason := kind.closed_reason(context(), run):
        flash_message(reason)
    step = None if reason else kind.step(context(), run)
    if step is None:
        return see(run_url(".summary", run))
    return _take_answer(run, step) if request.method == "POST" else _question(run, step)


def _resume_url(run: Run) -> str:
    return run_url(".position", run, position=run.answered + 1)


def _see_result(run: Run, position: int) -> ResponseReturnValue:
    """An exam shows no feedback, so it goes straight on, from the latest answer."""
    if run.held:
        return see(RUN_PAGES[run.kind].next_url(run, max(position, run.answered)))
    return see(position_url(run.id, position))


def _take_answer(run: Run, step: Step) -> ResponseReturnValue:
    values = request.form.getlist("answer")
    try:
        answering.submit(context(), visitor(), run, step, sent("ticket"), values)
    except InputError as error:
        stale = error.code == "stale-question"
        return _question(run, step, error.message, [] if stale else values), 409 if stale else 400
    except NotSaved as error:
        current_app.logger.error("Could not save an answer: %s", error)
        problem = msg("Your answer was not saved: the database is busy or its disk is full.")
        return _question(run, step, problem, values, resend=True), 503
    return _see_result(run, run.answered + 1)


def _question(
    run: Run,
    step: Step,
    problem: Message | None = None,
    values: Sequence[str] = (),
    resend: bool = False,
) -> str:
    kind = KINDS[run.kind]
    return render_template(
        "runs/question.html",
        run=run,
        title=kind.title(run),
        length=kind.length(context(), run),
        here=own_address(),
        asked=asked(step.question, step.changed, own_seat=kind.own_seat),
        ticket=sent("ticket") if resend else answering.issue_ticket(context(), run, step.question),
        aside=RUN_PAGES[run.kind].question_aside(run, step.question),
        problem=problem,
        sent=values,
        resend=resend,
    )


def _feedback(run: Run, position: int) -> str:
    kind, pages = KINDS[run.kind], RUN_PAGES[run.kind]
    answer, is_old = finding.answer_at(context(), run, position), position < run.answered
    return render_template(
        "runs/feedback.html",
        run=run,
        title=kind.title(run),
        length=kind.length(context(), run),
        answer=answer,
        skill=skill_named(answer.skill),
        explained=explained_answer(answer, own_seat=kind.own_seat),
        next_url=pages.next_url(run, position),
        back_url=local_address(request.args.get("back"), summary_url(run.id) if is_old else ""),
        aside=pages.feedback_aside(run, answer),
    )


@blueprint.get("/<run_id>")
def summary(run_id: str) -> ResponseReturnValue:
    run = find_run(context(), visitor(), run_id, signed_recipe())
    pages = RUN_PAGES[run.kind]
    if run.held:
        return see(pages.next_url(run, run.answered))
    answers, out_of, is_over = finding.summary(context(), run)
    return render_template(
        "runs/summary.html",
        run=run,
        title=KINDS[run.kind].title(run),
        out_of=out_of,
        answers=answers,
        misses=[(each, explained_answer(each)) for each in answers if each.missed],
        resume_url=None if is_over else _resume_url(run),
        again_url=pages.again_url(run),
        aside=pages.summary_aside(run, is_over),
    )
