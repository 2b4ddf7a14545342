"""A decision as one seat sees it, and the limits of what the coach was trained on.

Money is in small bets. Nothing here imports NumPy.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from decimal import Decimal
from enum import StrEnum
from functools import cached_property
from itertools import zip_longest
from typing import NamedTuple

from trainer.stud.cards import SUITS, Card, Rank, Seat, Suit
from trainer.stud.conditions import STRONG_NO_RAKE, Conditions
from trainer.stud.rules import Game
from trainer.stud.stakes import FIFTH, SEVENTH, THIRD, Stakes, Street
from trainer.text import InputError, msg

ANTES = (0.05, 0.3)
BRING_INS = (0.2, 0.5)
MAX_BETS = 4  # on each street

# A seat's history has six flags a street: it checked or called when 0, 1, or more bets had been
# made, and it bet or raised when 0, 1, or more had been.
FLAGS_A_STREET = 6


class Choice(StrEnum):
    FOLD = "fold"
    CALL = "call"  # or check, or post the bring-in
    RAISE = "raise"  # or complete, or bet


class Turn(NamedTuple):
    seat: Seat
    choice: Choice
    street: Street = THIRD


class Untrained(InputError):
    """The coach has learnt nothing about such a spot, so it gives no value."""


class Betting:
    """Where a spot's turns have led. Lists are by seat, from 0."""

    def __init__(self, spot: "Spot") -> None:
        seats = len(spot.boards)
        self.pot = spot.ante * seats
        self.paid = [spot.ante] * seats
        self.live = [True] * seats
        self.history = [0] * seats
        self.aggressor: Seat | None = None
        self._start(THIRD, spot.bring_in)
        for turn in spot.turns:
            if turn.street != self._street:
                self._start(turn.street)
            self._play(turn)
        if spot.street != self._street:
            self._start(spot.street)

    def _start(self, street: Street, level: float = 0) -> None:
        self._street = street
        self.level = level
        self.bets_made = 0
        self.bets = [0.0] * len(self.live)
        self.waiting = list(self.live)
        self.opener: Seat | None = None

    def _play(self, turn: Turn) -> None:
        seat, raises = turn.seat - 1, turn.choice is Choice.RAISE
        forced = self._street == THIRD and not self.opener
        self.opener = self.opener or turn.seat
        if turn.choice is Choice.FOLD:
            self.live[seat] = False
        else:
            if raises or not forced:
                flag = 3 * raises + min(self.bets_made, 2)
                self.history[seat] |= 1 << FLAGS_A_STREET * (self._street - THIRD) + flag
            if raises:
                self.bets_made += 1
                self.level = self.bets_made * bet_size(self._street)
                self.aggressor, self.waiting = turn.seat, list(self.live)
            self.pot += self.level - self.bets[seat]
            self.paid[seat] += self.level - self.bets[seat]
            self.bets[seat] = self.level
        self.waiting[seat] = False


