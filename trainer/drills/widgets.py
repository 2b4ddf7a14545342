"""The ways a learner can answer. Each turns what a form sent into one canonical response."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, Protocol

from trainer.stud.cards import Card, Seat
from trainer.stud.notation import format_cards, parse_cards
from trainer.text import InputError, Message, msg, plural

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


@dataclass(frozen=True)
class OneChoice:
    kind: ClassVar[str] = "choice"
    options: tuple[Option, ...]

    def read(self, values: Sequence[str]) -> str:
        return _one_of(values, [option.value for option in self.options])

    def describe(self, response: str) -> object:
        return next(option.label for option in self.options if option.value == response)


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


def _one_of(values: Sequence[str], offered: Sequence[str]) -> str:
    if len(values) != 1 or values[0] not in offered:
        raise _not_offered()
    return values[0]


def _not_offered() -> InputError:
    return InputError("bad-response", msg("Choose one of the answers on offer."))
