"""Counting who wins each deal, and what that is worth."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

import numpy as np

from trainer.odds.evaluator import Values
from trainer.odds.tables import NO_LOW, Bytes, Highs, Integers

_FEW_OUTCOMES = 16
_Z_95 = 1.96


class Summary(NamedTuple):
    """Each list has one figure for each player."""

    shares: list[float]
    scoop: list[float]
    high: list[float]
    low: list[float]
    margin: float  # of the least certain share, if the deals were a sample


class Tally:
    """How often each outcome came up. An outcome has a bit for each winner of high, then of low."""

    def __init__(self, players: int, *, lows: bool) -> None:
        self._players = players
        self._counts = np.zeros(1 << players * (2 if lows else 1), np.int64)

    def add(self, hands: Sequence[Values], times: Integers | int = 1) -> None:
        """Count deals, given each player's values. The arrays may broadcast against each other."""
        outcomes = self._outcomes(hands).ravel()
        size = len(self._counts)
        if not isinstance(times, int):
            # Floats hold these sums exactly: they stay far below 2**53.
            self._counts += np.bincount(outcomes, times.ravel(), size).astype(np.int64)
        elif size <= _FEW_OUTCOMES:
            for outcome in range(size):
                if outcome % (1 << self._players):  # somebody always wins high
                    self._counts[outcome] += times * np.count_nonzero(outcomes == outcome)
        else:
            counts = np.bincount(outcomes)
            self._counts[: len(counts)] += times * counts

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
        # Two wins and two losses are imagined, so that a small sample never claims certainty.
        padded = deals + 4
        variance = (squares + 2) / padded - ((won + 2) / padded) ** 2
        return Summary(
            (won / deals).tolist(),
            (scoop / deals).tolist(),
            (highs / deals).tolist(),
            (lows / deals).tolist(),
            _Z_95 * float(variance.max() / deals) ** 0.5,
        )

    def _outcomes(self, hands: Sequence[Values]) -> Bytes | Highs:
        outcomes = _winners([hand.high for hand in hands])
        lows = [hand.low for hand in hands if hand.low is not None]
        if not lows:
            return outcomes
        low_winners = _winners(lows, above=NO_LOW)
        if self._players <= 4:
            return low_winners * np.uint8(1 << self._players) + outcomes
        return low_winners * np.uint16(1 << self._players) + outcomes


def _winners(values: Sequence[Bytes | Highs], above: int | None = None) -> Bytes:
    """A bit for each player who holds the best value."""
    best = reduce(np.maximum, values)
    winners: Bytes = (values[-1] == best).view(np.uint8)
    for value in reversed(values[:-1]):
        winners += winners
        winners += (value == best).view(np.uint8)
    if above is not None:
        winners *= (best > above).view(np.uint8)
    return winners
