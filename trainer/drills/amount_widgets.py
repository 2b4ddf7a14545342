"""The widgets whose answer is some amounts of chips, each typed into a box of its own."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from typing import ClassVar, NamedTuple

from trainer.stud.amounts import read_chips
from trainer.stud.cards import MAX_SEATS, Seat
from trainer.stud.stakes import MAX_AMOUNT, Chips
from trainer.text import InputError, Listed, Message, msg

_BLANKS = ("", "-", "–", "—")
_SIGNS = r"[;/|+\n]|\s(?:and|or|и|или)\s"
# Spaces and commas also stand between thousands, so they are the last ways to split a list.
_SEPARATORS = (rf"{_SIGNS}|,\s", rf"{_SIGNS}|,?\s", rf"{_SIGNS}|[,\s]")


class Box(NamedTuple):
    label: Message
    is_shown: bool = True  # if not, the form sends 0 for it


def as_response(amounts: Sequence[Chips]) -> str:
    return " ".join(map(str, amounts))


def amounts_in(response: str) -> list[Chips]:
    return [int(amount) for amount in response.split()]


def ways_to_split(text: str) -> Iterator[list[str]]:
    """A list of amounts that is written in one piece, such as `34, 30` or `[34, 30]`."""
    for separator in _SEPARATORS:
        yield [part for part in re.split(separator, text.strip("[] ")) if part.strip()]


def listed(amounts: Sequence[Chips]) -> Listed:
    return Listed([Decimal(amount) for amount in amounts])


class Amounts(ABC):
    """A form sends every box, in order. A script may send just the amounts, or one list."""

    kind: ClassVar[str] = "amounts"
    hint: ClassVar[Message]

    @property
    @abstractmethod
    def boxes(self) -> list[Box]:
        """They depend only on what the table shows, so they give nothing away."""

    @abstractmethod
    def describe(self, response: str) -> object: ...

    @abstractmethod
    def meant(self, typed: Sequence[Chips | None]) -> list[Chips]:
        """The amounts as the drill's answer lists them. None is an empty box."""

    def read(self, values: Sequence[str]) -> str:
        for parts in ways_to_split(values[0]) if len(values) == 1 else ():
            with suppress(InputError):
                return self._read(parts)
        return self._read(values)

    def _read(self, values: Sequence[str]) -> str:
        if len(values) > len(self.boxes):
            raise _unread(msg("That is more amounts than this question has room for."))
        typed = [_in_box(box, text) for box, text in zip(self.boxes, values, strict=False)]
        return as_response(self.meant(typed))


def _in_box(box: Box, text: str) -> Chips | None:
    try:
        return None if text.strip() in _BLANKS else read_chips(text, MAX_SEATS * MAX_AMOUNT)
    except InputError as error:
        raise _unread(msg("{box}: {fault}", box=box.label, fault=error.message)) from None


def _unread(message: Message) -> InputError:
    return InputError("bad-response", message)


def pot_name(place: int) -> Message:
    return msg("Side pot {number}", number=place) if place else msg("Main pot")


@dataclass(frozen=True)
class PotSizes(Amounts):
    hint: ClassVar[Message] = msg("Leave spare pots empty.")
    seats_in: int  # no table has more pots than this

    @property
    def boxes(self) -> list[Box]:
        return [Box(pot_name(place)) for place in range(max(self.seats_in, 2))]

    def meant(self, typed: Sequence[Chips | None]) -> list[Chips]:
        if not any(amount is not None for amount in typed):
            raise _unread(msg("Give at least the size of the main pot."))
        return [amount for amount in typed if amount] or [0]

    def describe(self, response: str) -> object:
        return listed(amounts_in(response))


@dataclass(frozen=True)
class Payouts(Amounts):
    hint: ClassVar[Message] = msg("Include any chips that go back.")
    seats: int
    live: tuple[Seat, ...]

    @property
    def boxes(self) -> list[Box]:
        seats = range(1, self.seats + 1)
        return [Box(msg("Seat {seat}", seat=seat), seat in self.live) for seat in seats]

    def meant(self, typed: Sequence[Chips | None]) -> list[Chips]:
        if not any(typed):
            raise _unread(msg("Pay at least one seat."))
        if len(typed) not in (self.seats, len(self.live)):
            raise _unread(msg("Give an amount for each seat, with 0 for one that gets nothing."))
        seats = range(1, self.seats + 1)
        paid = dict(zip(seats if len(typed) == self.seats else self.live, typed, strict=True))
        return [paid.get(seat) or 0 for seat in seats]

    def describe(self, response: str) -> object:
        return payments([each for each in enumerate(amounts_in(response), start=1) if each[1]])


def payments(amounts: Sequence[tuple[Seat, Chips]]) -> Listed:
    return Listed(
        [msg("{share} to seat {seat}", share=Decimal(chips), seat=seat) for seat, chips in amounts]
    )


@dataclass(frozen=True)
class OwedAndRaises(Amounts):
    """What a seat owes, and then each total that it may bet or raise to."""

    hint: ClassVar[Message] = msg("Leave empty what it may not bet.")

    @property
    def boxes(self) -> list[Box]:
        return [Box(msg("Owes")), Box(msg("Bet or raise to")), Box(msg("Or to"))]

    def meant(self, typed: Sequence[Chips | None]) -> list[Chips]:
        if not typed or typed[0] is None:
            raise _unread(msg("Say what the seat owes: 0 if it may check."))
        return [typed[0], *sorted({total for total in typed[1:] if total})]

    def describe(self, response: str) -> object:
        owed, *totals = amounts_in(response)
        if not totals:
            return msg("owes {owed}, and may not raise", owed=Decimal(owed))
        return msg(
            "owes {owed}, and may make it {totals}", owed=Decimal(owed), totals=either(totals)
        )


def either(totals: Sequence[Chips]) -> object:
    """One total, or the two that an open pair allows."""
    first, *others = map(Decimal, totals)
    return msg("{one} or {other}", one=first, other=others[0]) if others else first
