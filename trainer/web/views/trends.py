"""Scales for the charts that templates draw as SVG. Positions are percentages of the plot."""

import math
from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from trainer.drills.base import Skill
from trainer.drills.registry import skill_named
from trainer.study.tallies import AnswerTotals, total


class Point(NamedTuple):
    day: date
    value: float
    x: float
    y: float


class Trend(NamedTuple):
    points: list[Point]
    top: float


def trend(values: Mapping[date, float], top: float | None = None) -> Trend:
    """Evenly spaced points on an axis from zero to `top`, by default a round number."""
    top = top or 10 * max(1, math.ceil(max(values.values()) / 10))
    gaps = len(values) - 1
    points = [
        Point(
            day,
            value,
            round(100 * index / gaps, 1) if gaps else 50,
            round(100 - 100 * value / top, 1),
        )
        for index, (day, value) in enumerate(values.items())
    ]
    return Trend(points, top)


class Daily(NamedTuple):
    days: dict[date, AnswerTotals]
    accuracy: Trend
    speed: Trend


def daily(days: Mapping[date, AnswerTotals], recent_days: int) -> Daily | None:
    if not days:
        return None
    recent = dict(list(days.items())[-recent_days:])
    return Daily(
        recent,
        trend({day: totals.accuracy for day, totals in recent.items()}, top=1),
        trend({day: totals.seconds for day, totals in recent.items()}),
    )


class DecisionCosts(NamedTuple):
    overall: AnswerTotals
    recent: dict[date, AnswerTotals]
    trend: Trend
    dearest: list[tuple[Skill, AnswerTotals]]  # the situations that have lost most in all


def decision_costs(
    days: Mapping[date, AnswerTotals], skills: Mapping[str, AnswerTotals], recent_days: int
) -> DecisionCosts | None:
    if not days:
        return None
    recent = dict(list(days.items())[-recent_days:])
    losing = [(skill_named(id), totals) for id, totals in skills.items() if totals.lost]
    return DecisionCosts(
        total(days.values()),
        recent,
        trend({day: totals.lost_per_hundred for day, totals in recent.items()}),
        sorted(losing, key=lambda each: -each[1].lost)[:3],
    )
