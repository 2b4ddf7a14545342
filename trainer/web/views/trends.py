"""Scales for the charts that templates draw as SVG. Positions are percentages of the plot."""

import math
from collections.abc import Mapping
from datetime import date
from typing import NamedTuple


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
