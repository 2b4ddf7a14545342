"""How some cards are likely to end once they are seven, and how often they beat others.

This is worked out from tables, with no dealing, so it is a little rough: hands are sorted into
levels, and dead cards count only against a flush. The networks are given it as a head start.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from trainer.coach import masks
from trainer.coach.masks import Array
from trainer.odds.tables import RANK_KEYS, tables
from trainer.stud.cards import DECK, RANKS, SUITS
from trainer.stud.high import Category
from trainer.stud.rules import Game
from trainer.stud.stakes import SEVENTH

# How many levels each kind of high hand is cut into, from the worst.
_CUTS = {
    Category.HIGH_CARD: 2,
    Category.PAIR: 13,
    Category.TWO_PAIR: 12,
    Category.TRIPS: 3,
    Category.STRAIGHT: 3,
    Category.FLUSH: 3,
    Category.FULL_HOUSE: 2,
    Category.QUADS: 1,
    Category.STRAIGHT_FLUSH: 1,
}
_HIGH_LEVELS = sum(_CUTS.values())
_FIRST_LEVEL = dict(zip(_CUTS, np.cumsum([0, *_CUTS.values()]).tolist(), strict=False))
# The least value of each level of low: 8-7, 8-6, 8-5, 8-4, 7-6 and so on. Level 0 is no low.
_LOW_CUTS = (1, 21, 31, 35, 36, 46, 50, 51, 55, 56)

# The ranks of some cards are a number in base five, with a digit for each rank.
_DIGITS = 5 ** np.arange(len(RANKS), dtype=np.int32)
_LOWER_RANKS = 7
_KEY_OF_SUIT = ((np.arange(1 << len(RANKS))[:, None] >> np.arange(len(RANKS))) & 1) @ _DIGITS
_FLUSH = 5  # cards


class Outlook(NamedTuple):
    """The chance of ending at each level or below it. The level is the last axis."""

    high: Array
    low: Array | None

    def of(self, rows: int | slice | Array) -> "Outlook":
        return Outlook(self.high[rows], None if self.low is None else self.low[rows])


class Matchup(NamedTuple):
    """One hand's chances against another's. A tie counts as half."""

    share: Array  # of the pot
    halves: list[Array]  # in a split pot, of winning the high, winning the low and losing it


class _Tables(NamedTuple):
    upper: Array  # these two, by the two halves of a key, add up to its row
    lower: Array
    high: Array  # by row and level, for a hand that makes no flush
    low: Array
    flush: Array  # its chance, by cards to come, cards lacking, the suit's outs and cards unseen
    below_flush: Array  # by the kind of flush and level


def outlook_of(game: Game, cards: Array, unseen: Array, also: Array | None = None) -> Outlook:
    """`also` is one more rank to suppose held, in a suit that does not matter, or 0."""
    found, suits = _tables(), masks.by_suit(cards)
    keys, held = _KEY_OF_SUIT.take(suits).sum(axis=0), np.bitwise_count(cards)
    if also is not None:
        adds = (also > 0) & (masks.count_of(masks.ONLY.take(also), unseen) > 0)
        keys, held = keys + _DIGITS.take(also - 1) * adds, held + adds
    upper, lower = np.divmod(keys, _DIGITS[_LOWER_RANKS])
    rows = found.upper.take(upper) + found.lower.take(lower)

    unseen_suits = masks.by_suit(unseen).reshape((len(SUITS),) + (1,) * (cards.ndim - 1) + (-1,))
    suited, outs, ranks = masks.longest_suit(suits, unseen_suits)
    chance = found.flush[
        SEVENTH - held, np.maximum(_FLUSH - suited, 0), outs, np.bitwise_count(unseen)
    ]
    kind = np.where(masks.RUN_LENGTH.take(ranks) == _FLUSH, 3, (ranks >> 11).clip(max=2))
    spoilt = found.below_flush.take(kind, axis=0)
    spoilt *= -chance[..., None]
    spoilt += 1
    spoilt *= found.high.take(rows, axis=0)
    return Outlook(spoilt, found.low.take(rows, axis=0) if game.splits_pot else None)


def matchup(own: Outlook, other: Outlook) -> Matchup:
    high = _beats(own.high, other.high)
    if own.low is None or other.low is None:
        return Matchup(high, [])
    no_low = own.low[..., 0] * other.low[..., 0]
    low = _beats(own.low, other.low) - no_low / 2
    return Matchup((high * (1 + no_low) + low) / 2, [high, low, 1 - no_low - low])


def _beats(own: Array, other: Array) -> Array:
    ahead = np.vecdot(own[..., 1:], other[..., :-1]) - np.vecdot(own[..., :-1], other[..., 1:])
    chance: Array = (0.5 + ahead / 2).clip(0, 1)
    return chance


@cache
def _tables() -> _Tables:
    lowers, uppers = _rank_counts(_LOWER_RANKS), _rank_counts(len(RANKS) - _LOWER_RANKS)
    # Each upper half has a block of rows, for the lower halves that are short enough to join it.
    fitting = np.searchsorted(lowers.sum(axis=1), SEVENTH - uppers.sum(axis=1), side="right")
    starts = fitting.cumsum() - fitting
    within = np.arange(fitting.sum()) - starts.repeat(fitting)
    counts = np.hstack([lowers[within], uppers.repeat(fitting, axis=0)])
    upper, lower = _by_key(uppers, starts), _by_key(lowers, np.arange(len(lowers)))

    sizes, keys = counts.sum(axis=1), counts @ _DIGITS
    whole = counts[sizes == SEVENTH] @ np.array(RANK_KEYS)
    levels = _high_levels().take(tables().high[whole]), np.digitize(tables().low[whole], _LOW_CUTS)
    ends = np.zeros((len(counts), _HIGH_LEVELS + len(_LOW_CUTS) + 1), np.float32)
    high, low = np.split(ends, [_HIGH_LEVELS], axis=1)
    for part, level in zip((high, low), levels, strict=True):
        part[sizes == SEVENTH] = level[:, None] <= np.arange(part.shape[1])
    for size in reversed(range(SEVENTH)):
        for rank, digit in enumerate(_DIGITS):
            rows = np.flatnonzero((sizes == size) & (counts[:, rank] < len(SUITS)))
            above, below = np.divmod(keys[rows] + digit, _DIGITS[_LOWER_RANKS])
            chance = (len(SUITS) - counts[rows, rank, None]) / (len(DECK) - size)
            ends[rows] += chance * ends[upper[above] + lower[below]]

    plain = range(_FIRST_LEVEL[Category.FLUSH], _FIRST_LEVEL[Category.FULL_HOUSE])
    flushes = [*plain, _FIRST_LEVEL[Category.STRAIGHT_FLUSH]]
    below_flush = np.greater.outer(flushes, np.arange(_HIGH_LEVELS)).astype(np.float32)
    return _Tables(upper, lower, high.copy(), low.copy(), _flush_chances(), below_flush)


def _rank_counts(ranks: int) -> Array:
    """Every way to hold up to seven cards of so many ranks, the fewest cards first."""
    counts = np.indices((len(SUITS) + 1,) * ranks, np.int8).reshape(ranks, -1).T
    counts = counts[counts.sum(axis=1) <= SEVENTH]
    ordered: Array = counts[np.argsort(counts.sum(axis=1), kind="stable")]
    return ordered


def _by_key(counts: Array, values: Array) -> Array:
    found = np.zeros(5 ** counts.shape[1], np.int32)
    found[counts @ _DIGITS[: counts.shape[1]]] = values
    return found


def _high_levels() -> Array:
    """By high value. A kind's levels each hold about as many different hands."""
    kinds = tables().category
    levels = np.empty(len(kinds), np.int64)
    for kind, cuts in _CUTS.items():
        values = np.flatnonzero(kinds == kind)
        levels[values] = _FIRST_LEVEL[kind] + np.arange(len(values)) * cuts // len(values)
    return levels


def _flush_chances() -> Array:
    chances = np.zeros((SEVENTH + 1, _FLUSH + 1, len(RANKS) + 1, len(DECK) + 1), np.float32)
    chances[:, 0] = 1
    outs, unseen = np.ogrid[1 : len(RANKS) + 1, 1 : len(DECK) + 1]
    hit = np.minimum(outs / unseen, 1)
    for to_come in range(1, SEVENTH + 1):
        after = chances[to_come - 1, :, :, :-1]
        chances[to_come, 1:, 1:, 1:] = hit * after[:-1, :-1] + (1 - hit) * after[1:, 1:]
    return chances
