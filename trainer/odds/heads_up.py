"""Every deal between two players, counted without visiting each.

From third street there are eighteen billion. Pairing every draw of one player with every draw of
the other is easy, since only their values matter, but it includes pairs that share a card.
Inclusion-exclusion takes those out: subtract the pairs that both hold a given card, add back those
that both hold a given two, and so on.
"""

from collections.abc import Sequence
from itertools import combinations
from math import comb
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from trainer.odds.deals import every_draw
from trainer.odds.evaluator import Evaluator, Values
from trainer.odds.outcomes import OutcomeCounts
from trainer.odds.tables import NO_LOW, Bytes, Integers
from trainer.stud.cards import Card

_SetNumbers: TypeAlias = NDArray[np.unsignedinteger]

# Few draws hold any larger set of cards, so comparing them pair by pair is quicker than sorting.
_MOST_SHARED_TO_SORT = 2
_PAIRS_AT_A_TIME = 1 << 18
_HIGH_BITS, _LOW_BITS = 13, 6
_NOBODY, _FIRST, _SECOND, _BOTH = range(4)  # winners, as bits of an outcome


class _Sorted(NamedTuple):
    """For each set of shared cards, the values of the draws that hold it, by rising high."""

    places: Integers  # the set's number, with the high value in the bits below it
    lows: Bytes
    counts: Integers


def count_heads_up(
    outcomes: OutcomeCounts, evaluator: Evaluator, hands: Sequence[Sequence[Card]]
) -> None:
    """Add every deal that completes two hands, each with at least three known cards."""
    deck_size, needs = evaluator.deck_size, [7 - len(known) for known in hands]
    players = [
        (need, evaluator.rank(every_draw(deck_size, need), known))
        for need, known in zip(needs, hands, strict=True)
    ]
    for shared in range(min(needs) + 1):
        sign = (-1) ** shared
        sets = {need: _sets_held(deck_size, need, shared) for need in set(needs)}
        if shared <= _MOST_SHARED_TO_SORT:
            first, second = (_sorted_by_set(values, sets[need]) for need, values in players)
            _pair_sorted(outcomes, first, second, sign)
        else:
            holders = {need: _holders(held, comb(deck_size, shared)) for need, held in sets.items()}
            _pair_each(outcomes, [(values, holders[need]) for need, values in players], sign)


def _sets_held(deck_size: int, need: int, size: int) -> _SetNumbers:
    """A column for each draw: its sets of so many cards, numbered as `every_draw` orders them."""
    draws, number = every_draw(deck_size, need), np.min_scalar_type(comb(deck_size, size))
    choices = list(combinations(range(need), size))
    sets = np.zeros((len(choices), draws.shape[1]), number)
    for place in range(size):
        before = np.array([comb(card, place + 1) for card in range(deck_size)]).astype(number)
        terms = {row: before.take(draws[row]) for row in {chosen[place] for chosen in choices}}
        for numbers, chosen in zip(sets, choices, strict=True):
            numbers += terms[chosen[place]]
    return sets


def _sorted_by_set(values: Values, sets: _SetNumbers) -> _Sorted:
    high, low = values
    keys = sets.astype(np.uint32)
    keys <<= _HIGH_BITS + _LOW_BITS
    keys |= high.astype(np.uint32) << _LOW_BITS | (NO_LOW if low is None else low)
    distinct, counts = np.unique(keys, return_counts=True)
    places, lows = np.divmod(distinct, 1 << _LOW_BITS)
    return _Sorted(places.astype(np.int64), lows.astype(np.uint8), counts)


def _holders(sets: _SetNumbers, count: int) -> Integers:
    """A row for each of the `count` sets, with the draws that hold it."""
    return (np.argsort(sets.T.ravel(), kind="stable") // len(sets)).reshape(count, -1)


def _pair_sorted(outcomes: OutcomeCounts, first: _Sorted, second: _Sorted, sign: int) -> None:
    """Count the second player's draws below, level with and above each of the first's highs."""
    sets = first.places >> _HIGH_BITS
    starts = second.places.searchsorted(np.arange(sets[-1] + 2) << _HIGH_BITS)
    level = second.places.searchsorted([first.places, first.places + 1])
    edges = np.stack([starts[sets], *level, starts[sets + 1]])
    everyone = _running_total(second.counts)
    for low in np.flatnonzero(np.bincount(first.lows)).tolist():
        mine = np.flatnonzero(first.lows == low)
        my_edges, my_counts = edges.take(mine, axis=1), first.counts.take(mine)
        worse_lows = _running_total(second.counts * (second.lows < low))
        same_lows = _running_total(second.counts * (second.lows == low))
        total, worse, same = (
            np.diff(running.take(my_edges) @ my_counts)
            for running in (everyone, worse_lows, same_lows)
        )
        tied = _NOBODY if low == NO_LOW else _BOTH
        for low_winners, counts in (_FIRST, worse), (tied, same), (_SECOND, total - worse - same):
            for high_winners, count in zip((_FIRST, _BOTH, _SECOND), counts, strict=True):
                outcomes.add_outcome(high_winners, low_winners, sign * int(count))


def _running_total(counts: Integers) -> Integers:
    totals = np.empty(len(counts) + 1, np.int64)
    totals[0] = 0
    np.cumsum(counts, out=totals[1:])
    return totals


def _pair_each(
    outcomes: OutcomeCounts, players: Sequence[tuple[Values, Integers]], sign: int
) -> None:
    """Count each draw against each of the other player's that holds the same set."""
    first, second = (holders for _, holders in players)
    step = _PAIRS_AT_A_TIME // second.shape[1]
    for start in range(0, len(first), step):
        mine, theirs = (
            _pick(values, holders[start : start + step].T) for values, holders in players
        )
        for row, high in enumerate(mine.main):
            outcomes.add([Values(high, None if mine.low is None else mine.low[row]), theirs], sign)


def _pick(values: Values, draws: Integers) -> Values:
    return Values(values.main.take(draws), None if values.low is None else values.low.take(draws))
