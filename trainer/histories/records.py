"""What the reader of every format offers, and what it gives for each hand of a file."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from decimal import Decimal
from typing import NamedTuple, Protocol, TypeAlias

from trainer.stud.actions import BetTo, CheckOrCall, Deal, Fold
from trainer.stud.cards import Card, Seat
from trainer.stud.conditions import TableKind
from trainer.stud.hand import Hand
from trainer.stud.rules import Rules
from trainer.stud.stakes import THIRD, Chips
from trainer.text import InputError


class RecordedPlayer(NamedTuple):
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
    players: tuple[RecordedPlayer, ...]  # those dealt in, from seat 1
    hero: Seat | None  # None in PHH and in an observed hand
    rake: Chips
    played_at: datetime | None = None  # on the player's own clock, so with no time zone
    currency: str | None = None  # such as USD; None for tournament chips and play money
    is_tournament: bool = False
    is_bring_in_known: bool = True  # a file whose opener completes never gives its size
    seen: tuple[Seat, ...] = ()  # whose hole cards the file gives at the deal, not only when shown
    automatic: tuple[int, ...] = ()  # places in the log where the room acted for an absent player
    table: TableKind | None = None  # known only of a hand against the computer

    def start_of(self, seat: Seat) -> tuple[Card | None, ...]:
        """Return the two hole cards and the door card."""
        return self.hand.cards_of(seat)[:THIRD]

    def count_decisions(self, seat: Seat) -> int:
        """Count folds, checks, calls, bets and raises. A posted bring-in is none of them."""
        return sum(
            isinstance(each, Fold | CheckOrCall | BetTo) and each.seat == seat
            for place, each in enumerate(self.hand.log)
            if place not in self.automatic
        )


class Skipped(NamedTuple):
    number: str
    game: str  # such as holdem, omaha or draw; cancelled for a hand that was never dealt


class Failed(NamedTuple):
    number: str | None  # None if the fault is the whole file's
    error: InputError

    @classmethod
    def by(cls, error: InputError, number: str | None = None) -> "Failed":
        """Copy the error, since its traceback would keep the hand's text in memory."""
        return cls(number, type(error)(error.code, error.message))


Result: TypeAlias = Recorded | Skipped | Failed


class Played(NamedTuple):
    """A hand as the engine played it, which need not agree with the result that its file claims."""

    hand: Hand
    players: tuple[str, ...]  # empty if the file names none
    recorded_stacks: tuple[Decimal, ...] | None  # the finishing stacks that the file claims


class WrittenHand(Protocol):
    """The text of one hand of a file."""

    @property
    def heading(self) -> str | None:
        """What tells it from the other hands of its file, if anything does."""

    def result(self) -> Result:
        """Play it, following the room where rooms differ, and check it against the file."""

    def play(self, rules: Rules | None = None, *, allow_unfinished: bool = False) -> Played:
        """Play it under `rules`, or else its own. Raises InputError if that cannot be done."""


class Reader(NamedTuple):
    """One format of hand histories. The first two fields look at the start of a text."""

    begins: Callable[[str], bool]  # whether the text begins as this format does
    appears_in: Callable[[str], bool]  # whether a hand seems to follow something else
    split: Callable[[Iterable[str]], Iterator[WrittenHand]]  # from lines, holding one at a time


def known_at_deal(hand: Hand) -> tuple[Seat, ...]:
    """Return the seats whose first card is known where the log deals it."""
    first_cards: dict[Seat, Card | None] = {}
    for action in hand.log:
        if isinstance(action, Deal):
            first_cards.setdefault(action.seat, action.cards[0])
    return tuple(seat for seat, card in first_cards.items() if card)


def players_of(
    hand: Hand, numbers: Sequence[int], names: Sequence[str], won: Mapping[Seat, Chips]
) -> tuple[RecordedPlayer, ...]:
    seats = zip(numbers, names, hand.setup.stacks, hand.stacks.items(), strict=True)
    return tuple(
        RecordedPlayer(number, name, won[seat], left + won[seat] - start)
        for number, name, start, (seat, left) in seats
    )
