"""The kind of table that a decision is valued for: who the opponents are, and the rake."""

from decimal import Decimal
from enum import StrEnum
from math import inf
from typing import NamedTuple

from trainer.text import InputError, Listed, Message, Percent, msg
from trainer.text.errors import excerpt

USUAL_RAKE, USUAL_CAP = 0.05, 1.0  # the cap is in small bets


class Opponents(StrEnum):
    STRONG = "strong"
    LOW_STAKES = "low-stakes"  # they call too much, and their raises mean what they say

    @property
    def label(self) -> Message:
        return msg("Strong opponents") if self is Opponents.STRONG else msg("Low-stakes opponents")

    @property
    def other(self) -> "Opponents":
        return Opponents.LOW_STAKES if self is Opponents.STRONG else Opponents.STRONG

    @property
    def phrase(self) -> Message:
        if self is Opponents.STRONG:
            return msg("against strong opponents")
        return msg("against low-stakes opponents")


class Conditions(NamedTuple):
    """Rake is taken from every pot, less any uncalled bet."""

    opponents: Opponents = Opponents.STRONG
    rake: float = 0  # a share of the pot
    cap: float = inf  # the most that is taken from one pot, in small bets

    @property
    def label(self) -> Message:
        """A short name, for a menu or the heading of a question."""
        if not self.rake:
            return msg("{opponents}, no rake", opponents=self.opponents.label)
        return msg("{opponents}, {share} rake", opponents=self.opponents.label, share=self._share)

    @property
    def phrase(self) -> Message:
        """All of it, to end a sentence: "against strong opponents, with no rake"."""
        against = self.opponents.phrase
        if not self.rake:
            return msg("{against}, with no rake", against=against)
        if self.cap == inf:
            return msg("{against}, with {share} rake", against=against, share=self._share)
        cap = msg("{amount} small bets", amount=Decimal(f"{self.cap:.2f}"))
        return msg(
            "{against}, with {share} rake capped at {cap}",
            against=against,
            share=self._share,
            cap=msg("one small bet") if self.cap == 1 else cap,
        )

    @property
    def basis(self) -> Message:
        """What to say beside the coach's values."""
        return msg(
            "Values are in small bets, counted from now. They are an estimate {against}.",
            against=self.phrase,
        )

    @property
    def _share(self) -> Percent:
        return Percent(self.rake, 0 if round(100 * self.rake, 1).is_integer() else 1)


STRONG_NO_RAKE = Conditions()


class Rake(NamedTuple):
    """A rake as a card room states it."""

    percent: Decimal
    cap: Decimal | None = None  # in the money of the stakes

    def conditions(self, opponents: Opponents, small_bet: Decimal) -> Conditions:
        if not self.percent or self.cap == 0:
            return Conditions(opponents)
        cap = inf if self.cap is None else float(self.cap / small_bet)
        return Conditions(opponents, float(self.percent / 100), cap)


class TableKind(StrEnum):
    """The conditions that a learner or a lesson can choose from. The values are stored."""

    LOW_STAKES_RAKE = "low-stakes-rake"
    LOW_STAKES = "low-stakes"
    STRONG_RAKE = "strong-rake"
    STRONG = "strong"

    @property
    def conditions(self) -> Conditions:
        opponents = Opponents(self.removesuffix("-rake"))
        if self.endswith("-rake"):
            return Conditions(opponents, USUAL_RAKE, USUAL_CAP)
        return Conditions(opponents)

    @property
    def label(self) -> Message:
        return self.conditions.label

    @classmethod
    def of(cls, conditions: Conditions) -> "TableKind | None":
        return next((kind for kind in cls if kind.conditions == conditions), None)


def table_kind_named(name: str) -> TableKind:
    try:
        return TableKind(name.strip().lower())
    except ValueError:
        message = msg(
            "There are no opponents “{name}”. The choices are {known}.",
            name=excerpt(name),
            known=Listed([kind.value for kind in TableKind]),
        )
        raise InputError("bad-opponents", message) from None
