"""Deals in bulk. Each column is one deal, and each row a card, given by its place in the deck."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import comb

import numpy as np

from trainer.odds.tables import Bytes

_DEALS_AT_A_TIME = 1 << 15


@lru_cache(maxsize=8)
def every_draw(deck_size: int, cards: int) -> Bytes:
    """Every set of so many cards, each rising down its column, ordered by its last card first."""
    draws = np.empty((cards, comb(deck_size, cards)), np.uint8)
    if cards:
        shorter = every_draw(deck_size - 1, cards - 1)
        for last in range(cards - 1, deck_size):
            start, end = comb(last, cards), comb(last + 1, cards)
            draws[:-1, start:end] = shorter[:, : end - start]
            draws[-1, start:end] = last
    draws.flags.writeable = False
    return draws


def every_deal(deck_size: int, needs: Sequence[int]) -> Iterator[Bytes]:
    """Every way to give each player the number of cards that they need, in batches."""
    choices, total = [], 1
    for need in needs:
        # A draw is in rising order, so its nth card is n places lower among the cards left.
        choices.append(every_draw(deck_size, need) - np.arange(need, dtype=np.uint8)[:, None])
        total *= comb(deck_size, need)
        deck_size -= need
    for start in range(0, total, _DEALS_AT_A_TIME):
        numbers = np.arange(start, min(start + _DEALS_AT_A_TIME, total))
        picks = np.unravel_index(numbers, [choice.shape[1] for choice in choices])
        parts = [choice.take(pick, axis=1) for choice, pick in zip(choices, picks, strict=True)]
        yield _without_replacement(np.concatenate(parts))


def random_deals(deck_size: int, cards: int, deals: int, seed: int) -> Iterator[Bytes]:
    """Independent deals, all equally likely, in batches."""
    rng = np.random.default_rng([abs(seed), seed < 0])
    left = np.arange(deck_size, deck_size - cards, -1)
    for start in range(0, deals, _DEALS_AT_A_TIME):
        count = min(_DEALS_AT_A_TIME, deals - start)
        picks = np.empty((cards, count), np.uint8)
        for row, bound in zip(picks, left.tolist(), strict=True):
            # Raw bits are several times quicker than `integers`. Picks past the bound are redrawn.
            noise = rng.bit_generator.random_raw((count + 3) // 4).view(np.uint16)[:count]
            noise //= 0xFFFF // bound
            row[:] = noise
        overshot = np.flatnonzero(picks >= left.astype(np.uint8)[:, None])
        picks.ravel()[overshot] = rng.integers(left[overshot // count])
        yield _without_replacement(picks)


def around(taken: Bytes, picks: Bytes) -> Bytes:
    """The cards `taken` from each deal's deck, and below them `picks` among those that are left."""
    for gone in np.sort(taken, axis=0):
        picks += (picks >= gone).view(np.uint8)
    return np.concatenate([taken, picks])


def _without_replacement(picks: Bytes) -> Bytes:
    """Turn places among the cards that are left at each pick into places in the whole deck."""
    for row in range(len(picks) - 2, -1, -1):
        later = picks[row + 1 :]
        later += (later >= picks[row]).view(np.uint8)
    return picks
