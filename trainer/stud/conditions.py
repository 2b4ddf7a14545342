"""The kind of table that a decision is valued for: who the opponents are, and the rake."""

from enum import StrEnum
from math import inf
from typing import NamedTuple

from trainer.text import Message, msg


class Opponents(StrEnum):
    STRONG = "strong"
    LOW_STAKES = "low-stakes"  # they call too much, and their raises mean what they say

    @property
    def label(self) -> Message:
        return msg("Strong opponents") if self is Opponents.STRONG else msg("Low-stakes opponents")


class Conditions(NamedTuple):
    """Rake is taken from every pot, less any uncalled bet."""

    opponents: Opponents = Opponents.STRONG
    rake: float = 0  # a share of the pot
    cap: float = inf  # the most that is taken from one pot, in small bets


STRONG_NO_RAKE = Conditions()
