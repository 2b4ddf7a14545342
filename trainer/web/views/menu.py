"""The site's five parts. The menu leads to each one's first page, and its tabs to the others."""

from collections.abc import Sequence
from typing import NamedTuple

from trainer.text import Message, msg


class Tab(NamedTuple):
    endpoint: str
    label: Message


class Part(NamedTuple):
    label: Message
    tabs: Sequence[Tab]


MENU = (
    Part(
        msg("Learn"),
        [
            Tab("course.index", msg("Course")),
            Tab("rules.tiers", msg("Tier chart")),
            Tab("rules.index", msg("Rules")),
        ],
    ),
    Part(
        msg("Train"),
        [
            Tab("drills.choose", msg("Drills")),
            Tab("review.index", msg("Review")),
            Tab("sprint.index", msg("Sprint")),
            Tab("progress.index", msg("Progress")),
        ],
    ),
    Part(msg("Play"), [Tab("play.index", msg("Play"))]),
    Part(
        msg("Analyse"),
        [
            Tab("hands.index", msg("My hands")),
            Tab("charts.index", msg("Charts")),
            Tab("explore.index", msg("Explore")),
        ],
    ),
    Part(
        msg("Classroom"),
        [
            Tab("classes.index", msg("Classes")),
            Tab("live.index", msg("Live quiz")),
            Tab("teach.index", msg("Teach")),
            Tab("lessons.index", msg("Lessons")),
        ],
    ),
)


def part_with(endpoint: str | None) -> Part | None:
    return next((part for part in MENU for tab in part.tabs if tab.endpoint == endpoint), None)
