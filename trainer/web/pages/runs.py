"""The question, feedback and summary pages of every kind of run."""

from collections.abc import Sequence

from flask import Blueprint, abort, current_app, render_template, request, session
from flask.typing import ResponseReturnValue

from trainer.drills.registry import skill_named
from trainer.services.errors import NotSaved
from trainer.services.runs import answering, finding
from trainer.services.runs.finding import KINDS, SomeoneElsesRun, find_run
from trainer.services.runs.kind import Step
from trainer.services.runs.kinds import exams
from trainer.study.log import Answered, AnyRun
from trainer.text import InputError, Message, msg
from trainer.web.addresses import (
    local_address,
    position_url,
    run_url,
    see,
    signed_recipe,
    summary_url,
)
from trainer.web.errors import not_found_page
from trainer.web.forms.learning import AnswerForm
from trainer.web.language import flash_caution
from trainer.web.site import context
from trainer.web.views.question import asked, explained_answer
from trainer.web.views.run_pages import RUN_PAGES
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
        is_reading = request.method != "POST" and not RUN_PAGES[run.kind].withholds_feedback(run)
        return _feedback(run, position) if is_reading else _see_result(run, position)
    if position > run.answered + 1:
        return see(_resume_url(run))
    if reason := kind.closed_reason(context(), run):
        flash_caution(reason)
    step = None if reason else kind.step(context(), run)
    if step is None:
        return see(run_url(".summary", run))
    if exams.gives_key_away(context(), visitor(), run, step):
        return _covered(run)
    return _take_answer(run, step) if request.method == "POST" else _question(run, step)


@blueprint.get("/<run_id>/<int(min=1):position>/ahead")
def ahead(run_id: str, position: int) -> str:
    """A sprint's coming question, for a script to show as soon as the one before is answered."""
    run = find_run(context(), visitor(), run_id, signed_recipe())
    kind, then = KINDS[run.kind], run._replace(answered=position - 1)
    is_near = kind.dealt_ahead and 0 <= then.answered - run.answered <= kind.dealt_ahead
    if not (is_near and (step := kind.step(context(), then))):
        abort(404)
    return _question(then, step)


def _resume_url(run: AnyRun) -> str:
    return run_url(".position", run, position=run.answered + 1)


def _see_result(run: AnyRun, position: int) -> ResponseReturnValue:
    """An exam or a sprint shows no feedback, so it goes straight on, from the latest answer."""
    if RUN_PAGES[run.kind].withholds_feedback(run):
        return see(RUN_PAGES[run.kind].next_url(run, max(position, run.answered)))
    return see(position_url(run.id, position))


def _take_answer(run: AnyRun, step: Step) -> ResponseReturnValue:
    form = AnswerForm.posted()
    try:
        answering.submit(context(), visitor(), run, step, form.ticket, form.answer)
    except InputError as error:
        if error.code == "closed":  # while the answer was on its way
            return see(_resume_url(run))
        stale = error.code == "stale-question"
        page = _question(run, step, error.message, [] if stale else form.answer)
        return page, 409 if stale else 400
    except NotSaved as error:
        current_app.logger.error("Could not save an answer: %s", error)
        problem = msg("Your answer was not saved: the database is busy or its disk is full.")
        return _question(run, step, problem, form.answer, unsaved_ticket=form.ticket), 503
    return _see_result(run, run.answered + 1)


def _ticket(run: AnyRun, step: Step) -> str:
    """Under a time limit the cookie keeps it, so that a reload does not start the time again."""
    if not KINDS[run.kind].time_limit(run):
        return answering.issue_ticket(context(), run, step.question)
    if not answering.is_ticket_for(context(), run, step.question, session.get("ticket", "")):
        session["ticket"] = answering.issue_ticket(context(), run, step.question)
    return str(session["ticket"])


def _question(
    run: AnyRun,
    step: Step,
    problem: Message | None = None,
    values: Sequence[str] = (),
    unsaved_ticket: str = "",
) -> str:
    kind, pages = KINDS[run.kind], RUN_PAGES[run.kind]
    ticket, limit = unsaved_ticket or _ticket(run, step), kind.time_limit(run)
    return render_template(
        pages.question_template,
        run=run,
        title=kind.title(run),
        length=kind.length(context(), run),
        here=_resume_url(run),
        asked=asked(step.question, step.changed, own_seat=kind.own_seat),
        ticket=ticket,
        limit=limit,
        left=limit and max(0, limit - answering.milliseconds_taken(context(), run, ticket) / 1000),
        aside=pages.question_aside(run, step.question),
        problem=problem,
        sent=values,
        resend=bool(unsaved_ticket),
    )


def _covered(run: AnyRun, answer: Answered | None = None) -> str:
    title = KINDS[run.kind].title(run)
    return render_template(
        "runs/covered.html", run=run, title=title, answer=answer, why=exams.HIDDEN
    )


def _feedback(run: AnyRun, position: int) -> str:
    kind, pages = KINDS[run.kind], RUN_PAGES[run.kind]
    answer, is_old = finding.answer_at(context(), run, position), position < run.answered
    if exams.gives_key_away(context(), visitor(), run, answer):
        return _covered(run, answer)
    return render_template(
        "runs/feedback.html",
        run=run,
        title=kind.title(run),
        length=kind.length(context(), run),
        answer=answer,
        timed_out=kind.ran_out_of_time(run, answer),
        limit=kind.time_limit(run),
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
    if pages.withholds_feedback(run):
        return see(pages.resume_url(run))
    answers, out_of, is_over = finding.summary(context(), run)
    misses = [each for each in answers if each.missed]
    misses = [each for each in misses if not exams.gives_key_away(context(), visitor(), run, each)]
    return render_template(
        pages.summary_template,
        run=run,
        title=KINDS[run.kind].title(run),
        out_of=out_of,
        answers=answers,
        misses=[(each, explained_answer(each)) for each in misses],
        resume_url=None if is_over else _resume_url(run),
        again_url=pages.again_url(run),
        aside=pages.summary_aside(run, is_over),
    )
