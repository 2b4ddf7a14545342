"""Where a learner's review stands today. Every page that says what is due or new asks here."""

from collections import Counter
from datetime import date, timedelta
from typing import NamedTuple

from trainer.drills.base import Skill
from trainer.drills.registry import skill_named
from trainer.services.context import Context
from trainer.services.runs import reviews
from trainer.services.runs.kind import Begun
from trainer.services.visitors import Visitor
from trainer.store import derived
from trainer.study.agenda import Reason
from trainer.study.progress import streak

FORECAST_DAYS = 14
_DAY = timedelta(days=1)


class Today(NamedTuple):
    """The three lists have the skills that today's review has still to ask."""

    begun: Begun
    left: int  # questions, if all are answered rightly
    due: list[Skill]
    new: list[Skill]
    early: list[Skill]  # not due yet, but worth a question
    unseen: int  # skills that are switched on and have never been reviewed or placed
    coming_up: dict[date, int]  # skills due on each day from today
    next_on: date | None  # the first day after today with something to review
    streak: int

    @property
    def answered(self) -> int:
        return self.begun.run.answered

    @property
    def done(self) -> bool:
        """Whether today's review was finished. On a day with nothing to ask, it is not."""
        return self.answered > 0 and not self.left


def status(ctx: Context, me: Visitor) -> Today:
    begun = reviews.todays(ctx, me)
    due, new, early = [], [], []
    for entry in reviews.still_to_ask(ctx, begun.run):
        is_early = entry.reason is Reason.EARLY
        (new if entry.is_new else early if is_early else due).append(skill_named(entry.skill))
    schedules, tomorrow = reviews.my_schedules(ctx, me), me.today + _DAY
    in_hand = {skill.id for skill in (*due, *new, *early)}
    # What is due but not in today's review waits for tomorrow's.
    later = Counter(
        max(each.due_on, tomorrow)
        for each in schedules
        if each.due_on and not each.is_new and each.skill not in in_hand
    )
    unseen = {each.skill for each in schedules if each.is_new}
    days = [tomorrow + _DAY * offset for offset in range(FORECAST_DAYS - 1)]
    return Today(
        begun,
        left=reviews.REVIEW.length(ctx, begun.run) - begun.run.answered,
        due=due,
        new=new,
        early=early,
        unseen=len(unseen),
        coming_up={me.today: len(due)} | {day: later[day] for day in days},
        next_on=tomorrow if unseen - in_hand else min(later, default=None),
        streak=streak(derived.study_days(ctx.db, me.id), me.today),
    )
