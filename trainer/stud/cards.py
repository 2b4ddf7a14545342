"""Ranks, suits, cards and seats."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple, TypeAlias

Seat: TypeAlias = int  # from 1, on the dealer's left
MIN_SEATS = 2
MAX_SEATS = 8


class Rank(IntEnum):
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14

    @property
    def letter(self) -> str:
        return "23456789TJQKA"[self - 2]

    @property
    def face(self) -> str:
        """What is printed on the card."""
        return "10" if self is Rank.TEN else self.letter

    @property
    def ace_low(self) -> int:
        return 1 if self is Rank.ACE else int(self)


class Suit(IntEnum):
    """Suits settle order and odd chips, never which hand wins."""

    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3

    @property
    def letter(self) -> str:
        return "cdhs"[self]

    @property
    def sign(self) -> str:
        return "♣♦♥♠"[self]


class Card(NamedTuple):
    """Cards sort by rank, ace high, and then by suit."""

    rank: Rank
    suit: Suit

    @property
    def code(self) -> str:
        """The card in notation, such as `Ts`."""
        return self.rank.letter + self.suit.letter

    def __str__(self) -> str:
        return self.rank.face + self.suit.sign

    def __repr__(self) -> str:
        return self.code


RANKS = tuple(Rank)
SUITS = tuple(Suit)
DECK = tuple(Card(rank, suit) for rank in RANKS for suit in SUITS)


def first_repeat(cards: Iterable[Card]) -> Card | None:
    seen: set[Card] = set()
    for card in cards:
        if card in seen:
            return card
        seen.add(card)
    return None
