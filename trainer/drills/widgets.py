"""The ways a learner can answer. Each turns what a form sent into one canonical response."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, Protocol

from trainer.stud.cards import Card, Seat
from trainer.stud.notation import format_cards, parse_cards
from trainer.stud.table import Table
from trainer.text import InputError, Listed, Message, msg, plural

DONT_KNOW = "unknown"
NO_CARDS = "none"


class Widget(Protocol):
    kind: ClassVar[str]  # names its template in templates/widgets/

    def read(self, values: Sequence[str]) -> str:
        """The response that these form values make, or an InputError."""

    def describe(self, response: str) -> object:
        """A response as a value for a message."""


class Option(NamedTuple):
    value: str
    label: Message
    aside: bool = False  # shown after the others, as a group of their own
    names: Sequence[str] = ()  # other ways that a lesson's key may write it


@dataclass(frozen=True)
class OneChoice:
    kind: ClassVar[str] = "choice"
    options: tuple[Option, ...]

    def read(self, values: Sequence[str]) -> str:
        return _one_of(values, [option.value for option in self.options])

    def describe(self, response: str) -> object:
        return next(option.label for option in self.options if option.value == response)


@dataclass(frozen=True)
class OneAction(OneChoice):
    """What to do at one's turn. The choices sit side by side, as at a table."""

    kind: ClassVar[str] = "action"


@dataclass(frozen=True)
class Recall(OneChoice):
    """A choice made from memory: the learner sees one table, then another with the question."""

    kind: ClassVar[str] = "recall"
    before: Table
    after: Table
    question: Message


@dataclass(frozen=True)
class OneSeat:
    kind: ClassVar[str] = "seat"
    seats: tuple[Seat, ...]

    def read(self, values: Sequence[str]) -> str:
        return _one_of(values, [str(seat) for seat in self.seats])

    def describe(self, response: str) -> object:
        return msg("Seat {seat}", seat=response)


@dataclass(frozen=True)
class SomeCards:
    kind: ClassVar[str] = "cards"
    cards: tuple[Card, ...]
    count: int
    none_label: Message | None = None

    def read(self, values: Sequence[str]) -> str:
        if self.none_label and NO_CARDS in values:
            return NO_CARDS
        picked = parse_cards(" ".join(values))
        if not set(picked) <= set(self.cards):
            raise _not_offered()
        if len(picked) != self.count:
            message = plural(
                "Pick exactly {count} card. You picked {picked}.",
                "Pick exactly {count} cards. You picked {picked}.",
                self.count,
                picked=len(picked),
            )
            raise InputError("bad-response", message)
        return format_cards(sorted(picked, key=self.cards.index))

    def describe(self, response: str) -> object:
        return self.none_label if response == NO_CARDS else self.picked(response)

    @staticmethod
    def picked(response: str) -> tuple[Card, ...]:
        return () if response in (NO_CARDS, DONT_KNOW) else parse_cards(response)


@dataclass(frozen=True)
class WinningSeats:
    """Any seats for each kind of hand, and in hi-lo perhaps no low: `high-1 low-2 low-3`."""

    kind: ClassVar[str] = "winners"
    seats: tuple[Seat, ...]
    with_low: bool
    with_high: bool = True

    def read(self, values: Sequence[str]) -> str:
        halves = (self.seats if plays else () for plays in (self.with_high, self.with_low))
        offered = self.response(*halves).split()
        if not set(values) <= set(offered):
            raise _not_offered()
        response = " ".join([value for value in offered if value in values])
        if not response and not self.with_high:
            raise InputError("bad-response", msg("Pick at least one seat for the lowest hand."))
        if self.with_high and not self.picked(response, "high"):
            raise InputError("bad-response", msg("Pick at least one seat for the best high hand."))
        return response

    def describe(self, response: str) -> object:
        low = self.picked(response, "low")
        if not self.with_high:
            return seat_names(low)
        high = seat_names(self.picked(response, "high"))
        if not self.with_low:
            return high
        if not low:
            return msg("{high} for high; no low", high=high)
        return msg("{high} for high; {low} for low", high=high, low=seat_names(low))

    @staticmethod
    def response(high: Sequence[Seat], low: Sequence[Seat]) -> str:
        return " ".join([f"high-{seat}" for seat in high] + [f"low-{seat}" for seat in low])

    @staticmethod
    def picked(response: str, half: str) -> list[Seat]:
        parts = (value.partition("-") for value in response.split())
        return [int(seat) for name, _, seat in parts if name == half]


def seat_names(seats: Sequence[Seat]) -> Message:
    """For the middle of a sentence."""
    if len(seats) == 1:
        return msg("seat {seat}", seat=seats[0])
    return msg("seats {seats}", seats=Listed(seats))


def _one_of(values: Sequence[str], offered: Sequence[str]) -> str:
    if len(values) != 1 or values[0] not in offered:
        raise _not_offered()
    return values[0]


def _not_offered() -> InputError:
    return InputError("bad-response", msg("Choose one of the answers on offer."))
