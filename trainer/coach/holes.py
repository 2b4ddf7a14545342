"""Every pair of hole cards that a seat could hold, sorted into classes that play alike.

A class is two ranks and how many of the three cards share a suit. Asking the coach about one pair
from each takes a quarter of the work of asking about all.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from trainer.odds.tables import Bytes, Integers
from trainer.stud.cards import DECK, RANKS, SUITS, Card

_SUIT_PATTERNS = 3  # no two cards of a suit, two, or all three


class HoleClasses(NamedTuple):
    pairs: Bytes  # a column for each pair, with its cards' places in the deck
    class_of: Integers  # by pair
    examples: list[tuple[Card, Card]]  # by class


def hole_classes(door: Card, doors: Sequence[Card]) -> HoleClasses:
    """For the seat with this door card, among all the table's."""
    # Taking the suits in the order that they show makes the examples independent of their names.
    suits = list(dict.fromkeys([*(card.suit for card in doors), *SUITS]))
    unseen = [card for rank in RANKS for suit in suits if (card := Card(rank, suit)) not in doors]
    pairs = places_of(unseen)[np.array(np.triu_indices(len(unseen), 1))]
    (low, high), (first, second) = np.divmod(pairs.astype(np.int64), len(SUITS))
    matches = np.sum([first == second, first == door.suit, second == door.suit], axis=0)
    keys = (low * len(RANKS) + high) * _SUIT_PATTERNS + np.minimum(matches, _SUIT_PATTERNS - 1)
    _, examples, class_of = np.unique(keys, return_index=True, return_inverse=True)
    cards = [(DECK[first], DECK[second]) for first, second in pairs[:, examples].T.tolist()]
    return HoleClasses(pairs, class_of, cards)


def places_of(cards: Sequence[Card]) -> Bytes:
    return np.array([(card.rank - RANKS[0]) * len(SUITS) + card.suit for card in cards], np.uint8)
