"""The value of every seven-card hand, in tables. Here a greater value wins, for lows too."""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from trainer.stud.high import STRAIGHTS, Category
from trainer.stud.low import LOW_RANKS
from trainer.stud.rankings import ACE_TO_FIVE, EIGHT_OR_BETTER, HIGH, Ranking

Bytes: TypeAlias = NDArray[np.uint8]
Mains: TypeAlias = NDArray[np.uint16]
Integers: TypeAlias = NDArray[np.int64]

# From two to ace, each the least number that gives every set of seven ranks a sum of its own.
RANK_KEYS = (0, 1, 5, 22, 98, 453, 2031, 8698, 22854, 83661, 262349, 636345, 1479181)
NO_LOW = 0

_RANKS = len(RANK_KEYS)
_BITS = 1 << np.arange(_RANKS)
_MASKS = np.arange(1 << _RANKS)  # every set of ranks, with the two as its lowest bit
_CATEGORY_SHIFT = 2 * _RANKS


class ValueTable(NamedTuple):
    by_ranks: NDArray[Any]  # by the sum of rank keys, for a hand with no flush
    by_suit: Mains | None = None  # by the set of ranks in one suit, where flushes count


def table_of(ranking: Ranking[Any]) -> ValueTable:
    return _TABLES[ranking]()


@cache
def high_categories() -> Bytes:
    """The `Category` of each high value."""
    return (np.union1d(*_high_strengths()) >> _CATEGORY_SHIFT).astype(np.uint8)


@cache
def _high() -> ValueTable:
    in_order = np.union1d(*_high_strengths())
    plain, flush = (in_order.searchsorted(each).astype(np.uint16) for each in _high_strengths())
    return ValueTable(_by_key(plain), flush)


@cache
def _eight_or_better() -> ValueTable:
    """From 1 for 8-7-6-5-4 to 56 for the wheel."""
    lowest = _lowest(ace_low(_rank_sets()[1][0]), 5)
    qualifies = (np.bitwise_count(lowest) == 5) & (lowest < 1 << len(LOW_RANKS))
    lows = np.unique(lowest[qualifies])
    values = np.where(qualifies, len(lows) - lows.searchsorted(lowest), NO_LOW)
    return ValueTable(_by_key(values.astype(np.uint8)))


@cache
def _ace_to_five() -> ValueTable:
    once, twice, thrice, _ = ace_low(_rank_sets()[1])
    once = _lowest(once, 5)
    twice = _lowest(twice, 5 - np.bitwise_count(once))
    thrice = _lowest(thrice, 5 - np.bitwise_count(once) - np.bitwise_count(twice))
    repeats = 5 - np.bitwise_count(once).astype(np.int64)
    weakness = ((repeats << _RANKS | thrice) << _RANKS | twice) << _RANKS | once
    return ValueTable(_by_key(np.unique(-weakness, return_inverse=True)[1].astype(np.uint16)))


_TABLES: dict[Ranking[Any], Callable[[], ValueTable]] = {
    HIGH: _high,
    EIGHT_OR_BETTER: _eight_or_better,
    ACE_TO_FIVE: _ace_to_five,
}


def ace_low(ranks: NDArray[Any]) -> NDArray[Any]:
    """Sets of ranks with the ace moved from the highest bit to the lowest."""
    moved: NDArray[Any] = (ranks << 1 | ranks >> _RANKS - 1) & (1 << _RANKS) - 1
    return moved


def _by_key(values: NDArray[Any]) -> NDArray[Any]:
    keys = _rank_sets()[0]
    table = np.zeros(keys.max() + 1, values.dtype)
    table[keys] = values
    return table


@cache
def _high_strengths() -> tuple[Integers, Integers]:
    """Of every seven ranks with no flush, and of every set of ranks in one suit."""
    return _plain_strengths(*_rank_sets()[1]), _flush_strengths()


@cache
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


def _lowest(masks: Integers, count: NDArray[Any] | int) -> Integers:
    """Only the lowest `count` ranks of each set."""
    kept = np.zeros_like(masks)
    for bit in _BITS:
        kept |= masks & bit * (np.bitwise_count(kept) < count)
    return kept
