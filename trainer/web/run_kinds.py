"""What differs between one kind of run and another. Asking and grading are the same for all."""

from abc import ABC, abstractmethod
from functools import lru_cache
from typing import Any, ClassVar, NamedTuple

from flask import abort, redirect, request, url_for
from itsdangerous import BadData, URLSafeSerializer
from sqlite_utils import Database
from werkzeug import Response

from trainer.drills.base import Question
from trainer.store import runs
from trainer.stud.cards import Card
from trainer.study.log import Answered, Role, Run
from trainer.text import Message
from trainer.web.current import this_request
from trainer.web.site import db, site_of
from trainer.web.visitor import visitor


class Step(NamedTuple):
    question: Question
    role: Role = Role.PRACTICE
    retry_of: int | None = None
    changed: Card | None = None  # a card to mark on the table


class Aside(NamedTuple):
    """A template of the kind's own, included in a shared page. It reads `aside.values`."""

    template: str
    values: dict[str, Any]


class RunKind(ABC):
    name: ClassVar[str]
    own_seat: ClassVar[bool] = False  # whether the learner sits in seat 1, whatever the drill

    @abstractmethod
    def title(self, run: Run) -> object: ...

    @abstractmethod
    def length(self, run: Run) -> int | None:
        """How many questions it has, as far as is known now. None is endless."""

    @abstractmethod
    def step(self, run: Run) -> Step | None:
        """The next question, the same every time it is asked for. None when the run is over."""

    def out_of(self, run: Run) -> int:
        """How many questions its score counts."""
        return run.answered

    def plan(self, recipe: dict[str, Any]) -> dict[str, Any] | None:
        """The plan of a run that is not stored yet, or None if this visitor may not have it."""
        return recipe

    def again_url(self, run: Run) -> str | None:
        """Where to start another like it."""
        return None

    def next_url(self, run: Run, position: int) -> str:
        """Where to go after the feedback at `position`."""
        return position_url(run.id, position + 1)

    def closed_reason(self, run: Run) -> Message | None:
        """Why it takes no more answers, although questions are left."""
        return None

    def question_aside(self, run: Run) -> Aside | None:
        return None

    def feedback_aside(self, run: Run, answer: Answered) -> Aside | None:
        return None

    def summary_aside(self, run: Run) -> Aside | None:
        return None

    def after_answer(self, db: Database, run: Run, answer: Answered) -> None:  # noqa: B027
        """More to write in the answer's own transaction."""


KINDS: dict[str, RunKind] = {}


def register(kind: RunKind) -> None:
    KINDS[kind.name] = kind


def summary_url(run_id: str) -> str:
    return _summary_url(run_id, this_request().script_root)


@lru_cache(maxsize=1024)  # every page of a run needs it, and url_for is slow
def _summary_url(run_id: str, _script_root: str) -> str:
    return url_for("runs.summary", run_id=run_id)


def position_url(run_id: str, position: int) -> str:
    return f"{summary_url(run_id)}/{position}"


def _recipes() -> URLSafeSerializer:
    return URLSafeSerializer(site_of().secret, salt="recipe")


def signed_recipe(kind: RunKind, run_id: str, recipe: dict[str, Any]) -> str:
    """The learner can read a recipe, so it must not give an answer away."""
    return _recipes().dumps([run_id, kind.name, recipe])


def start_run(kind: RunKind, run_id: str, recipe: dict[str, Any]) -> Response:
    """Go to a run's first question. Until that is answered, the address is all there is of it."""
    start = signed_recipe(kind, run_id, recipe)
    return redirect(url_for("runs.position", run_id=run_id, position=1, start=start), 303)


def _unstarted_run(run_id: str, start: str) -> Run | None:
    try:
        signed_id, kind, recipe = _recipes().loads(start)
    except BadData:
        return None
    plan = KINDS[kind].plan(recipe) if signed_id == run_id else None
    return None if plan is None else Run(run_id, visitor().id, kind, plan, visitor().today)


def find_run(run_id: str) -> Run:
    """The visitor's own run, stored or still only in the address."""
    stored = runs.by_id(db(), run_id)
    if stored and stored.learner_id == visitor().id:
        return stored
    unstarted = _unstarted_run(run_id, request.args.get("start", ""))
    if unstarted is None:
        abort(404)
    if stored:
        # Someone passed on the address of their first question: deal this visitor their own.
        again = KINDS[unstarted.kind].again_url(unstarted)
        abort(redirect(again, 303) if again else 404)
    return unstarted
