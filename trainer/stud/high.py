"""Ranking high hands, from a single door card to the best five of seven."""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from trainer.stud.cards import RANKS, SUITS, Card, Rank, Suit


class Category(IntEnum):
    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    TRIPS = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    QUADS = 7
    STRAIGHT_FLUSH = 8


class High(NamedTuple):
    """The greater value wins. `ranks` are those that play, the most important first."""

    category: Category
    ranks: tuple[Rank, ...]


_ACE_LOW_LADDER = (Rank.ACE, *RANKS)
# Best first, each from its top card down, so the wheel is 5-4-3-2-A.
STRAIGHTS = tuple(_ACE_LOW_LADDER[start : start + 5][::-1] for start in range(9, -1, -1))
_STRAIGHT_SETS = tuple((frozenset(ranks), ranks) for ranks in STRAIGHTS)


def rank_high(cards: Sequence[Card]) -> High:
    """The value of one to seven cards. Fewer than five make no straight or flush."""
    ranks = sorted([card.rank for card in cards], reverse=True)
    if len(set(ranks)) >= 5:
        # Five different ranks among seven cards leave too few for quads or a full house.
        suit = _flush_suit(cards)
        if suit is not None:
            suited = sorted([card.rank for card in cards if card.suit is suit], reverse=True)
            if run := _straight(suited):
                return High(Category.STRAIGHT_FLUSH, run)
            return High(Category.FLUSH, tuple(suited[:5]))
        if run := _straight(ranks):
            return High(Category.STRAIGHT, run)
    return _by_matches(tuple(ranks))


def best_five(cards: Sequence[Card]) -> tuple[Card, ...]:
    """The cards that play, in the order of `High.ranks`."""
    category, ranks = rank_high(cards)
    pool = list(cards)
    if category in (Category.FLUSH, Category.STRAIGHT_FLUSH):
        suit = _flush_suit(cards)
        pool = [card for card in cards if card.suit is suit]
    chosen: list[Card] = []
    for rank in ranks:
        chosen.append(next(card for card in pool if card.rank is rank and card not in chosen))
    return tuple(chosen)


def _flush_suit(cards: Sequence[Card]) -> Suit | None:
    suits = [card.suit for card in cards]
    for suit in SUITS:
        if suits.count(suit) >= 5:
            return suit
    return None


def _straight(ranks: Iterable[Rank]) -> tuple[Rank, ...] | None:
    held = set(ranks)
    for needed, run in _STRAIGHT_SETS:
        if needed <= held:
            return run
    return None


@lru_cache(maxsize=4096)  # room for every board, which is ranked on each street of each hand
def _by_matches(descending: tuple[Rank, ...]) -> High:
    if len(set(descending)) == len(descending):
        return High(Category.HIGH_CARD, tuple(descending[:5]))
    grouped = sorted(descending, key=descending.count, reverse=True)
    most = descending.count(grouped[0])
    second_is_paired = len(grouped) > most and descending.count(grouped[most]) > 1
    if most == 4:
        category, made = Category.QUADS, 4
    elif most == 3:
        category, made = (Category.FULL_HOUSE, 5) if second_is_paired else (Category.TRIPS, 3)
    else:
        category, made = (Category.TWO_PAIR, 4) if second_is_paired else (Category.PAIR, 2)
    kickers = sorted(grouped[made:], reverse=True)
    return High(category, tuple(grouped[:made] + kickers)[:5])
