"""The daily review set to a class, and each student's weeks of it. A week begins on Monday."""

from bisect import bisect_left
from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

WEEK = timedelta(days=7)
DAYS_A_WEEK = range(1, WEEK.days + 1)


class Homework(NamedTuple):
    id: str
    class_id: str
    days_a_week: int
    drills: tuple[str, ...]
    first_day: date
    last_day: date | None = None  # set when it is stopped

    def mondays(self, latest: date) -> list[date]:
        """Return the Monday of each of its weeks up to that day, and at least the first."""
        first = self.first_day - timedelta(days=self.first_day.weekday())
        return [first + WEEK * n for n in range(max(latest - first, timedelta()) // WEEK + 1)]

    def days_needed(self, monday: date) -> int:
        """Return how many days a week asks for. A short first week has its share, rounded down."""
        length = min(monday + WEEK - self.first_day, WEEK)
        return max(1, self.days_a_week * length // WEEK)


class Week(NamedTuple):
    monday: date
    days: Sequence[date]  # those done
    needed: int
    is_over: bool  # and the student had the whole of it

    @property
    def is_met(self) -> bool:
        return len(self.days) >= self.needed

    @property
    def counts(self) -> bool:
        """Whether the week is marked. One that a student has only had part of is never failed."""
        return self.is_over or self.is_met


class DaysDone(NamedTuple):
    """The days on which one student did a homework."""

    homework: Homework
    days: Sequence[date]  # those done, in order
    today: date
    joined_on: date | None = None  # the class
    left_on: date | None = None

    def week_of(self, monday: date) -> Week:
        done = self.days[bisect_left(self.days, monday) : bisect_left(self.days, monday + WEEK)]
        is_over = monday + WEEK <= min(
            self.homework.last_day or self.today, self.left_on or date.max
        )
        needed = self.homework.days_needed(monday)
        return Week(monday, done, needed, is_over and self._was_there_for(monday))

    def _was_there_for(self, monday: date) -> bool:
        """Whether they were in the class as that week began. A day done earlier shows it too."""
        since = min([self.joined_on or date.min, *self.days[:1]])
        return since <= max(monday, self.homework.first_day)

    @property
    def latest_day(self) -> date:
        """Return the last day to show. A student further east may be a day ahead of the teacher."""
        return max([self.homework.last_day or self.today, *self.days[-1:]])

    @property
    def weeks(self) -> list[Week]:
        return [self.week_of(monday) for monday in self.homework.mondays(self.latest_day)]

    @property
    def this_week(self) -> Week:
        return self.week_of(self.homework.mondays(self.today)[-1])

    @property
    def weeks_met(self) -> tuple[int, int]:
        """Return how many weeks were met, and how many count."""
        counted = [week for week in self.weeks if week.counts]
        return sum(week.is_met for week in counted), len(counted)

    @property
    def is_done_today(self) -> bool:
        return self.today in self.days
