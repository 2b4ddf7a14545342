"""PHH files as the same results that PokerStars text gives, one hand at a time."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date, datetime, time
from decimal import Decimal
from hashlib import sha256

from trainer.histories.awards import awards_before_rake, check_awards
from trainer.histories.phh.document import MAX_BYTES, load_hands
from trainer.histories.phh.fields import Fields
from trainer.histories.phh.read import History, check_length, read_hand
from trainer.histories.records import Failed, Recorded, Result, Skipped, known_at_deal, players_of
from trainer.histories.seat_numbers import with_seat_numbers
from trainer.stud.actions import BettingAction, BetTo, Fold
from trainer.stud.cards import Seat
from trainer.stud.errors import MalformedHand
from trainer.stud.hand import Hand
from trainer.stud.notation import format_cards
from trainer.stud.stakes import Chips
from trainer.text import InputError, msg

_OTHER_VARIANTS = {
    "FR": "razz",
    "FT": "holdem",
    "NT": "holdem",
    "NS": "holdem",
    "PO": "omaha",
    "FO/8": "omaha",
    "N2L1D": "draw",
    "F2L3D": "draw",
    "FB": "badugi",
}
_HEADING = re.compile(r"""\s*\[\s*(?:[\w-]+|"[^"]*"|'[^']*')\s*\]\s*(?:#.*)?""")
_OPENS_AS_TOML = re.compile(r"(?:\s++|#.*+)*+(?:\[|[\w\"'-]++[ \t]*+=)")
_NEEDED_FIELD = re.compile(r"^[ \t]*+(?:variant|actions)[ \t]*+=", re.MULTILINE)
_NUMBER = re.compile(r"[!-~]{1,40}")
_MAX_NAME_LENGTH = 100
_MAX_RAKE = Decimal("0.2")  # of the pot. PHH does not state it, so more is taken for a mistake.


def opens_as_toml(start: str) -> bool:
    return bool(_OPENS_AS_TOML.match(start))


def has_phh_field(start: str) -> bool:
    return bool(_NEEDED_FIELD.search(start))


def read_phh_lines(lines: Iterable[str]) -> Iterator[Result]:
    for place, (first_line, text) in enumerate(_sections(lines), start=1):
        number = None
        try:
            if len(text) > MAX_BYTES:
                message = msg("One hand may be at most {limit} KB.", limit=MAX_BYTES // 1024)
                raise MalformedHand("too-large", message)
            values = next(iter(load_hands(text, first_line).values()), {})
            number = _recorded_number(values)
            yield _read(values, number, place)
        except InputError as error:
            yield Failed.by(error, number or str(place))


def _sections(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """Each hand's first line number and text, so that one which is not TOML spoils no other."""
    kept: list[str] = []
    first_line = size = 0
    has_headings = False
    for number, line in enumerate(lines, start=1):
        if not kept:
            if not line.strip() or line.lstrip().startswith("#"):
                continue
            first_line, has_headings = number, bool(_HEADING.fullmatch(line))
        elif has_headings and _HEADING.fullmatch(line):
            yield first_line, "\n".join(kept)
            kept, first_line, size = [], number, 0
        if size <= MAX_BYTES + 1:
            kept.append(line)
            size += len(line) + 1
    if kept:
        yield first_line, "\n".join(kept)


def _read(values: Mapping[str, object], number: str | None, place: int) -> Result:
    variant = values.get("variant")
    if isinstance(variant, str) and (game := _OTHER_VARIANTS.get(variant.strip().upper())):
        return Skipped(number or str(place), game)
    history = read_hand(values, follow_openers=True)
    hand = history.hand
    check_length(hand)
    seats = _seat_numbers(values.get("seats"), len(hand.setup.stacks))
    try:
        won = _awards(history, values)
    except InputError as error:
        raise with_seat_numbers(error, seats) from None
    names = [name[:_MAX_NAME_LENGTH] for name in history.players] or [""] * len(seats)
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


def _awards(history: History, values: Mapping[str, object]) -> Mapping[Seat, Chips]:
    """By the file's finishing stacks, or else its winnings. What they lack is the rake."""
    hand, stacks = history.hand, history.recorded_stacks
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
