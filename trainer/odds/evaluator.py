"""Ranking many seven-card hands at once.

A hand's key is the sum of its cards' keys: a four-bit count of each suit, and above those the
sum of the rank keys. The ranks settle every hand but the few with five of a suit.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from trainer.odds.tables import RANK_KEYS, Bytes, Integers, Mains, table_of
from trainer.stud.cards import DECK, SUITS, Card
from trainer.stud.rules import Game

BATCH = 1 << 15  # hands at a time, so that the working arrays stay in the processor's cache

_SUIT_BITS = 16
# Each suit's count starts at three, so that a fifth card sets its top bit.
_EMPTY_HAND = 0x3333
_FIVE_OF_A_SUIT = 0x8888
_KEYS = {card: RANK_KEYS[card.rank - 2] << _SUIT_BITS | 1 << 4 * card.suit for card in DECK}
_BITS = {card: 1 << 16 * card.suit + card.rank - 2 for card in DECK}


class Values(NamedTuple):
    """A greater value wins. `low` is None unless the pot is split."""

    main: Mains  # by the game's first ranking, for which every hand qualifies
    low: Bytes | None


class Evaluator:
    """Ranks hands that are completed from one deck. A drawn card is its place in that deck."""

    def __init__(self, game: Game, deck: Sequence[Card] = DECK) -> None:
        self.deck_size = len(deck)
        self._main, *self._low = map(table_of, game.rankings)
        self._keys = np.array([_KEYS[card] for card in deck], np.int64)
        self._bits = np.array([_BITS[card] for card in deck], np.int64)
        self._pair_keys = np.add.outer(self._keys, self._keys).ravel()

    def rank(self, drawn: Bytes, known: Sequence[Card] = ()) -> Values:
        """Each column of `drawn` makes seven cards with the known ones."""
        count = drawn.shape[1]
        main = np.empty(count, np.uint16)
        low = np.empty(count, np.uint8) if self._low else None
        known_key = _EMPTY_HAND + sum([_KEYS[card] for card in known])
        suited = np.empty(count, np.bool_)
        for start in range(0, count, BATCH):
            batch = slice(start, start + BATCH)
            keys = self._sum_keys(drawn[:, batch], known_key)
            np.not_equal(keys.astype(np.uint16) & _FIVE_OF_A_SUIT, 0, out=suited[batch])
            keys >>= _SUIT_BITS
            # No index is out of range: the modes here only pick the quickest of NumPy's loops.
            self._main.by_ranks.take(keys, out=main[batch], mode="wrap")
            if low is not None:
                self._low[0].by_ranks.take(keys, out=low[batch], mode="wrap")
        if self._main.by_suit is not None:
            flushes = np.flatnonzero(suited)
            main[flushes] = self._flushes(self._main.by_suit, drawn.take(flushes, axis=1), known)
        return Values(main, low)

    def _sum_keys(self, drawn: Bytes, known_key: int) -> Integers:
        paired = len(drawn) // 2 * 2
        pairs = drawn[0:paired:2].astype(np.uint16)
        pairs *= self.deck_size
        pairs += drawn[1:paired:2]
        keys: Integers
        if paired < len(drawn):
            keys = (self._keys + known_key).take(drawn[-1], mode="clip")
        elif paired:
            keys, pairs = (self._pair_keys + known_key).take(pairs[0], mode="clip"), pairs[1:]
        else:
            keys = np.full(drawn.shape[1], known_key)
        for pair in pairs:
            keys += self._pair_keys.take(pair, mode="clip")
        return keys

    def _flushes(self, values: Mains, drawn: Bytes, known: Sequence[Card]) -> Mains:
        """Seven cards with a flush hold no full house or quads, so that suit alone decides."""
        bits = np.full(drawn.shape[1], sum([_BITS[card] for card in known]))
        for cards in drawn:
            bits += self._bits.take(cards, mode="clip")
        by_suit = values.take(bits.view(np.uint16), mode="clip")
        # Only one of a hand's suits has a value, so their sum is that value.
        high: Mains = sum(
            [by_suit[suit :: len(SUITS)] for suit in SUITS[1:]], by_suit[:: len(SUITS)]
        )
        return high
