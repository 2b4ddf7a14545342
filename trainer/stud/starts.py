"""A starting hand, and the facts about it that tiers and advice are built from."""

from collections.abc import Sequence
from typing import NamedTuple

from trainer.stud.cards import Card, Rank, Suit
from trainer.stud.high import STRAIGHTS


def is_high(rank: Rank) -> bool:
    return rank >= Rank.TEN


class Start(NamedTuple):
    first_hole: Card
    second_hole: Card
    door: Card

    @property
    def ranks(self) -> frozenset[Rank]:
        return frozenset([card.rank for card in self])

    @property
    def is_trips(self) -> bool:
        return len(self.ranks) == 1

    @property
    def pair(self) -> Rank | None:
        """The paired rank, if there is exactly a pair."""
        return sorted(self)[1].rank if len(self.ranks) == 2 else None

    @property
    def kicker(self) -> Card | None:
        """The card beside a pair."""
        pair = self.pair
        return next(card for card in self if card.rank is not pair) if pair else None

    @property
    def paired_cards(self) -> list[Card]:
        pair = self.pair
        return [card for card in self if card.rank is pair]

    @property
    def is_concealed(self) -> bool:
        return self.first_hole.rank is self.second_hole.rank

    @property
    def suit(self) -> Suit | None:
        """The suit of a three-flush."""
        return self.door.suit if len({card.suit for card in self}) == 1 else None

    @property
    def high_cards(self) -> list[Card]:
        return sorted([card for card in self if is_high(card.rank)], reverse=True)

    @property
    def straights(self) -> list[tuple[Rank, ...]]:
        """The straights that would use all three cards."""
        ranks = self.ranks
        return [run for run in STRAIGHTS if ranks.issubset(run)] if len(ranks) == 3 else []

    @property
    def is_run(self) -> bool:
        """Three ranks in a row, with the ace at either end."""
        ranks = self.ranks
        return len(ranks) == 3 and (
            max(ranks) - min(ranks) == 2 or ranks == {Rank.ACE, Rank.TWO, Rank.THREE}
        )

    def overcards(self, doors: Sequence[Card]) -> list[Card]:
        """Its high cards that are above every one of these door cards."""
        return [card for card in self.high_cards if all(card.rank > door.rank for door in doors)]
