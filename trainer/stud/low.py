"""Ranking lows. The ace is low, and straights and flushes do not count."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from trainer.stud.cards import RANKS, Card, Rank
from trainer.stud.high import Category

ACE_TO_KING = (Rank.ACE, *RANKS[:-1])
LOW_RANKS = ACE_TO_KING[:8]  # those that qualify in hi-lo
_LOW_VALUE = {rank: rank.ace_low for rank in LOW_RANKS}
_CATEGORIES = {  # by the size of the largest group of one rank, and whether there is a second
    (1, False): Category.HIGH_CARD,
    (2, False): Category.PAIR,
    (2, True): Category.TWO_PAIR,
    (3, False): Category.TRIPS,
    (3, True): Category.FULL_HOUSE,
    (4, False): Category.QUADS,
}


class Low(NamedTuple):
    """The lesser value wins. `values` run from a pair, or else the top card, with the ace as 1."""

    category: Category
    values: tuple[int, ...]

    @property
    def ranks(self) -> tuple[Rank, ...]:
        return tuple(ACE_TO_KING[value - 1] for value in self.values)

    @property
    def code(self) -> str:
        """Such as `7532A`."""
        return "".join(rank.letter for rank in self.ranks)

    def __str__(self) -> str:
        return "-".join(rank.face for rank in self.ranks)


WHEEL = Low(Category.HIGH_CARD, (5, 4, 3, 2, 1))


def is_low(rank: Rank) -> bool:
    return rank in _LOW_VALUE


def rank_low(cards: Iterable[Card]) -> Low | None:
    """The best five different ranks of eight or lower, if the cards have so many."""
    values = sorted({_LOW_VALUE[card.rank] for card in cards if card.rank in _LOW_VALUE})
    return Low(Category.HIGH_CARD, tuple(values[4::-1])) if len(values) >= 5 else None


def lowest_cards(cards: Iterable[Card]) -> tuple[Card, ...]:
    """One card of each of the lowest low ranks, top card first: five make the best low."""
    by_rank: dict[Rank, Card] = {}
    for card in cards:
        by_rank.setdefault(card.rank, card)
    return tuple([by_rank[rank] for rank in LOW_RANKS if rank in by_rank][:5][::-1])


def rank_ace_to_five(cards: Iterable[Card]) -> Low:
    """The lowest hand in one to seven cards, with no qualifier. A pair is worse than any rank."""
    return _ace_to_five(tuple(sorted([card.rank.ace_low for card in cards])))


@lru_cache(maxsize=4096)  # room for every board
def _ace_to_five(rising: tuple[int, ...]) -> Low:
    # A second card of a rank plays only when there are too few different ranks.
    by_copy = sorted((place - rising.index(value), value) for place, value in enumerate(rising))
    counts = Counter(value for _, value in by_copy[:5])
    values = sorted(counts.elements(), key=lambda value: (counts[value], value), reverse=True)
    groups = sum(count > 1 for count in counts.values())
    return Low(_CATEGORIES[counts[values[0]], groups > 1], tuple(values))


def cards_of_low(low: Low, cards: Iterable[Card]) -> tuple[Card, ...]:
    """The cards that make a low, in the order of its values."""
    left, chosen = list(cards), []
    for rank in low.ranks:
        chosen.append(next(card for card in left if card.rank is rank))
        left.remove(chosen[-1])
    return tuple(chosen)
