"""The reader of PHH files: splitting one into hands, and checking the result of each."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date, datetime, time
from decimal import Decimal
from hashlib import sha256
from typing import NamedTuple

from trainer.files.decoding import decode
from trainer.histories.awards import awards_before_rake, check_awards
from trainer.histories.phh.document import MAX_BYTES, load_fields
from trainer.histories.phh.fields import Fields
from trainer.histories.phh.read import read_hand
from trainer.histories.records import (
    Failed,
    Played,
    Reader,
    Recorded,
    Result,
    Skipped,
    known_at_deal,
    players_of,
)
from trainer.histories.seat_numbers import with_seat_numbers
from trainer.stud.actions import BettingAction, BetTo, Fold
from trainer.stud.cards import Seat
from trainer.stud.errors import MalformedHand
from trainer.stud.hand import Hand
from trainer.stud.notation import format_cards
from trainer.stud.rules import Rules
from trainer.stud.stakes import Chips
from trainer.text import InputError, msg

_OTHER_VARIANTS = {
    "FT": "holdem",
    "NT": "holdem",
    "NS": "holdem",
    "PO": "omaha",
    "FO/8": "omaha",
    "N2L1D": "draw",
    "F2L3D": "draw",
    "FB": "badugi",
}
_HEADING = re.compile(r"""\s*\[\s*([\w-]+|"[^"]*"|'[^']*')\s*\]\s*(?:#.*)?""")
_OPENS_AS_TOML = re.compile(r"(?:\s++|#.*+)*+(?:\[|[\w\"'-]++[ \t]*+=)")
_NEEDED_FIELD = re.compile(r"^[ \t]*+(?:variant|actions)[ \t]*+=", re.MULTILINE)
_NUMBER = re.compile(r"[!-~]{1,40}")
_MAX_NAME_LENGTH = 100
_MAX_ACTIONS = 500  # only a file that shows the same cards over and over has more
_MAX_RAKE = Decimal("0.2")  # of the pot. PHH does not state it, so more is taken for a mistake.


class PhhHand(NamedTuple):
    text: str
    first_line: int
    place: int  # in its file, from 1
    heading: str | None

    def result(self) -> Result:
        number = None
        try:
            values = load_fields(self.text, self.first_line)
            number = _recorded_number(values)
            return _read(values, number, self.place)
        except InputError as error:
            return Failed.by(error, number or str(self.place))

    def play(self, rules: Rules | None = None, *, allow_unfinished: bool = False) -> Played:
        values = load_fields(self.text, self.first_line)
        return read_hand(values, rules, allow_unfinished=allow_unfinished)


def _split(lines: Iterable[str]) -> Iterator[PhhHand]:
    """Split at the headings, so that a hand which is not TOML spoils no other."""
    kept: list[str] = []
    first_line, place, size, heading, is_begun = 1, 1, 0, None, False
    for number, line in enumerate(lines, start=1):
        if (heading is not None or not is_begun) and (found := _HEADING.fullmatch(line)):
            if is_begun:
                yield PhhHand("\n".join(kept), first_line, place, heading)
                kept, first_line, place, size = [], number, place + 1, 0
            heading = found[1].strip("\"'")
        is_begun = is_begun or line.lstrip()[:1] not in ("", "#")
        if size <= MAX_BYTES + 1:
            kept.append(line)
            size += len(line) + 1
    yield PhhHand("\n".join(kept), first_line, place, heading)


PHH = Reader(
    begins=lambda start: bool(_OPENS_AS_TOML.match(start) and _NEEDED_FIELD.search(start)),
    appears_in=lambda start: bool(_NEEDED_FIELD.search(start)),
    split=_split,
)


def read_phh(
    source: bytes | str, rules: Rules | None = None, *, allow_unfinished: bool = False
) -> Played:
    """Play a file that is known to be one hand of PHH."""
    text = source if isinstance(source, str) else decode(source).text
    return read_hand(load_fields(text), rules, allow_unfinished=allow_unfinished)


