"""How long a student has for an exam that is under way."""

from datetime import datetime, timedelta
from typing import NamedTuple

from trainer.services.context import Context
from trainer.services.runs.attempts import source_of
from trainer.services.teaching import standings
from trainer.services.visitors import Visitor
from trainer.store import assignments
from trainer.study.log import Run


class Deadline(NamedTuple):
    due_at: datetime
    left: timedelta


def deadline(ctx: Context, me: Visitor, run: Run) -> Deadline | None:
    """The visitor's own, with any extension."""
    assignment = assignments.by_id(ctx.db, source_of(run).name)
    due_at = standings.mine(ctx, me, [assignment])[0].due_at if assignment else None
    return Deadline(due_at, max(due_at - ctx.now(), timedelta())) if due_at else None
