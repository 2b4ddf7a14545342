"""A leak over time."""

from datetime import date
from random import Random

import pytest

from trainer.own_hands.trend import MOST_PERIODS, Change, Period, trend_of


def sittings(*counts):
    days = (date(2026, 1, day) for day in range(1, len(counts) + 1))
    return [
        Period(day, day, cases, wrong) for day, (wrong, cases) in zip(days, counts, strict=True)
    ]


@pytest.mark.parametrize(
    ("counts", "change"),
    [
        ([(4, 4)], "unproven"),
        ([(3, 3), (0, 3)], "unproven"),  # one chance in 20
        ([(4, 4), (0, 4)], "shrunk"),  # one in 70
        ([(3, 4), (1, 4)], "unproven"),
        ([(0, 4), (4, 4)], "grown"),
        ([(30, 100), (20, 100)], "unproven"),
        ([(300, 1000), (200, 1000)], "shrunk"),
        ([(50, 100)] * 12 + [(0, 15)], "shrunk"),
        ([(40, 50), (0, 50), (0, 50), (40, 50)], "grown"),
    ],
)
def test_a_change_must_be_beyond_chance(counts, change):
    assert trend_of(sittings(*counts)).change == change


def test_a_steady_habit_is_seldom_said_to_have_shrunk():
    rng = Random(0)
    counts = ([(sum(rng.choices((0, 1), k=20)), 20) for _ in range(8)] for _ in range(400))
    assert sum(trend_of(sittings(*each)).change is Change.SHRUNK for each in counts) <= 10


def test_many_sittings_become_a_few_periods_with_the_latest_alone():
    many = sittings(*((day % 3, day) for day in range(2, 30)))
    periods = trend_of(many).periods
    assert len(periods) == MOST_PERIODS and periods[-1] == many[-1]
    assert Period.joining(periods) == Period.joining(many)


@pytest.mark.parametrize(("counts", "bounds"), [((0, 10), (0, 0.278)), ((5, 10), (0.237, 0.763))])
def test_the_margin_is_wilsons(counts, bounds):
    assert sittings(counts)[0].bounds == pytest.approx(bounds, abs=0.001)