@dataclass(frozen=True)
class Spot:
    """`seat` is to act. The first turn is the bring-in's own: it posts, or raises to a full bet."""

    game: Game
    ante: float
    bring_in: float
    seat: Seat
    hole: tuple[Card, ...]  # with a community card too; may be empty if others will be tried
    boards: tuple[tuple[Card, ...], ...]  # every seat's up cards, from seat 1
    turns: tuple[Turn, ...]
    conditions: Conditions = STRONG_NO_RAKE
    community: Card | None = None

    @cached_property
    def betting(self) -> Betting:
        return Betting(self)

    @property
    def street(self) -> Street:
        return SEVENTH if len(self.hole) > 2 else len(self.boards[self.seat - 1]) + 2

    @property
    def pot(self) -> float:
        return self.betting.pot

    @property
    def to_call(self) -> float:
        return self.betting.level - self.betting.bets[self.seat - 1]

    @property
    def bets_made(self) -> int:
        return self.betting.bets_made

    @property
    def live(self) -> tuple[Seat, ...]:
        return tuple(seat for seat, live in enumerate(self.betting.live, start=1) if live)

    @property
    def seen(self) -> list[Card]:
        return [*self.hole, *(card for board in self.boards for card in board)]

    @property
    def choices(self) -> tuple[Choice, ...]:
        """Folding is left out for the bring-in, and with nothing to call."""
        legal = any(self.betting.bets), True, self.bets_made < MAX_BETS
        return tuple(choice for choice, allowed in zip(Choice, legal, strict=True) if allowed)

    def before(self, index: int, hole: Iterable[Card] = ()) -> "Spot":
        """The spot in which a turn was taken. On seventh street it needs a `hole` of three."""
        turn = self.turns[index]
        boards = tuple(board[: turn.street - 2] for board in self.boards)
        turns = self.turns[:index]
        return replace(self, seat=turn.seat, hole=tuple(hole), boards=boards, turns=turns)

    def in_standard_form(self) -> "Spot":
        """The one spot that stands for all that differ only in their suits' names or first seat."""
        first, seats = self.seat - 1, len(self.boards)
        boards = self.boards[first:] + self.boards[:first]
        in_view = [card for cards in zip_longest(*boards) for card in cards if card]

        def where_seen(suit: Suit) -> tuple[list[bool], list[Rank]]:
            shown = [card.suit is suit for card in (*in_view, self.community) if card]
            return shown, sorted(card.rank for card in self.hole if card.suit is suit)

        names = dict(zip(sorted(SUITS, key=where_seen, reverse=True), SUITS, strict=True))

        def renamed(card: Card) -> Card:
            return Card(card.rank, names[card.suit])

        return replace(
            self,
            seat=1,
            hole=tuple(sorted(map(renamed, self.hole))),
            boards=tuple(tuple(map(renamed, board)) for board in boards),
            turns=tuple(
                turn._replace(seat=(turn.seat - self.seat) % seats + 1) for turn in self.turns
            ),
            community=self.community and renamed(self.community),
        )


def bet_size(street: Street) -> int:
    return 1 if street < FIFTH else 2


def in_small_bets(stakes: Stakes) -> tuple[float, float]:
    """The ante and the bring-in, if the coach was trained on such stakes."""
    if any(least != most for least, most in stakes.limits):
        message = msg("The coach knows fixed limit only, and this is spread limit.")
        raise Untrained("untrained-spread-limit", message)
    small = stakes.limit(THIRD).least
    if any(
        limit.least != small * bet_size(street)
        for street, limit in enumerate(stakes.limits, start=THIRD)
    ):
        message = msg("The coach knows only stakes where the big bet is twice the small bet.")
        raise Untrained("untrained-stakes", message)
    ante, bring_in = stakes.ante / small, stakes.bring_in / small
    _check_forced_bets(ante, bring_in)
    return ante, bring_in


def fifth_bet() -> Untrained:
    message = msg("The coach knows up to four bets a street, and a fifth has been made.")
    return Untrained("untrained-fifth-bet", message)


def unknown_cards() -> Untrained:
    message = msg("The coach needs to know the player's own cards and every up card.")
    return Untrained("untrained-unknown-cards", message)


def _check_forced_bets(ante: float, bring_in: float) -> None:
    if not ANTES[0] <= ante <= ANTES[1]:
        message = msg(
            "The coach knows antes of {least} to {most} small bets, and this one is {amount}.",
            **_amounts(ante, ANTES),
        )
        raise Untrained("untrained-stakes", message)
    if not BRING_INS[0] <= bring_in <= BRING_INS[1]:
        message = msg(
            "The coach knows bring-ins of {least} to {most} small bets, and this one is {amount}.",
            **_amounts(bring_in, BRING_INS),
        )
        raise Untrained("untrained-stakes", message)


def _amounts(amount: float, limits: tuple[float, float]) -> dict[str, Decimal]:
    figures = {"amount": amount, "least": limits[0], "most": limits[1]}
    return {name: Decimal(f"{figure:.3g}") for name, figure in figures.items()}
