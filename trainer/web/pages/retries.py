"""Trying a missed question again, as it was or as its twin. Neither is ever rated."""

from functools import lru_cache

from flask import Blueprint, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from trainer.drills.twins import Twin, find_twin
from trainer.store import answers
from trainer.study.log import Answered, Role, Run
from trainer.text import Message, msg
from trainer.web.run_kinds import Aside, RunKind, Step, register, start_run
from trainer.web.security import local_address
from trainer.web.site import db, dealer, new_id
from trainer.web.visitor import tell, visitor

blueprint = Blueprint(
    "retries", __name__, url_prefix="/answers/<int(max=9223372036854775807):answer_id>"
)


def _my_answer(answer_id: int) -> Answered:
    return answers.released_by_id(db(), visitor().id, answer_id) or abort(404)


@lru_cache(maxsize=128)  # a search, whose result every page of the retry needs
def _twin_of(answer: Answered) -> Twin | None:
    return find_twin(answer.question(), dealer("twin", answer.id))


class Retry(RunKind):
    name = "retry"

    def title(self, run: Run) -> Message:
        return msg("The same table again")

    def length(self, run: Run) -> int:
        return 1

    def step(self, run: Run) -> Step | None:
        return None if run.answered else self.ask(_my_answer(run.plan["answer"]))

    def ask(self, missed: Answered) -> Step:
        return Step(missed.question(), Role.RETRY, missed.id)

    def next_url(self, run: Run, position: int) -> str:
        return str(run.plan["back"])


class TwinRetry(Retry):
    name = "twin"

    def title(self, run: Run) -> Message:
        return msg("One card has changed")

    def ask(self, missed: Answered) -> Step:
        twin = _twin_of(missed) or abort(404)
        return Step(twin.question, Role.TWIN, missed.id, twin.new)

    def question_aside(self, run: Run) -> Aside:
        return Aside("runs/changed.html", {"twin": _twin_of(_my_answer(run.plan["answer"]))})

    def feedback_aside(self, run: Run, answer: Answered) -> Aside:
        before = set(_my_answer(run.plan["answer"]).question().table.cards())
        after = set(answer.question().table.cards())
        return Aside(
            "runs/changed.html", {"twin": {"old": min(before - after), "new": min(after - before)}}
        )


RETRY, TWIN = Retry(), TwinRetry()
register(RETRY)
register(TWIN)


def _way_back() -> str:
    return local_address(request.args.get("next"), url_for("progress.mistakes"))


def _start(kind: Retry, answer_id: int) -> ResponseReturnValue:
    return start_run(kind, new_id(), {"answer": _my_answer(answer_id).id, "back": _way_back()})


@blueprint.get("/retry")
def retry(answer_id: int) -> ResponseReturnValue:
    return _start(RETRY, answer_id)


@blueprint.get("/twin")
def twin(answer_id: int) -> ResponseReturnValue:
    if _twin_of(_my_answer(answer_id)) is None:
        tell(msg("No single card would have changed that answer."))
        return redirect(_way_back(), 303)
    return _start(TWIN, answer_id)
