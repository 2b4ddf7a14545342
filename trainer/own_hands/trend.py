"""A leak over time: how often its spots were misplayed in each period, and whether that changed."""

from collections.abc import Sequence
from datetime import date
from enum import StrEnum
from itertools import accumulate, groupby
from math import exp, lgamma, sqrt
from typing import NamedTuple

MOST_PERIODS = 5
_DEVIATIONS = 1.96
_BY_CHANCE = 0.025  # how often a steady habit may be said to have shrunk, and again to have grown


class Change(StrEnum):
    SHRUNK = "shrunk"
    GROWN = "grown"
    UNPROVEN = "unproven"


class Period(NamedTuple):
    first: date
    last: date
    cases: int
    mistakes: int

    @classmethod
    def joining(cls, periods: Sequence["Period"]) -> "Period":
        cases, mistakes = sum(p.cases for p in periods), sum(p.mistakes for p in periods)
        return cls(periods[0].first, periods[-1].last, cases, mistakes)

    @property
    def rate(self) -> float:
        return self.mistakes / self.cases

    @property
    def bounds(self) -> tuple[float, float]:
        """Return where the true rate lies, 19 times in 20: Wilson's interval."""
        extra = _DEVIATIONS**2
        middle = self.mistakes + extra / 2
        reach = _DEVIATIONS * sqrt(self.mistakes * (1 - self.rate) + extra / 4)
        low, high = ((middle + sign * reach) / (self.cases + extra) for sign in (-1, 1))
        return max(low, 0), min(high, 1)


class Trend(NamedTuple):
    periods: Sequence[Period]  # the earliest first
    change: Change = Change.UNPROVEN
    compared: Sequence[Period] = ()  # all before the change, and all since


def trend_of(sittings: Sequence[Period]) -> Trend:
    """The sittings are in order. Of several proven changes, the latest is given."""
    periods = _in_few_periods(sittings)
    for cut in reversed(range(1, len(periods))):
        before, since = Period.joining(periods[:cut]), Period.joining(periods[cut:])
        for change, fewer, more in (Change.SHRUNK, since, before), (Change.GROWN, before, since):
            # Each cut is another chance to be fooled, so they share the allowance.
            if _chance_of_so_few(fewer, more) < _BY_CHANCE / (len(periods) - 1):
                return Trend(periods, change, (before, since))
    return Trend(periods)


def _in_few_periods(sittings: Sequence[Period]) -> list[Period]:
    """Return the latest sitting alone, after the others in groups of about as many cases."""
    if len(sittings) <= MOST_PERIODS:
        return list(sittings)
    *earlier, latest = sittings
    *starts, total = accumulate((each.cases for each in earlier), initial=0)
    groups = groupby(
        zip(starts, earlier, strict=True), key=lambda each: (MOST_PERIODS - 1) * each[0] // total
    )
    return [*(Period.joining([each for _, each in group]) for _, group in groups), latest]


def _chance_of_so_few(one: Period, other: Period) -> float:
    """Return how often `one` would get no more of the mistakes, if they fell at random.

    This is Fisher's exact test, which holds for a handful of cases too.
    """
    mistakes = one.mistakes + other.mistakes
    every_way = _log_ways(one.cases + other.cases, mistakes)
    return sum(
        exp(_log_ways(one.cases, count) + _log_ways(other.cases, mistakes - count) - every_way)
        for count in range(max(0, mistakes - other.cases), one.mistakes + 1)
    )


def _log_ways(items: int, chosen: int) -> float:
    return lgamma(items + 1) - lgamma(chosen + 1) - lgamma(items - chosen + 1)
