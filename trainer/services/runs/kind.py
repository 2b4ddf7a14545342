"""What differs between one kind of run and another. Asking and grading are the same for all."""

from abc import ABC, abstractmethod
from datetime import timedelta
from typing import Any, ClassVar, NamedTuple, TypeAlias

from trainer.drills.base import Question
from trainer.services.context import Context
from trainer.services.visitors import Visitor
from trainer.stud.cards import Card
from trainer.stud.conditions import Conditions, TableKind
from trainer.study.log import Answered, Role, Run
from trainer.text import InputError, Message, msg

# What was asked for. The learner can read it, so it must not give an answer away.
Recipe: TypeAlias = dict[str, Any]
# What is stored with a run: all that its kind needs to ask its questions.
Plan: TypeAlias = dict[str, Any]

RECIPE_PURPOSE = "recipe"
OFFERED_FOR = timedelta(days=30)  # an unfinished run, to carry on with


def conditions_of(plan: Plan) -> Conditions:
    """A run keeps the table that it began at. Before there was a choice, that was strong."""
    return TableKind(plan.get("opponents", TableKind.STRONG)).conditions


class Step(NamedTuple):
    question: Question
    role: Role = Role.PRACTICE
    retry_of: int | None = None
    changed: Card | None = None  # a card to mark on the table


class Begun(NamedTuple):
    """A run, with its signed recipe if it is not stored yet. It is stored at its first answer."""

    run: Run
    signed_recipe: str | None = None


class Unfinished(NamedTuple):
    title: Message
    run: Run
    length: int


def stale_question() -> InputError:
    message = msg(
        "That question has changed since it was shown, so it was not counted. Try this one."
    )
    return InputError("stale-question", message)


class RunKind(ABC):
    name: ClassVar[str]
    own_seat: ClassVar[bool] = False  # whether the learner sits in seat 1, whatever the drill
    dealt_ahead: ClassVar[int] = 0  # how many questions past the next one a browser may fetch

    @abstractmethod
    def title(self, run: Run) -> Message | str: ...

    @abstractmethod
    def length(self, ctx: Context, run: Run) -> int | None:
        """How many questions it has, as far as is known now. None is endless."""

    @abstractmethod
    def step(self, ctx: Context, run: Run) -> Step | None:
        """The next question, the same every time it is asked for. None when the run is over."""

    def plan(self, ctx: Context, me: Visitor, run_id: str, recipe: Recipe) -> Plan:
        """Raises NotFound if this visitor may not have such a run."""
        return recipe

    def out_of(self, ctx: Context, run: Run) -> int:
        """How many questions its score counts."""
        return run.answered

    def closed_reason(self, ctx: Context, run: Run) -> Message | None:
        """Why it takes no more answers, although questions are left."""
        return None

    def to_store(self, ctx: Context, run: Run) -> Run:
        """The run as it is to be kept. It precedes the transaction, so it may be slow."""
        return run

    def time_limit(self, run: Run) -> int | None:
        """The seconds allowed for each question."""
        return None

    def ran_out_of_time(self, run: Run, answer: Answered) -> bool:
        return False

    def asked_at(self, run: Run, dealt_at: int) -> int:
        """When the learner came to the question, in milliseconds, given when it was sent."""
        return dealt_at

    def after_answer(self, ctx: Context, run: Run, answer: Answered) -> None:  # noqa: B027
        """More to write in the answer's own transaction."""

    def unstored(self, ctx: Context, me: Visitor, run_id: str, recipe: Recipe) -> Run:
        return Run(run_id, me.id, self.name, self.plan(ctx, me, run_id, recipe), me.today)

    def begin(self, ctx: Context, me: Visitor, run_id: str, recipe: Recipe) -> Begun:
        signed = ctx.sign(RECIPE_PURPOSE, [run_id, self.name, recipe])
        return Begun(self.unstored(ctx, me, run_id, recipe), signed)
