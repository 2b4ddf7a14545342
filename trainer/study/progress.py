"""The figures on the progress page."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from datetime import date, timedelta
from typing import NamedTuple

from trainer.drills.base import Drill, Skill
from trainer.stud.tiers import Tier
from trainer.study.recent import Change
from trainer.study.schedule import Schedule
from trainer.study.tallies import AnswerTotals, total

_DAY = timedelta(days=1)


class SkillStanding(NamedTuple):
    skill: Skill
    schedule: Schedule
    tally: AnswerTotals
    recalled: int  # right answers in reviews
    is_often_missed: bool  # of late

    @property
    def state(self) -> str:
        if self.schedule.is_mastered(self.recalled):
            return "mastered"
        if self.is_often_missed or self.schedule.is_shaky:
            return "weak"
        return "new" if self.schedule.is_new else "learning"


class DrillStanding(NamedTuple):
    drill: Drill
    skills: list[SkillStanding]
    change: Change | None
    hurried: AnswerTotals | None  # in sprints and under time limits

    @property
    def tally(self) -> AnswerTotals:
        return total(each.tally for each in self.skills)

    def count_in(self, state: str) -> int:
        return sum(each.state == state for each in self.skills)


class Mixup(NamedTuple):
    right: Tier
    named: Tier
    times: int
    skill: str  # where it happens most


def streak(days: Collection[date], today: date) -> int:
    """Study days in a row. It is not broken until today has passed without an answer."""
    day, length = today if today in days else today - _DAY, 0
    while day in days:
        day, length = day - _DAY, length + 1
    return length


def calendar(today: date, weeks: int) -> list[date]:
    """The days up to today, from a Monday."""
    first = today - timedelta(days=today.weekday(), weeks=weeks - 1)
    return [first + _DAY * offset for offset in range((today - first).days + 1)]


def mixups(tallies: Mapping[str, AnswerTotals], most: int) -> list[Mixup]:
    skills: dict[tuple[Tier, Tier], Counter[str]] = defaultdict(Counter)
    for key, tally in tallies.items():
        right, named, skill = key.split()
        skills[Tier(right), Tier(named)][skill] += tally.asked
    commonest = sorted(skills.items(), key=lambda item: -item[1].total())[:most]
    return [Mixup(*tiers, seen.total(), seen.most_common(1)[0][0]) for tiers, seen in commonest]
