"""One person's revealed answers in a live quiz. `services/live/` asks its questions."""

from dataclasses import dataclass

from trainer.services.context import Context
from trainer.services.runs.kind import RunKind
from trainer.study.log import Run, Storable
from trainer.text import Message


@dataclass(frozen=True, kw_only=True)
class LivePlan(Storable):
    title: str
    is_built_in: bool = False  # then the title is translated


class LiveAnswers(RunKind[LivePlan]):
    name = "live"
    plan_type = LivePlan

    def title(self, run: Run[LivePlan]) -> Message | str:
        title = run.plan.title
        return Message(title, {}) if run.plan.is_built_in else title

    def length(self, ctx: Context, run: Run[LivePlan]) -> int:
        return run.answered

    def step(self, ctx: Context, run: Run[LivePlan]) -> None:
        return None


LIVE = LiveAnswers()
