"""One person's revealed answers in a live quiz. `services/live/` asks its questions."""

from trainer.services.context import Context
from trainer.services.runs.kind import RunKind
from trainer.study.log import Run
from trainer.text import Message


class LiveAnswers(RunKind):
    name = "live"

    def title(self, run: Run) -> Message | str:
        title = str(run.plan["title"])
        return Message(title, {}) if run.plan.get("is_built_in") else title

    def length(self, ctx: Context, run: Run) -> int:
        return run.answered

    def step(self, ctx: Context, run: Run) -> None:
        return None


LIVE = LiveAnswers()
