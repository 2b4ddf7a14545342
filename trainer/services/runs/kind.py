"""What differs between one kind of run and another. Asking and grading are the same for all."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from datetime import timedelta
from typing import ClassVar, Generic, NamedTuple, TypeVar

from trainer.drills.base import Question
from trainer.services.context import Context
from trainer.services.visitors import Visitor
from trainer.stud.cards import Card
from trainer.stud.conditions import Conditions, TableKind
from trainer.stud.rules import RULE_SETS, Rules
from trainer.study.log import Answered, AnyRun, Json, Plan_co, Role, Run, Storable
from trainer.text import InputError, Message, msg

P = TypeVar("P", bound=Storable)

RECIPE_PURPOSE = "recipe"
OFFERED_FOR = timedelta(days=30)  # an unfinished run, to carry on with


@dataclass(frozen=True, kw_only=True)
class DealtPlan(Storable):
    """The plan of a run that deals fresh questions, at the table where it began."""

    rules: str
    opponents: str = TableKind.STRONG

    @property
    def rule_set(self) -> Rules:
        return RULE_SETS[self.rules]

    @property
    def conditions(self) -> Conditions:
        return TableKind(self.opponents).conditions


class Step(NamedTuple):
    question: Question
    role: Role = Role.PRACTICE
    retry_of: int | None = None
    changed: Card | None = None  # a card to mark on the table


class Begun(NamedTuple, Generic[Plan_co]):
    """A run, with its signed recipe if it is not stored yet. It is stored at its first answer."""

    run: Run[Plan_co]
    signed_recipe: str | None = None


class Unfinished(NamedTuple):
    title: Message
    run: AnyRun
    length: int


def stale_question() -> InputError:
    message = msg(
        "That question has changed since it was shown, so it was not counted. Try this one."
    )
    return InputError("stale-question", message)


class RunKind(ABC, Generic[P]):
    name: ClassVar[str]
    plan_type: type[P]
    own_seat: ClassVar[bool] = False  # whether the learner sits in seat 1, whatever the drill
    dealt_ahead: ClassVar[int] = 0  # how many questions past the next one a browser may fetch

    @abstractmethod
    def title(self, run: Run[P]) -> Message | str: ...

    @abstractmethod
    def length(self, ctx: Context, run: Run[P]) -> int | None:
        """Return how many questions it has, as far as is known now. None is endless."""

    @abstractmethod
    def step(self, ctx: Context, run: Run[P]) -> Step | None:
        """Return the next question, the same every time, or None when the run is over."""

    def plan(self, ctx: Context, me: Visitor, run_id: str, recipe: Json) -> P:
        """Make the plan from what was asked for, or raise NotFound if the visitor may not have it.

        The learner can read a recipe in the address, so it must not give an answer away.
        """
        return self.plan_type.restore(recipe)

    def out_of(self, ctx: Context, run: Run[P]) -> int:
        """Return how many questions its score counts."""
        return run.answered

    def closed_reason(self, ctx: Context, run: Run[P]) -> Message | None:
        """Say why it takes no more answers, although questions are left."""
        return None

    def to_store(self, ctx: Context, run: Run[P]) -> Run[P]:
        """Return the run as it is to be kept. This precedes the transaction, so it may be slow."""
        return run

    def time_limit(self, run: Run[P]) -> int | None:
        """Return the seconds allowed for each question."""
        return None

    def ran_out_of_time(self, run: Run[P], answer: Answered) -> bool:
        return False

    def asked_at(self, run: Run[P], dealt_at: int) -> int:
        """Return when the learner came to a question that was sent at `dealt_at` milliseconds."""
        return dealt_at

    def after_answer(self, ctx: Context, run: Run[P], answer: Answered) -> None:
        """Write anything else that belongs in the answer's own transaction."""

    def unstored(self, ctx: Context, me: Visitor, run_id: str, recipe: Json) -> Run[P]:
        return Run(run_id, me.id, self.name, self.plan(ctx, me, run_id, recipe), me.today)

    def begin(self, ctx: Context, me: Visitor, run_id: str, recipe: Storable) -> Begun[P]:
        signed = ctx.sign(RECIPE_PURPOSE, [run_id, self.name, recipe.stored()])
        return Begun(self.unstored(ctx, me, run_id, recipe.stored()), signed)
