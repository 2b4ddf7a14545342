"""Ranking lows: five different ranks, eight or lower, with the ace low."""

from collections.abc import Iterable
from typing import NamedTuple

from trainer.stud.cards import RANKS, Card, Rank

LOW_RANKS = (Rank.ACE, *RANKS[:7])  # lowest first
_LOW_VALUE = {rank: rank.ace_low for rank in LOW_RANKS}


class Low(NamedTuple):
    """The lesser value wins. `values` run from the top card down, with the ace as 1."""

    values: tuple[int, ...]

    @property
    def ranks(self) -> tuple[Rank, ...]:
        return tuple(LOW_RANKS[value - 1] for value in self.values)

    @property
    def code(self) -> str:
        """Such as `7532A`."""
        return "".join(rank.letter for rank in self.ranks)

    def __str__(self) -> str:
        return "-".join(self.code)


WHEEL = Low((5, 4, 3, 2, 1))


def is_low(rank: Rank) -> bool:
    return rank in _LOW_VALUE


def rank_low(cards: Iterable[Card]) -> Low | None:
    """The best low in the cards. Straights and flushes do not spoil it."""
    values = sorted({_LOW_VALUE[card.rank] for card in cards if card.rank in _LOW_VALUE})
    return Low(tuple(values[4::-1])) if len(values) >= 5 else None


def lowest_cards(cards: Iterable[Card]) -> tuple[Card, ...]:
    """One card of each of the lowest low ranks, top card first: five make the best low."""
    by_rank: dict[Rank, Card] = {}
    for card in cards:
        by_rank.setdefault(card.rank, card)
    return tuple([by_rank[rank] for rank in LOW_RANKS if rank in by_rank][:5][::-1])
