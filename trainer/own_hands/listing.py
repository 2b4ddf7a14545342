"""Choosing and ordering a learner's hands, and the line that a list shows for each."""

from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from trainer.coach.kinds import HandKind
from trainer.own_hands.situations import Habit
from trainer.stud.rules import Game
from trainer.stud.stakes import Street


class Order(StrEnum):
    COST = "cost"
    NEWEST = "newest"
    OLDEST = "oldest"
    WON = "won"
    LOST = "lost"
    GAME = "game"
    STREET = "street"
    START = "start"


class Source(StrEnum):
    IMPORTED = "imported"
    PLAYED = "played"  # here, against the computer


class Scope(NamedTuple):
    """The hands that a report adds up. None lets every hand through."""

    game: Game | None = None
    source: Source | None = None
    import_id: str | None = None


class Selection(NamedTuple):
    """None lets every hand through."""

    order: Order = Order.COST
    least_lost: float | None = None
    game: Game | None = None
    street: Street | None = None
    kind: HandKind | None = None
    habit: Habit | None = None  # hands where following it was a mistake
    import_id: str | None = None
    source: Source | None = None


class Line(NamedTuple):
    """From `start` on, as in `GradedHand`, or None for a hand that is not graded."""

    id: int
    number: str
    played_at: datetime | None
    game: Game
    is_played: bool
    has_hero: bool
    start: str | None
    kind: HandKind | None
    street: Street | None
    net: float | None
    lost: float | None
    ungraded: int | None
