"""Where a learner's review stands today. Every page that says what is due or new asks here."""

from collections import Counter
from datetime import date, timedelta
from typing import NamedTuple

from trainer.drills.base import Skill
from trainer.drills.registry import skill_named
from trainer.services.context import Context
from trainer.services.runs.kind import Begun
from trainer.services.runs.kinds import reviews
from trainer.services.visitors import Visitor
from trainer.store import derived
from trainer.study.progress import streak

FORECAST_DAYS = 14
_DAY = timedelta(days=1)


class Today(NamedTuple):
    day: date
    begun: Begun[reviews.ReviewPlan]
    left: int  # questions, if all are answered rightly
    due: list[Skill]  # these two have the skills that today's review has still to ask
    new: list[Skill]
    unseen: int  # skills that are switched on and are still new
    due_on: dict[str, date]  # when the review next takes each of the others
    streak: int

    @property
    def answered(self) -> int:
        return self.begun.run.answered

    @property
    def done(self) -> bool:
        """Whether today's review was finished. On a day with nothing to ask, it is not."""
        return self.answered > 0 and not self.left

    @property
    def coming_up(self) -> dict[date, int]:
        """How many skills are due on each day from today."""
        due = Counter(self.due_on.values())
        return {day: due[day] for day in (self.day + _DAY * n for n in range(FORECAST_DAYS))}

    @property
    def next_on(self) -> date | None:
        """The day of the next review, once today's is over."""
        return self.day + _DAY if self.unseen else min(self.due_on.values(), default=None)


def status(ctx: Context, me: Visitor) -> Today:
    begun = reviews.todays(ctx, me)
    left, states = reviews.questions_left(ctx, begun.run), reviews.my_skills(ctx, me)
    planned = begun.run.plan.entries
    due = [skill for skill in left if not planned[skill].is_new]
    # What is due but not in today's review, because that is full or has begun, waits a day.
    later = {
        each.skill: max(each.due_on, me.today + _DAY)
        for each in states
        if each.due_on and not each.is_new
    }
    return Today(
        me.today,
        begun,
        left=sum(left.values()),
        due=[skill_named(skill) for skill in due],
        new=[skill_named(skill) for skill in left if planned[skill].is_new],
        unseen=sum(each.is_new for each in states),
        due_on=later | dict.fromkeys(due, me.today),
        streak=streak(derived.study_days(ctx.db, me.id), me.today),
    )
