"""The value of every seven-card hand, in tables. Here a greater value wins, for lows too."""

from functools import cache
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from trainer.stud.high import STRAIGHTS, Category
from trainer.stud.low import LOW_RANKS

Bytes: TypeAlias = NDArray[np.uint8]
Highs: TypeAlias = NDArray[np.uint16]
Integers: TypeAlias = NDArray[np.int64]

# From two to ace, each the least number that gives every set of seven ranks a sum of its own.
RANK_KEYS = (0, 1, 5, 22, 98, 453, 2031, 8698, 22854, 83661, 262349, 636345, 1479181)
NO_LOW = 0

_RANKS = len(RANK_KEYS)
_BITS = 1 << np.arange(_RANKS)
_MASKS = np.arange(1 << _RANKS)  # every set of ranks, with the two as its lowest bit
_CATEGORY_SHIFT = 2 * _RANKS


class Tables(NamedTuple):
    high: Highs  # by the sum of rank keys, for a hand with no flush
    low: Bytes  # by the sum of rank keys
    flush: Highs  # by the set of ranks held in one suit; 0 for fewer than five
    category: Bytes  # by high value


@cache
def tables() -> Tables:
    keys, held = _rank_sets()
    plain, flushes = _plain_strengths(*held), _flush_strengths()
    strengths = np.array(sorted({*plain.tolist(), *flushes.tolist()}))
    high = np.zeros(keys.max() + 1, np.uint16)
    high[keys] = np.searchsorted(strengths, plain)
    low = np.zeros(keys.max() + 1, np.uint8)
    low[keys] = _low_values()[held[0]]
    flush = np.searchsorted(strengths, flushes).astype(np.uint16)
    return Tables(high, low, flush, (strengths >> _CATEGORY_SHIFT).astype(np.uint8))


def _rank_sets() -> tuple[Integers, Integers]:
    """Every seven ranks: their key, and the ranks held at least once, twice, thrice, four times."""
    sizes, keys, held = np.zeros(1, np.int64), np.zeros(1, np.int64), np.zeros((4, 1), np.int64)
    for bit, key in zip(_BITS, RANK_KEYS, strict=True):
        before, copies = np.nonzero(sizes[:, None] + np.arange(5) <= 7)
        sizes, keys = sizes[before] + copies, keys[before] + copies * key
        held = held[:, before] | bit * (copies > np.arange(4)[:, None])
    return keys[sizes == 7], held[:, sizes == 7]


def _plain_strengths(
    ranks: Integers, pairs: Integers, trips: Integers, quads: Integers
) -> Integers:
    run, best_trips, two_pair = _straight_tops()[ranks], _top(trips, 1), _top(pairs, 2)
    filler = _top(pairs & ~best_trips, 1)
    best_first = [
        (quads > 0, _strength(Category.QUADS, quads, _top(ranks & ~quads, 1))),
        ((trips > 0) & (filler > 0), _strength(Category.FULL_HOUSE, best_trips, filler)),
        (run > 0, _strength(Category.STRAIGHT, run)),
        (trips > 0, _strength(Category.TRIPS, trips, _top(ranks & ~trips, 2))),
        (
            np.bitwise_count(pairs) > 1,
            _strength(Category.TWO_PAIR, two_pair, _top(ranks & ~two_pair, 1)),
        ),
        (pairs > 0, _strength(Category.PAIR, pairs, _top(ranks & ~pairs, 3))),
    ]
    fits, strengths = zip(*best_first, strict=True)
    best: Integers = np.select(fits, strengths, _strength(Category.HIGH_CARD, _top(ranks, 5)))
    return best


def _flush_strengths() -> Integers:
    run = _straight_tops()
    return np.select(
        [run > 0, np.bitwise_count(_MASKS) >= 5],
        [_strength(Category.STRAIGHT_FLUSH, run), _strength(Category.FLUSH, _top(_MASKS, 5))],
    )


def _strength(category: Category, made: Integers, kickers: Integers | int = 0) -> Integers:
    return made << _RANKS | kickers | int(category) << _CATEGORY_SHIFT


def _top(masks: Integers, count: int) -> Integers:
    """Only the highest `count` ranks of each set."""
    kept: Integers = _MASKS
    for _ in range(_RANKS - count):
        kept = np.where(np.bitwise_count(kept) > count, kept & (kept - 1), kept)
    return kept[masks]


def _straight_tops() -> Integers:
    """For each set of ranks, the top rank of its best straight, or 0."""
    runs = [sum(1 << (rank - 2) for rank in run) for run in STRAIGHTS]
    return np.select([_MASKS & run == run for run in runs], [int(run[0]) for run in STRAIGHTS])


def _low_values() -> Bytes:
    """For each set of ranks, its low: from 1 for 8-7-6-5-4 to 56 for the wheel."""
    lowest = np.zeros_like(_MASKS)
    for place, rank in enumerate(LOW_RANKS):
        lowest |= (_MASKS >> (rank - 2) & (np.bitwise_count(lowest) < 5)) << place
    qualifies = np.bitwise_count(lowest) == 5
    lows = np.flatnonzero(np.bincount(lowest[qualifies]))
    return np.where(qualifies, len(lows) - np.searchsorted(lows, lowest), NO_LOW).astype(np.uint8)
