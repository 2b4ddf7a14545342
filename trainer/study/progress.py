"""The figures on the progress page."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from trainer.drills.base import Skill
from trainer.stud.tiers import Tier
from trainer.study.schedule import MASTERED_DAYS, Schedule
from trainer.study.tallies import AnswerTotals

_WEAK_BELOW = 0.75
_DAY = timedelta(days=1)


class Standing(NamedTuple):
    skill: Skill
    schedule: Schedule
    tally: AnswerTotals

    @property
    def state(self) -> str:
        if self.schedule.is_mastered:
            return "mastered"
        if self.schedule.is_shaky or (self.tally.asked and self.tally.accuracy < _WEAK_BELOW):
            return "weak"
        return "new" if self.schedule.is_new else "learning"

    @property
    def mastery(self) -> float:
        """From 0 to 1, which only a mastered skill reaches."""
        return 1 if self.schedule.is_mastered else min(self.schedule.stability / MASTERED_DAYS, 0.9)


class Mixup(NamedTuple):
    right: Tier
    named: Tier
    times: int
    skill: str  # where it happens most


def weakest(standings: Sequence[Standing], most: int) -> list[Standing]:
    weak = [each for each in standings if each.state == "weak"]
    # One imagined right answer keeps a single slip from outranking a habit.
    return sorted(weak, key=lambda each: (each.tally.marks + 1) / (each.tally.asked + 1))[:most]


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


def coming_up(schedules: Sequence[Schedule], today: date, days: int) -> dict[date, int]:
    due = Counter(max(each.due_on, today) for each in schedules if each.due_on)
    return {today + _DAY * offset: due[today + _DAY * offset] for offset in range(days)}


def mixups(tallies: Mapping[str, AnswerTotals], most: int) -> list[Mixup]:
    skills: dict[tuple[Tier, Tier], Counter[str]] = defaultdict(Counter)
    for key, tally in tallies.items():
        right, named, skill = key.split()
        skills[Tier(right), Tier(named)][skill] += tally.asked
    commonest = sorted(skills.items(), key=lambda item: -item[1].total())[:most]
    return [Mixup(*tiers, seen.total(), seen.most_common(1)[0][0]) for tiers, seen in commonest]
