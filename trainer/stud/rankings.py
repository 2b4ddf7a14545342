"""The ways in which the games compare hands, boards and single cards."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from trainer.stud.cards import Card, Seat, Suit
from trainer.stud.high import High, rank_high
from trainer.stud.low import Low, rank_ace_to_five, rank_low

Value = TypeVar("Value", High, Low)


@dataclass(frozen=True, eq=False)
class Ranking(Generic[Value]):
    value_of: Callable[[Sequence[Card]], Value | None]  # None for cards that do not qualify
    is_low: bool  # the lesser value wins, and the ace is the lowest card

    def best(self, hands: Mapping[Seat, Sequence[Card]]) -> tuple[Value | None, tuple[Seat, ...]]:
        """The winning value, and the seats that hold it from the dealer's left."""
        values = {seat: value for seat in sorted(hands) if (value := self.value_of(hands[seat]))}
        best = (min if self.is_low else max)(values.values(), default=None)
        return best, tuple([seat for seat, value in values.items() if value == best])

    def height(self, card: Card) -> tuple[int, Suit]:
        """Orders single cards by rank and then by suit, from the lowest."""
        return card.rank.ace_low if self.is_low else card.rank, card.suit

    def merit(self, card: Card) -> tuple[int, int]:
        """Orders single cards from the worst to the best."""
        return (-card.rank.ace_low, -card.suit) if self.is_low else card


HIGH = Ranking(rank_high, is_low=False)
EIGHT_OR_BETTER = Ranking(rank_low, is_low=True)
ACE_TO_FIVE = Ranking[Low](rank_ace_to_five, is_low=True)
