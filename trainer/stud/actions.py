"""Everything that can happen in a hand. A card of None is there, but unknown."""

from dataclasses import dataclass
from typing import TypeAlias

from trainer.stud.cards import Card, Seat
from trainer.stud.stakes import Chips


@dataclass(frozen=True, slots=True)
class Deal:
    """On third street the cards are down, down, door."""

    seat: Seat
    cards: tuple[Card | None, ...]


@dataclass(frozen=True, slots=True)
class DealCommunity:
    card: Card


@dataclass(frozen=True, slots=True)
class BringIn:
    seat: Seat


@dataclass(frozen=True, slots=True)
class Fold:
    seat: Seat


@dataclass(frozen=True, slots=True)
class CheckOrCall:
    seat: Seat


@dataclass(frozen=True, slots=True)
class BetTo:
    """Completes, bets or raises, so that the seat has `total` in on this street."""

    seat: Seat
    total: Chips


@dataclass(frozen=True, slots=True)
class Show:
    """`cards` are all that the seat holds. They may be left out if the deal named them."""

    seat: Seat
    cards: tuple[Card | None, ...] = ()


@dataclass(frozen=True, slots=True)
class Muck:
    seat: Seat


BettingAction: TypeAlias = BringIn | Fold | CheckOrCall | BetTo
Action: TypeAlias = Deal | DealCommunity | BettingAction | Show | Muck
