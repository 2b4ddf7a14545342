"""What the coach says of one decision, and the verdict on each choice. It needs no NumPy."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from trainer.coach.spots import Choice

# The most that a choice may lose, in small bets.
RIGHT_WITHIN = 0.1
CLOSE_WITHIN = 0.3


class Result(StrEnum):
    RIGHT = "right"
    CLOSE = "close"
    WRONG = "wrong"
    UNSURE = "unsure"  # the margin leaves it open


class Values(NamedTuple):
    """Each mapping is by legal choice.

    Money is in small bets, to the hundredth, so that a verdict agrees with the figures shown.
    """

    of: Mapping[Choice, float]  # folding is worth 0
    margins: Mapping[Choice, float]  # the half-width, at 95%, of what the choice loses
    chances: Mapping[Choice, float]  # how often a good player makes the choice at this table

    @property
    def best(self) -> Choice:
        return max(self.of, key=self.of.__getitem__)

    @property
    def also(self) -> list[Choice]:
        """The other choices that are right."""
        right = [choice for choice in self.of if self.result(choice) is Result.RIGHT]
        return [choice for choice in right if choice is not self.best]

    @property
    def has_clear_error(self) -> bool:
        return any(self.result(choice) is Result.WRONG for choice in self.of)

    @property
    def is_sure(self) -> bool:
        """Whether every choice has a verdict."""
        return all(self.result(choice) is not Result.UNSURE for choice in self.of)

    def cost(self, choice: Choice) -> float:
        return round(self.of[self.best] - self.of[choice], 2)

    def result(self, choice: Choice) -> Result:
        cost, margin = self.cost(choice), self.margins[choice]
        if cost <= RIGHT_WITHIN:
            return Result.RIGHT if round(cost + margin, 2) <= CLOSE_WITHIN else Result.UNSURE
        if cost <= CLOSE_WITHIN:
            return Result.CLOSE if cost > margin else Result.UNSURE
        return Result.WRONG if round(cost - margin, 2) > RIGHT_WITHIN else Result.UNSURE

    def charge(self, choice: Choice) -> float:
        """The whole cost of a choice that is close or wrong, and otherwise nothing."""
        return self.cost(choice) if self.result(choice) in (Result.CLOSE, Result.WRONG) else 0
