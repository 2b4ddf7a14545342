"""Counting who wins each deal, and what that is worth."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from trainer.odds.evaluator import Values
from trainer.odds.tables import NO_LOW, Bytes, Integers, Mains

Flags: TypeAlias = NDArray[np.bool_]

_MOST_BITS_TO_PACK = 4
_Z_95 = 1.96


class Summary(NamedTuple):
    """Each list has one figure for each player."""

    shares: list[float]
    scoop: list[float]
    high: list[float]
    low: list[float]
    margin: float  # of the least certain share, if the deals were a sample


class OutcomeCounts:
    """How often each outcome came up. An outcome has a bit for each winner of high, then of low."""

    def __init__(self, players: int) -> None:
        self._players = players
        self._counts = np.zeros(1 << 2 * players, np.int64)

    def add(self, hands: Sequence[Values], times: int = 1) -> None:
        """Count deals, given each player's values. The arrays may broadcast against each other."""
        wins = _wins([hand.main for hand in hands])
        if lows := [hand.low for hand in hands if hand.low is not None]:
            wins += _wins(lows, least=NO_LOW + 1)
        counts = _count_packed(wins) if len(wins) <= _MOST_BITS_TO_PACK else _count_numbered(wins)
        self._counts[: len(counts)] += times * counts

    def add_outcome(self, high_winners: int, low_winners: int, times: int) -> None:
        self._counts[low_winners << self._players | high_winners] += times

    def summary(self) -> Summary:
        outcomes = np.flatnonzero(self._counts)
        counts = self._counts[outcomes]
        deals = int(counts.sum())
        players = np.arange(self._players)[:, None]
        high, low = outcomes >> players & 1, outcomes >> players + self._players & 1
        other_half = np.where(low.any(axis=0), low, high)
        share = (high / high.sum(axis=0) + other_half / other_half.sum(axis=0)) / 2
        won, scoop, highs, lows, squares = (
            (each * counts).sum(axis=1) for each in (share, share == 1, high, low, share**2)
        )
        # Adding two wins and two losses (Agresti-Coull) keeps a small sample's margin above zero.
        padded = deals + 4
        variance = (squares + 2) / padded - ((won + 2) / padded) ** 2
        return Summary(
            (won / deals).tolist(),
            (scoop / deals).tolist(),
            (highs / deals).tolist(),
            (lows / deals).tolist(),
            _Z_95 * float(variance.max() / deals) ** 0.5,
        )


def _wins(values: Sequence[Bytes | Mains], least: int = 0) -> list[Flags]:
    """For each player, the deals in which they hold the best value, and it is at least `least`."""
    if len(values) == 2:
        first, second = values
        return [first >= _at_least(second, least), second >= _at_least(first, least)]
    best = _at_least(reduce(np.maximum, values), least)
    return [value == best for value in values]


def _at_least(values: Bytes | Mains, least: int) -> Bytes | Mains:
    # NumPy is far quicker with two arrays here than with an array and a number.
    return np.maximum(values, np.full_like(values, least)) if least else values


def _count_numbered(wins: Sequence[Flags]) -> Integers:
    number: type[np.unsignedinteger] = np.uint8 if len(wins) <= 8 else np.uint16
    outcomes = wins[-1].astype(number)
    for won in reversed(wins[:-1]):
        outcomes += outcomes
        outcomes += won.view(np.uint8)
    return np.bincount(outcomes.ravel())


def _count_packed(wins: Sequence[Flags]) -> Integers:
    """The same counts, 64 deals to a word, by splitting the deals on each bit in turn."""
    deals = wins[0].size
    words = np.zeros((len(wins), -(-deals // 64)), np.uint64)
    for row, won in zip(words.view(np.uint8), wins, strict=True):
        row[: -(-deals // 8)] = np.packbits(won)
    outcomes = np.stack([~words[0], words[0]])
    for row in words[1:]:
        outcomes = np.concatenate([outcomes & ~row, outcomes & row])
    counts: Integers = np.bitwise_count(outcomes).sum(axis=1, dtype=np.int64)
    counts[0] = 0  # every real deal has a winner, so these are the padding bits
    return counts
