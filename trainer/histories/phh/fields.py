"""The fields of a hand history, other than its actions. Every error names its field."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from decimal import Decimal
from typing import TypeVar

from trainer.stud.cards import MAX_SEATS, Seat
from trainer.stud.errors import MalformedHand
from trainer.stud.rules import CARDROOM, Game, Rules, rules_named
from trainer.stud.stakes import (
    MAX_AMOUNT,
    STREETS,
    UNLIMITED,
    Chips,
    Limit,
    Setup,
    Stakes,
    Street,
    check_stacks,
    to_chips,
)
from trainer.text import InputError, Listed, Message, msg, plural
from trainer.text.errors import excerpt

VARIANTS = {"F7S": Game.STUD, "F7S/8": Game.STUD8, "FR": Game.RAZZ}

_MONEY_FIELDS = (
    "antes",
    "bring_in",
    "small_bet",
    "big_bet",
    "_limits",
    "starting_stacks",
    "finishing_stacks",
)
_DECIMAL_BET = re.compile(r"[^#.]*\.")
_INF = Decimal("inf")  # how PHH writes a stack that is not known
_T = TypeVar("_T")


class Fields:
    def __init__(self, values: Mapping[str, object]) -> None:
        self._values = values
        self._game = self._read("variant", _game)
        self.actions = self._read("actions", _texts)
        amounts = _flattened(_flattened([values.get(name) for name in _MONEY_FIELDS]))
        self._cents = any(
            isinstance(each, Decimal) and each.is_finite() for each in amounts
        ) or any(map(_DECIMAL_BET.match, self.actions))
        self._stacks = self._read("starting_stacks", self._starting_stacks)

    def setup(self, rules: Rules | None) -> Setup:
        if rules is None:
            rules = self._read("_rules", _rules) if "_rules" in self._values else CARDROOM
        stakes = self._stakes()
        trims = "ante_trimming_status" in self._values and self._read("ante_trimming_status", _flag)
        is_anyone_short = min(self._stacks) < stakes.ante  # otherwise it makes no difference
        openers = self._read("_openers", self._openers) if "_openers" in self._values else ()
        return Setup(self._game, rules, stakes, self._stacks, trims or not is_anyone_short, openers)

    def players(self) -> tuple[str, ...]:
        if "players" not in self._values:
            return ()
        return self._read("players", lambda value: _texts(self._per_seat(value)))

    def finishing_stacks(self) -> tuple[Decimal, ...] | None:
        """Not as chips, since other programs may split a pot into thirds of a cent."""
        if "finishing_stacks" not in self._values:
            return None
        return self._read("finishing_stacks", self._finishing_stacks)

    def winnings(self) -> tuple[Decimal, ...] | None:
        """What each seat took from the pot, after rake. Some programs write zeros for unknown."""
        if "winnings" not in self._values:
            return None
        won = self._read("winnings", lambda value: tuple(map(_number, self._per_seat(value))))
        return won if any(won) else None

    def _finishing_stacks(self, value: object) -> tuple[Decimal, ...]:
        return tuple(_INF if each == _INF else _number(each) for each in self._per_seat(value))

    def _stakes(self) -> Stakes:
        ante = self._read("antes", self._ante)
        bring_in = self._read("bring_in", self._amount)
        if "_limits" in self._values:
            limits = self._read("_limits", self._limits)
            with _naming_fields("bring_in", "_limits"):
                return Stakes(ante, bring_in, limits, self._cents)
        small, big = self._read("small_bet", self._amount), self._read("big_bet", self._amount)
        with _naming_fields("bring_in", "small_bet", "big_bet"):
            return Stakes.fixed(ante, bring_in, small, big, cents=self._cents)

    def _read(self, name: str, convert: Callable[[object], _T]) -> _T:
        if name not in self._values:
            message = msg("The field “{field}” is missing.", field=name)
            raise MalformedHand("missing-field", message)
        with _naming_fields(name):
            return convert(self._values[name])

    def _amount(self, value: object) -> Chips:
        return to_chips(_number(value), cents=self._cents)

    def _amounts(self, value: object) -> tuple[Chips, ...]:
        return tuple(map(self._amount, _list(value)))

    def _starting_stacks(self, value: object) -> tuple[Chips, ...]:
        stacks = tuple(UNLIMITED if each == _INF else self._amount(each) for each in _list(value))
        check_stacks(stacks)
        return stacks

    def _per_seat(self, value: object) -> list[object]:
        entries = _list(value)
        if len(entries) != len(self._stacks):
            message = msg(
                "There must be one entry for each starting stack: {seats}, not {entries}.",
                seats=len(self._stacks),
                entries=len(entries),
            )
            raise _bad_field(message)
        return entries

    def _ante(self, value: object) -> Chips:
        antes = self._amounts(self._per_seat(value))
        ante = max(antes)
        # A short stack's ante may be written as what it could pay.
        if any(paid < min(ante, stack) for paid, stack in zip(antes, self._stacks, strict=True)):
            raise MalformedHand("bad-stakes", msg("In stud everyone antes the same amount."))
        return ante

    def _openers(self, value: object) -> tuple[tuple[Street, Seat], ...]:
        seats = range(1, len(self._stacks) + 1)
        possible = [[street, seat] for street in STREETS[1:] for seat in seats]
        if any(pair not in possible for pair in _list(value)):
            raise _bad_field(msg("Each entry must be a street from 4 to 7 and a seat."))
        return tuple((street, seat) for street, seat in possible if [street, seat] in _list(value))

    def _limits(self, value: object) -> tuple[Limit, ...]:
        pairs = [self._amounts(pair) for pair in _list(value)]
        if len(pairs) != len(STREETS) or any(len(pair) != 2 for pair in pairs):
            raise _bad_field(msg("There must be five pairs of a least and a greatest bet."))
        return tuple(Limit(*pair) for pair in pairs)


@contextmanager
def _naming_fields(*names: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        quoted = [msg("“{text}”", text=name) for name in names]
        message = plural(
            "In the field {fields}: {reason}",
            "In the fields {fields}: {reason}",
            len(names),
            fields=Listed(quoted),
            reason=error.message,
        )
        raise MalformedHand(error.code, message) from None


def _bad_field(message: Message) -> MalformedHand:
    return MalformedHand("bad-field", message)


def _flattened(values: list[object]) -> list[object]:
    """By one level."""
    return [item for value in values for item in (value if isinstance(value, list) else [value])]


def _list(value: object) -> list[object]:
    if not isinstance(value, list):
        raise _bad_field(msg("A list in square brackets is needed."))
    return value


def _flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise _bad_field(msg("Either true or false, without quotes, is needed."))
    return value


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise _bad_field(msg("Text in quotes is needed."))
    return value


def _texts(value: object) -> tuple[str, ...]:
    entries = _list(value)
    for number, entry in enumerate(entries, start=1):
        if not isinstance(entry, str):
            raise _bad_field(msg("Entry {number} must be text in quotes.", number=number))
    return tuple(map(_text, entries))


def _number(value: object) -> Decimal:
    if isinstance(value, bool) or not isinstance(value, int | Decimal):
        raise _bad_field(msg("A number without quotes is needed."))
    finite = isinstance(value, int) or value.is_finite()
    if not finite or not 0 <= value <= MAX_AMOUNT * MAX_SEATS:
        message = msg("An amount must be a number from 0 to {most}.", most=MAX_AMOUNT)
        raise MalformedHand("bad-amount", message)
    return Decimal(value)


def _game(value: object) -> Game:
    variant = _text(value)
    if variant.strip().upper() not in VARIANTS:
        message = msg(
            "“{variant}” is not Seven Card Stud (F7S), Stud Hi-Lo (F7S/8) or Razz (FR).",
            variant=excerpt(variant),
        )
        raise MalformedHand("unknown-variant", message)
    return VARIANTS[variant.strip().upper()]


def _rules(value: object) -> Rules:
    return rules_named(_text(value))
