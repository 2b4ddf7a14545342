"""What reading gives for each hand of a file: the hand, or why there is none."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import NamedTuple, TypeAlias

from trainer.stud.actions import BetTo, CheckOrCall, Deal, Fold
from trainer.stud.cards import Card, Seat
from trainer.stud.hand import Hand
from trainer.stud.stakes import THIRD, Chips
from trainer.text import InputError


class Player(NamedTuple):
    number: int  # the file's seat number; these may have gaps
    name: str  # empty if the file names nobody
    won: Chips  # after rake, and apart from an uncalled bet
    net: Chips  # what was won, less what was put in


class Recorded(NamedTuple):
    """A finished hand whose result agrees with its file. Every `Seat` is the engine's, from 1.

    `hand.settlement` is before rake, with odd chips by our rules. `players` has the file's word.
    """

    number: str  # as recorded, else the hand's place in its file
    identity: str  # the same whenever this hand is read, from whichever file
    hand: Hand
    players: tuple[Player, ...]  # those dealt in, from seat 1
    hero: Seat | None  # None in PHH and in an observed hand
    rake: Chips
    played_at: datetime | None = None  # on the player's own clock, so with no time zone
    currency: str | None = None  # such as USD; None for tournament chips and play money
    is_tournament: bool = False
    is_bring_in_known: bool = True  # a file whose opener completes never gives its size
    seen: tuple[Seat, ...] = ()  # whose hole cards the file gives at the deal, not only when shown
    automatic: tuple[int, ...] = ()  # places in the log where the room acted for an absent player

    def start_of(self, seat: Seat) -> tuple[Card | None, ...]:
        """Hole, hole, door."""
        return self.hand.cards_of(seat)[:THIRD]

    def count_decisions(self, seat: Seat) -> int:
        """Folds, checks, calls, bets and raises. A posted bring-in is none of them."""
        return sum(
            isinstance(each, Fold | CheckOrCall | BetTo) and each.seat == seat
            for place, each in enumerate(self.hand.log)
            if place not in self.automatic
        )


class Skipped(NamedTuple):
    number: str
    game: str  # such as razz, holdem, omaha or draw; cancelled for a hand that was never dealt


class Failed(NamedTuple):
    number: str | None  # None if the fault is the whole file's
    error: InputError

    @classmethod
    def by(cls, error: InputError, number: str | None = None) -> "Failed":
        """With a copy of the error, whose traceback would keep the hand's text in memory."""
        return cls(number, type(error)(error.code, error.message))


Result: TypeAlias = Recorded | Skipped | Failed


def known_at_deal(hand: Hand) -> tuple[Seat, ...]:
    """The seats whose first card is known where the log deals it."""
    first_cards: dict[Seat, Card | None] = {}
    for action in hand.log:
        if isinstance(action, Deal):
            first_cards.setdefault(action.seat, action.cards[0])
    return tuple(seat for seat, card in first_cards.items() if card)


def players_of(
    hand: Hand, numbers: Sequence[int], names: Sequence[str], won: Mapping[Seat, Chips]
) -> tuple[Player, ...]:
    seats = zip(numbers, names, hand.setup.stacks, hand.stacks.items(), strict=True)
    return tuple(
        Player(number, name, won[seat], left + won[seat] - start)
        for number, name, start, (seat, left) in seats
    )
