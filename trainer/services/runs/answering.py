"""Taking an answer: checking that it is for the cards shown, grading it, and logging it once."""

from collections.abc import Sequence
from hmac import compare_digest
from typing import Any

from trainer.drills.base import Question
from trainer.drills.registry import drill_named
from trainer.drills.widgets import DONT_KNOW
from trainer.services.context import Context
from trainer.services.runs.finding import KINDS
from trainer.services.runs.kind import Step, stale_question
from trainer.services.visitors import Visitor, note_activity
from trainer.store import answers, runs
from trainer.stud.notation import format_table
from trainer.study.log import Answered, AnyRun

_DELIVERY_SECONDS = 1  # allowed beyond a time limit, for the page and the answer to travel


def _seal(ctx: Context, run: AnyRun, question: Question, shown_at: object) -> str:
    asked = (question.drill, question.game, question.rules.id, question.detail)
    table = format_table(question.table)
    return ctx.digest("ticket", run.id, run.answered, table, *asked, shown_at)


def issue_ticket(ctx: Context, run: AnyRun, question: Question) -> str:
    """Return the proof, sent with the form, of which cards were shown and when."""
    shown_at = ctx.milliseconds()
    return f"{shown_at}.{_seal(ctx, run, question, shown_at)}"


def is_ticket_for(ctx: Context, run: AnyRun, question: Question, ticket: str) -> bool:
    shown_at, _, seal = ticket.partition(".")
    return compare_digest(seal.encode(), _seal(ctx, run, question, shown_at).encode())


def milliseconds_taken(ctx: Context, run: AnyRun, ticket: str) -> int:
    """Return the time spent so far on the question that this checked ticket is for."""
    asked_at = KINDS[run.kind].asked_at(run, int(ticket.partition(".")[0]))
    return max(0, ctx.milliseconds() - asked_at)


def graded(question: Question, response: str) -> dict[str, Any]:
    """Return the fields of an answer that depend on the question's key."""
    drill = drill_named(question.drill)
    grade = drill.grade(question, response)
    return {
        "drill": drill.id,
        "skill": question.skill,
        "detail": question.detail,
        "expected": drill.right_response(question),
        "verdict": grade.verdict,
        "mistake": grade.mistake.id if grade.mistake else None,
        "cost": None if grade.cost is None else round(grade.cost, 2),
    }


def submit(
    ctx: Context, me: Visitor, run: AnyRun, step: Step, ticket: str, values: Sequence[str]
) -> None:
    """Log the answer to the run's next question. A second copy of it changes nothing."""
    question, drill = step.question, drill_named(step.question.drill)
    if not is_ticket_for(ctx, run, question, ticket):
        raise stale_question()
    taken, limit = milliseconds_taken(ctx, run, ticket), KINDS[run.kind].time_limit(run)
    is_late = limit is not None and taken > 1000 * (limit + _DELIVERY_SECONDS)
    response = DONT_KNOW if is_late else drill.read_response(question, values)
    answer = Answered(
        id=0,
        learner_id=run.learner_id,
        run_id=run.id,
        position=run.answered + 1,
        game=question.game.value,
        rules=question.rules.id,
        cards=format_table(question.table),
        response=response,
        role=step.role,
        retry_of=step.retry_of,
        milliseconds=taken,
        answered_at=ctx.now(),
        study_day=me.today,
        **graded(question, response),
    )
    if not run.answered:
        run = KINDS[run.kind].to_store(ctx, run)
    with ctx.writing() as db:
        note_activity(ctx, me)
        if not run.answered:
            runs.begin(db, run)
        if logged := answers.append(db, answer):
            KINDS[run.kind].after_answer(ctx, run, logged)
