"""How some cards are likely to end once they are seven, and how often they beat others.

This is worked out from tables, with no dealing, so it is a little rough: hands are sorted into
levels, and dead cards count only against a flush. The networks are given it as a head start.
"""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from trainer.coach import masks
from trainer.coach.masks import Array
from trainer.odds.tables import RANK_KEYS, high_categories, table_of
from trainer.stud.cards import DECK, RANKS, SUITS
from trainer.stud.high import Category
from trainer.stud.rankings import ACE_TO_FIVE, EIGHT_OR_BETTER, HIGH, Ranking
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
_UNPAIRED_LOWS = 1287

# The ranks of some cards are a number in base five, with a digit for each rank.
_DIGITS = 5 ** np.arange(len(RANKS), dtype=np.int32)
_LOWER_RANKS = 7
_KEY_OF_SUIT = ((np.arange(1 << len(RANKS))[:, None] >> np.arange(len(RANKS))) & 1) @ _DIGITS
_FLUSH = 5  # cards
_PLAIN_FLUSHES = range(_FIRST_LEVEL[Category.FLUSH], _FIRST_LEVEL[Category.FULL_HOUSE])
_BELOW_FLUSH = np.greater.outer(  # by the kind of flush and level
    [*_PLAIN_FLUSHES, _FIRST_LEVEL[Category.STRAIGHT_FLUSH]], np.arange(_HIGH_LEVELS)
).astype(np.float32)


class Outlook(NamedTuple):
    """The chance of ending at each level or below it. The level is the last axis."""

    main: Array
    low: Array | None  # in a split pot

    def of(self, rows: int | slice | Array) -> "Outlook":
        return Outlook(self.main[rows], None if self.low is None else self.low[rows])


class Matchup(NamedTuple):
    """One hand's chances against another's. A tie counts as half."""

    share: Array  # of the pot
    halves: list[Array]  # in a split pot, of winning the high, winning the low and losing it


class _Rows(NamedTuple):
    """Every way to hold up to seven ranks has a row."""

    upper: Array  # these two, by the two halves of a key, add up to its row
    lower: Array
    counts: Array  # by row and rank

    def of(self, keys: Array) -> Array:
        upper, lower = np.divmod(keys, _DIGITS[_LOWER_RANKS])
        rows: Array = self.upper.take(upper) + self.lower.take(lower)
        return rows


def outlook_of(game: Game, cards: Array, unseen: Array, also: Sequence[Array] = ()) -> Outlook:
    """Each of `also` is one more rank to suppose held, in a suit that does not matter, or 0."""
    suits = masks.by_suit(cards)
    keys, held = _KEY_OF_SUIT.take(suits).sum(axis=0), np.bitwise_count(cards)
    for rank in also:
        adds = (rank > 0) & (masks.count_of(masks.ONLY.take(rank), unseen) > 0)
        keys, held = keys + _DIGITS.take(rank - 1) * adds, held + adds
    rows = _rows().of(keys)
    main, *low = (_endings(ranking).take(rows, axis=0) for ranking in game.rankings)
    if game.high:
        main *= _spared_by_flush(suits, held, unseen)
    return Outlook(main, low[0] if low else None)


def _spared_by_flush(suits: Array, held: Array, unseen: Array) -> Array:
    """The chance, by level, that no flush lifts the hand above it."""
    unseen_suits = masks.by_suit(unseen).reshape((len(SUITS),) + (1,) * (held.ndim - 1) + (-1,))
    suited, outs, ranks = masks.longest_suit(suits, unseen_suits)
    lacking = np.maximum(_FLUSH - suited, 0)
    chance = _flush_chances()[SEVENTH - held, lacking, outs, np.bitwise_count(unseen)]
    kind = np.where(masks.RUN_LENGTH.take(ranks) == _FLUSH, 3, (ranks >> 11).clip(max=2))
    spared: Array = _BELOW_FLUSH.take(kind, axis=0)
    spared *= -chance[..., None]
    spared += 1
    return spared


def matchup(own: Outlook, other: Outlook) -> Matchup:
    high = _beats(own.main, other.main)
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
def _rows() -> _Rows:
    lowers, uppers = _rank_counts(_LOWER_RANKS), _rank_counts(len(RANKS) - _LOWER_RANKS)
    # Each upper half has a block of rows, for the lower halves that are short enough to join it.
    fitting = np.searchsorted(lowers.sum(axis=1), SEVENTH - uppers.sum(axis=1), side="right")
    starts = fitting.cumsum() - fitting
    within = np.arange(fitting.sum()) - starts.repeat(fitting)
    counts = np.hstack([lowers[within], uppers.repeat(fitting, axis=0)])
    return _Rows(_by_key(uppers, starts), _by_key(lowers, np.arange(len(lowers))), counts)


@cache
def _endings(ranking: Ranking[Any]) -> Array:
    """By row and level, the chance of ending there or below, with flushes left out."""
    counts = _rows().counts
    sizes, keys = counts.sum(axis=1), counts @ _DIGITS
    values = table_of(ranking).by_ranks[counts[sizes == SEVENTH] @ np.array(RANK_KEYS)]
    levels = _LEVELS[ranking](values)
    ends = np.zeros(
        (len(counts), _HIGH_LEVELS if ranking is HIGH else levels.max() + 1), np.float32
    )
    ends[sizes == SEVENTH] = levels[:, None] <= np.arange(ends.shape[1])
    for size in reversed(range(SEVENTH)):
        for rank, digit in enumerate(_DIGITS):
            rows = np.flatnonzero((sizes == size) & (counts[:, rank] < len(SUITS)))
            chance = (len(SUITS) - counts[rows, rank, None]) / (len(DECK) - size)
            ends[rows] += chance * ends[_rows().of(keys[rows] + digit)]
    return ends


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


def _high_levels(highs: Array) -> Array:
    """A kind's levels each hold about as many different hands."""
    kinds = high_categories()
    levels = np.empty(len(kinds), np.int64)
    for kind, cuts in _CUTS.items():
        values = np.flatnonzero(kinds == kind)
        levels[values] = _FIRST_LEVEL[kind] + np.arange(len(values)) * cuts // len(values)
    return levels.take(highs)


def _ace_to_five_levels(lows: Array) -> Array:
    """The best lows each have a level, and a level holds more of them as they get worse."""
    cuts = np.unique(np.geomspace(1, _UNPAIRED_LOWS, 48).round())
    levels: Array = len(cuts) - np.digitize(lows.max() - lows, cuts)
    return levels


_LEVELS: dict[Ranking[Any], Callable[[Array], Array]] = {
    HIGH: _high_levels,
    EIGHT_OR_BETTER: lambda lows: np.digitize(lows, _LOW_CUTS),
    ACE_TO_FIVE: _ace_to_five_levels,
}


@cache
def _flush_chances() -> Array:
    """By cards to come, cards lacking, the suit's outs and cards unseen."""
    chances = np.zeros((SEVENTH + 1, _FLUSH + 1, len(RANKS) + 1, len(DECK) + 1), np.float32)
    chances[:, 0] = 1
    outs, unseen = np.ogrid[1 : len(RANKS) + 1, 1 : len(DECK) + 1]
    hit = np.minimum(outs / unseen, 1)
    for to_come in range(1, SEVENTH + 1):
        after = chances[to_come - 1, :, :, :-1]
        chances[to_come, 1:, 1:, 1:] = hit * after[:-1, :-1] + (1 - hit) * after[1:, 1:]
    return chances
