"""Dealing cards to order, for tables that test one skill."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import TypeVar

from trainer.stud.cards import DECK, RANKS, SUITS, Card, Rank, Suit

T = TypeVar("T")
_MAX_ATTEMPTS = 200


class Misdeal(Exception):
    """The cards asked for are gone. The deal starts again."""


class Deck:
    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self._gone: set[Card] = set()

    def take(self, rank: Rank, suits: Sequence[Suit] = SUITS) -> Card:
        return self.draw([rank], suits)

    def take_each(self, ranks: Iterable[Rank], suits: Sequence[Suit] = SUITS) -> list[Card]:
        return [self.take(rank, suits) for rank in ranks]

    def draw(self, ranks: Sequence[Rank] = RANKS, suits: Sequence[Suit] = SUITS) -> Card:
        """Any card that is left of these ranks and suits."""
        if not ranks:
            raise Misdeal
        # One random pick nearly always finds a card, and is much quicker than listing what is left.
        rank_at, suit_at = divmod(self.rng.randrange(len(ranks) * len(suits)), len(suits))
        card = DECK[(ranks[rank_at] - 2) * 4 + suits[suit_at]]
        if card in self._gone:
            fitting = [DECK[(rank - 2) * 4 + suit] for rank in ranks for suit in suits]
            left = [card for card in fitting if card not in self._gone]
            if not left:
                raise Misdeal
            card = self.rng.choice(left)
        self._gone.add(card)
        return card

    def fill(self, cards: Iterable[Card], ranks: Sequence[Rank] = RANKS) -> list[Card]:
        """These cards made up to seven, in any order."""
        hand = list(cards)
        return self.shuffled(hand + [self.draw(ranks) for _ in range(7 - len(hand))])

    def attempt(self, build: Callable[[], T]) -> T:
        """What `build` deals, putting its cards back and trying again after each misdeal.

        An outcome chosen beforehand then keeps its share of the deals, however hard it is to hit.
        """
        for _ in range(_MAX_ATTEMPTS):
            before = set(self._gone)
            try:
                return build()
            except Misdeal:
                self._gone = before
        raise Misdeal

    def distinct(self, ranks: Sequence[Rank], count: int) -> list[Rank]:
        """Some different ranks, highest first."""
        if len(ranks) < count:
            raise Misdeal
        return sorted(self.rng.sample(ranks, count), reverse=True)

    def chance(self, share: float) -> bool:
        return self.rng.random() < share

    def shuffled(self, cards: Iterable[Card]) -> list[Card]:
        mixed = list(cards)
        self.rng.shuffle(mixed)
        return mixed


def require(condition: object) -> None:
    if not condition:
        raise Misdeal


def other_suits(suit: Suit) -> list[Suit]:
    return [other for other in SUITS if other is not suit]


def between(least: int, greatest: int) -> tuple[Rank, ...]:
    """The ranks from `least` to `greatest`, with the ace as 14."""
    return RANKS[max(least - 2, 0) : max(greatest - 1, 0)]


def without(ranks: Iterable[Rank], unwanted: Iterable[Rank]) -> list[Rank]:
    left_out = set(unwanted)
    return [rank for rank in ranks if rank not in left_out]
