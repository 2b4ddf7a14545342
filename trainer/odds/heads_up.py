"""Every deal between two players, counted without visiting each.

From third street there are eighteen billion. Pairing every draw of one player with every draw of
the other is easy, since only their values matter, but it includes pairs that share a card.
Inclusion-exclusion takes those out: subtract the pairs that both hold a given card, add back those
that both hold a given two, and so on.
"""

from collections.abc import Sequence
from itertools import combinations
from math import comb

import numpy as np
from numpy.typing import NDArray

from trainer.odds.deals import every_draw
from trainer.odds.evaluator import Evaluator, Values
from trainer.odds.tally import Tally
from trainer.stud.cards import Card

# With more cards shared, so few draws are left that pairing them one by one is quicker.
_MOST_SHARED_BY_KIND = 2
_PAIRS_AT_A_TIME = 1 << 18


class _Draws:
    """Every way in which one player's hand can finish. Draws of equal value are of one kind."""

    def __init__(self, evaluator: Evaluator, known: Sequence[Card]) -> None:
        self._deck_size = evaluator.deck_size
        self.cards = every_draw(self._deck_size, 7 - len(known))
        self._values = high, low = evaluator.rank(self.cards, known)
        joined = high.astype(np.int64) << 6 | (0 if low is None else low)
        present = np.bincount(joined) > 0
        self._kind = (np.cumsum(present) - 1)[joined]
        kinds = np.flatnonzero(present)
        lows = None if low is None else (kinds & 63).astype(np.uint8)
        self.kinds = Values((kinds >> 6).astype(np.uint16), lows)

    def kinds_holding(self, shared: int) -> NDArray[np.float64]:
        """For each set of so many cards, how many of the draws that hold it are of each kind."""
        sets, kinds = comb(self._deck_size, shared), len(self.kinds.high)
        cells = self._sets_held(shared).astype(np.int64)
        cells *= kinds
        cells += self._kind
        counts = np.bincount(cells.ravel(), minlength=sets * kinds)
        return counts.reshape(sets, kinds).astype(np.float64)

    def values_holding(self, shared: int) -> Values:
        """A column for each set of so many cards, with the values of the draws that hold it."""
        draws = np.argsort(self._sets_held(shared).ravel(), kind="stable")
        draws = draws.reshape(comb(self._deck_size, shared), -1).T
        high, low = self._values
        return Values(
            high.take(draws, mode="wrap"), None if low is None else low.take(draws, mode="wrap")
        )

    def _sets_held(self, size: int) -> NDArray[np.unsignedinteger]:
        """The sets of so many cards within each draw, numbered as `every_draw` orders them."""
        number = np.min_scalar_type(comb(self._deck_size, size))
        choices = list(combinations(self.cards, size))
        sets = np.zeros((len(choices), self.cards.shape[1]), number)
        for place in range(size):
            before = np.array([comb(card, place + 1) for card in range(self._deck_size)])
            for row, chosen in zip(sets, choices, strict=True):
                row += before.astype(number).take(chosen[place], mode="clip")
        return sets


def count_heads_up(tally: Tally, evaluator: Evaluator, hands: Sequence[Sequence[Card]]) -> None:
    """Add every deal that completes two hands, each with at least three known cards."""
    first, second = (_Draws(evaluator, known) for known in hands)
    pairs = np.zeros((len(first.kinds.high), len(second.kinds.high)))
    for shared in range(min(len(first.cards), len(second.cards)) + 1):
        sign = (-1) ** shared
        if shared <= _MOST_SHARED_BY_KIND:
            pairs += sign * first.kinds_holding(shared).T @ second.kinds_holding(shared)
        else:
            _pair_off(tally, first.values_holding(shared), second.values_holding(shared), sign)
    tally.add([_part(first.kinds, np.s_[:, None]), second.kinds], pairs.astype(np.int64))


def _pair_off(tally: Tally, first: Values, second: Values, sign: int) -> None:
    """Count each value against each of the other player's in the same column."""
    rows = max(1, _PAIRS_AT_A_TIME // second.high.size)
    for row in range(0, len(first.high), rows):
        tally.add([_part(first, np.s_[row : row + rows, None]), second], sign)


def _part(values: Values, index: tuple[slice, None]) -> Values:
    return Values(values.high[index], None if values.low is None else values.low[index])
