"""What lies behind a later street's values: the hand's chances, and how the others would reply.

It needs no NumPy. `forecasting.py` works these out.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from trainer.coach.spots import Choice
from trainer.coach.strengths import Stage
from trainer.stud.cards import Seat


class Chances(NamedTuple):
    """At the showdown, if all who are in stay."""

    share: float  # of the pot, on average
    scoop: float
    nothing: float


class Reply(NamedTuple):
    """What the others do about a choice, until the street ends or it is the seat's turn again."""

    all_fold: float
    raised: float  # or bet, after a check
    # These two are of the times that someone stays.
    rivals: float  # how many do
    share: float  # of the pot, at a showdown with them


class Forecast(NamedTuple):
    """Every figure is to the hundredth. The rake changes none of them."""

    chances: Chances | None  # None, with no replies, if the deck may run short
    replies: Mapping[Choice, Reply]  # to a call and, if it is legal, to a raise
    stages: Mapping[Seat, Sequence[Stage]]  # of each opponent still in
