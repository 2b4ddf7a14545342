"""Sets of cards and of ranks as bits, so that thousands of hands are described at once.

A set of cards has sixteen bits for each suit. A set of ranks has the two as its lowest bit.
A rank by itself is a number from 1 for the two to 13 for the ace, with 0 for none.
"""

from collections.abc import Iterable
from functools import cache
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from trainer.stud.cards import DECK, Card
from trainer.stud.high import STRAIGHTS
from trainer.stud.low import LOW_RANKS
from trainer.stud.rankings import Ranking

Array: TypeAlias = NDArray[Any]

_BIT_OF = {card: 1 << 16 * card.suit + card.rank - 2 for card in DECK}
_EACH_SUIT = np.uint64(0x0001_0001_0001_0001)
_SUIT_SHIFTS = np.arange(0, 64, 16, dtype=np.uint64)
_SETS = np.arange(1 << 13, dtype=np.uint16)
_RUNS = np.array([[sum(1 << rank - 2 for rank in run)] for run in STRAIGHTS], np.uint16)

CARD_BITS = np.array(list(_BIT_OF.values()), np.uint64)  # by place in DECK
WHOLE_DECK = np.bitwise_or.reduce(CARD_BITS)
ACE = 1 << 12
LOWS = sum(1 << rank - 2 for rank in LOW_RANKS)
WHEEL = ACE | 0b1111


def _lowest_five() -> Array:
    """The five lowest ranks that count for a low, with the ace as the lowest bit."""
    lowest = np.zeros_like(_SETS)
    for place, rank in enumerate(LOW_RANKS):
        lowest |= (_SETS >> int(rank) - 2 & (np.bitwise_count(lowest) < 5)) << place
    return lowest


_IN_RUN = np.bitwise_count(_SETS & _RUNS)

# By rank.
ONLY = np.array([0, *(1 << rank for rank in range(13))], np.uint16)
ABOVE = np.array([(1 << 13) - (1 << rank) for rank in range(14)], np.uint16)

# By set of ranks.
TOP = np.array([ranks.bit_length() for ranks in range(1 << 13)], np.int8)
RUN_LENGTH = _IN_RUN.max(axis=0)  # the most cards towards one straight
RUN_COUNT = (_IN_RUN >= 3).sum(axis=0, dtype=np.uint8)  # straights with three cards or more
RUN_NEEDS = np.bitwise_or.reduce((_RUNS & ~_SETS) * (_IN_RUN == RUN_LENGTH), axis=0)
LOW = _lowest_five()  # of two with as many cards, the lesser is the better


class Held(NamedTuple):
    """The ranks held at least once, twice, three times and four times."""

    once: Array
    twice: Array
    thrice: Array
    all_four: Array


def mask_of(cards: Iterable[Card]) -> int:
    return sum([_BIT_OF[card] for card in cards])


@cache
def merits(ranking: Ranking[Any]) -> Array:
    """By place in DECK, each card's standing as a door card, from 0 for the worst."""
    return np.argsort([DECK.index(card) for card in sorted(DECK, key=ranking.merit)]).astype(
        np.uint8
    )


def by_suit(cards: Array) -> Array:
    """The ranks held in each suit, along a new first axis."""
    suits: Array = cards >> _SUIT_SHIFTS.reshape((4,) + (1,) * cards.ndim)
    return suits.astype(np.uint16)


def ranks_held(suits: Array) -> Held:
    either, both = suits[:2] | suits[2:], suits[:2] & suits[2:]
    return Held(
        either[0] | either[1],
        both[0] | both[1] | either[0] & either[1],
        both[0] & either[1] | both[1] & either[0],
        both[0] & both[1],
    )


def count_of(ranks: Array | int, cards: Array) -> Array:
    """How many of the cards have one of the ranks."""
    counts: Array = np.bitwise_count(cards & ranks * _EACH_SUIT)
    return counts


def longest_suit(suits: Array, unseen_suits: Array) -> tuple[Array, Array, Array]:
    """Its length, its unseen cards and its ranks. Ties never go by the suit's name."""
    length = np.bitwise_count(suits).astype(np.int32)
    best = ((length << 4 | np.bitwise_count(unseen_suits)) << 13 | suits).max(axis=0)
    return best >> 17, best >> 13 & 15, best & (1 << 13) - 1


def pair_strength(held: Held) -> Array:
    """Orders hands with straights and flushes left out, and boards exactly as the rules do."""
    kind = (
        np.bitwise_count(held.twice).clip(max=2) + 2 * (held.thrice > 0) + 2 * (held.all_four > 0)
    )
    strength: Array = kind.astype(np.int32) << 26 | held.twice.astype(np.int32) << 13 | held.once
    return strength