def _read(values: Mapping[str, object], number: str | None, place: int) -> Result:
    variant = values.get("variant")
    if isinstance(variant, str) and (game := _OTHER_VARIANTS.get(variant.strip().upper())):
        return Skipped(number or str(place), game)
    played = read_hand(values, follow_openers=True)
    hand = played.hand
    if len(hand.log) > _MAX_ACTIONS:
        message = msg("A hand may have at most {most} actions.", most=_MAX_ACTIONS)
        raise MalformedHand("too-large", message)
    seats = _seat_numbers(values.get("seats"), len(hand.setup.stacks))
    try:
        won = _awards(played, values)
    except InputError as error:
        raise with_seat_numbers(error, seats) from None
    names = [name[:_MAX_NAME_LENGTH] for name in played.players] or [""] * len(seats)
    currency = values.get("currency")
    return Recorded(
        number=number or str(place),
        identity=_identity(hand, number),
        hand=hand,
        players=players_of(hand, seats, names, won),
        hero=None,
        rake=hand.pot - sum(won.values()),
        played_at=_played_at(values),
        currency=currency if isinstance(currency, str) and _is_code(currency) else None,
        is_tournament="level" in values,
        seen=known_at_deal(hand),
    )


def _is_code(currency: str) -> bool:
    return bool(re.fullmatch("[A-Z]{3}", currency))


def _recorded_number(values: Mapping[str, object]) -> str | None:
    number = values.get("hand")
    if type(number) is int and 0 <= number < 10**40:
        return str(number)
    return number if isinstance(number, str) and _NUMBER.fullmatch(number) else None


def _seat_numbers(seats: object, count: int) -> Sequence[int]:
    if seats is None:
        return range(1, count + 1)
    if (
        isinstance(seats, list)
        and all(type(seat) is int and 0 <= seat < 100 for seat in seats)
        and len(set(seats)) == len(seats) == count
    ):
        return seats
    message = msg("The field “seats” must give each player a different seat number.")
    raise MalformedHand("bad-field", message)


def _awards(played: Played, values: Mapping[str, object]) -> Mapping[Seat, Chips]:
    """Return what each seat won, by the finishing stacks or the winnings. The rest is rake."""
    hand, stacks = played.hand, played.recorded_stacks
    ours, chip = awards_before_rake(hand), hand.setup.stakes.amount(1)
    if stacks and all(stack.is_finite() for stack in stacks):
        left = hand.stacks
        exact = {seat: stack / chip - left[seat] for seat, stack in enumerate(stacks, start=1)}
        mismatch = msg("The file records other finishing stacks than these rules give.")
    elif "winnings" in values and (winnings := Fields(values).winnings()):
        exact = {seat: amount / chip for seat, amount in enumerate(winnings, start=1)}
        returned = hand.settlement and hand.settlement.returned
        if returned and sum(exact.values()) > hand.pot:  # they count the uncalled bet
            exact[returned.seat] -= returned.amount
        mismatch = msg("The file records other winnings than these rules give.")
    else:
        return ours
    won = {seat: round(amount) for seat, amount in exact.items()}
    if won != exact and all(abs(exact[seat] - ours[seat]) < len(ours) for seat in ours):
        return ours  # the program that wrote it cut a chip into parts
    rake = hand.pot - sum(won.values())
    if min(won.values()) < 0 or not 0 <= rake <= hand.pot * _MAX_RAKE:
        raise MalformedHand("wrong-total", mismatch)
    check_awards(hand, won, rake)
    return won


def _played_at(values: Mapping[str, object]) -> datetime | None:
    year, month, day, clock = map(values.get, ("year", "month", "day", "time"))
    if not (isinstance(year, int) and isinstance(month, int) and isinstance(day, int)):
        return None
    try:
        return datetime.combine(
            date(year, month, day), clock if isinstance(clock, time) else time()
        )
    except (ValueError, OverflowError):
        return None


def _identity(hand: Hand, number: str | None) -> str:
    """A number alone will not do, since every event counts its hands from 1.

    Identities are stored, so what goes into one must never change.
    """
    table = hand.table()
    words = [number or "", hand.setup.game.value, format_cards([table.community])]
    words += [format_cards(card for card, _ in held.dealt) for held in table.holdings]
    for action in hand.log:
        if isinstance(action, BetTo):
            words.append(f"{action.seat} to {hand.setup.stakes.amount(action.total):.2f}")
        elif isinstance(action, BettingAction):
            words.append(f"{action.seat} {'folds' if isinstance(action, Fold) else 'stays'}")
    return "phh:" + sha256("/".join(words).encode()).hexdigest()[:32]
