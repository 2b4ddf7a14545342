"""Money, and everything else that is agreed before a hand is dealt."""

from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple, Self, TypeAlias

from trainer.stud.cards import MAX_SEATS, MIN_SEATS, Seat
from trainer.stud.errors import MalformedHand
from trainer.stud.rules import Game, Rules
from trainer.text import Message, msg
from trainer.text.errors import excerpt

Chips: TypeAlias = int  # cents where the stakes have decimals
Street: TypeAlias = int  # named for how many cards each player then holds
THIRD, FOURTH, FIFTH, SIXTH, SEVENTH = STREETS = (3, 4, 5, 6, 7)

MAX_AMOUNT = 10**12
UNLIMITED: Chips = 10**18  # a stack that was not recorded, far above any real one
_CENT = Decimal("0.01")


def _bad_stakes(message: Message) -> MalformedHand:
    return MalformedHand("bad-stakes", message)


class Limit(NamedTuple):
    """The least and the greatest bet on a street. In fixed limit they are equal."""

    least: Chips
    most: Chips


@dataclass(frozen=True)
class Stakes:
    ante: Chips
    bring_in: Chips
    limits: tuple[Limit, ...]  # third street to seventh
    cents: bool = False  # a chip is 0.01, not 1

    def __post_init__(self) -> None:
        if len(self.limits) != len(STREETS):
            raise _bad_stakes(msg("Each of the five streets needs a least and a greatest bet."))
        if self.ante < 0:
            raise _bad_stakes(msg("The ante cannot be less than zero."))
        if not all(0 < least <= most for least, most in self.limits):
            raise _bad_stakes(
                msg("A street's least bet must be above zero and no more than its greatest.")
            )
        if not 0 < self.bring_in < self.limit(THIRD).most:
            raise _bad_stakes(
                msg("The bring-in must be above zero and below a full bet on third street.")
            )

    @classmethod
    def fixed(
        cls, ante: Chips, bring_in: Chips, small: Chips, big: Chips, *, cents: bool = False
    ) -> Self:
        if big < small:
            raise _bad_stakes(msg("The big bet cannot be less than the small bet."))
        return cls(ante, bring_in, (Limit(small, small),) * 2 + (Limit(big, big),) * 3, cents)

    def limit(self, street: Street) -> Limit:
        return self.limits[street - THIRD]

    @property
    def small_bet(self) -> Decimal:
        """As people read it."""
        return self.amount(self.limit(THIRD).most)

    def amount(self, chips: Chips) -> Decimal:
        """Chips as people read them: 0.25, not 25. An unlimited stack stays infinite."""
        if chips > UNLIMITED // 2:
            return Decimal("Infinity")
        return Decimal(chips).scaleb(-2) if self.cents else Decimal(chips)


DEFAULT_STAKES = Stakes.fixed(ante=20, bring_in=100, small=200, big=400, cents=True)


@dataclass(frozen=True)
class Setup:
    game: Game
    rules: Rules
    stakes: Stakes
    stacks: tuple[Chips, ...]  # from seat 1, before the ante
    trims_antes: bool = True  # else one who is short on the ante plays for them all in full
    openers: tuple[tuple[Street, Seat], ...] = ()  # where a recorded hand's room chose otherwise

    def __post_init__(self) -> None:
        check_stacks(self.stacks)


def check_stacks(stacks: tuple[Chips, ...]) -> None:
    if not MIN_SEATS <= len(stacks) <= MAX_SEATS:
        message = msg("Stud is for two to eight players, not {seats}.", seats=len(stacks))
        raise MalformedHand("seat-count", message)
    for seat, stack in enumerate(stacks, start=1):
        if stack <= 0:
            raise _bad_stakes(msg("Seat {seat} starts with no chips.", seat=seat))


def to_chips(amount: Decimal, *, cents: bool) -> Chips:
    """The inverse of `Stakes.amount`. It never rounds."""
    if not amount.is_finite() or not 0 <= amount <= MAX_AMOUNT:
        message = msg(
            "An amount must be from 0 to {most}, and {amount} is not.",
            most=MAX_AMOUNT,
            amount=excerpt(str(amount)),
        )
        raise MalformedHand("bad-amount", message)
    chip = _CENT if cents else Decimal(1)
    if amount.quantize(chip) != amount:
        message = msg(
            "The smallest chip is {chip}, so {amount} cannot be paid.",
            chip=chip,
            amount=excerpt(str(amount)),
        )
        raise MalformedHand("bad-amount", message)
    return int(amount / chip)
