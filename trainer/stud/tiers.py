"""The starting-hand tiers of high-only stud."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from trainer.stud.cards import Card, Rank
from trainer.stud.starts import Start, is_high
from trainer.text import Message, msg


class Tier(StrEnum):
    """In the order that learners see."""

    HIGH_TRIPS = "high-trips"
    LOW_TRIPS = "low-trips"
    HIGH_PAIR = "high-pair"
    LOW_PAIR_HIGH_KICKER = "low-pair-high-kicker"
    CONCEALED_LOW_PAIR = "concealed-low-pair"
    HIGH_OVERCARDS = "high-overcards"
    HIGH_THREE_FLUSH = "high-three-flush"
    HIGH_THREE_STRAIGHT = "high-three-straight"
    STRAIGHT_FLUSH_DRAW = "straight-flush-draw"
    OTHER_THREE_FLUSH = "other-three-flush"
    SPLIT_LOW_PAIR = "split-low-pair"
    NONE = "none"


# What a start is called when it fits none of the nine tiers.
LEFTOVERS = (Tier.OTHER_THREE_FLUSH, Tier.SPLIT_LOW_PAIR, Tier.NONE)


def fitting_tiers(start: Start, doors: Sequence[Card]) -> list[Tier]:
    """Every tier that fits, by precedence. `doors` are those of the opponents still in."""
    if start.is_trips:
        return [Tier.HIGH_TRIPS if is_high(start.door.rank) else Tier.LOW_TRIPS]
    if start.pair:
        if is_high(start.pair):
            return [Tier.HIGH_PAIR]
        if start.high_cards:
            return [Tier.LOW_PAIR_HIGH_KICKER]
        return [Tier.CONCEALED_LOW_PAIR if start.is_concealed else Tier.SPLIT_LOW_PAIR]
    suited = start.suit is not None
    fits = {
        Tier.STRAIGHT_FLUSH_DRAW: suited and bool(start.straights),
        Tier.HIGH_THREE_FLUSH: suited and len(start.high_cards) >= 2,
        Tier.HIGH_THREE_STRAIGHT: start.is_run and min(start.ranks) >= Rank.NINE,
        Tier.HIGH_OVERCARDS: len(start.overcards(doors)) >= 2,
    }
    leftover = Tier.OTHER_THREE_FLUSH if suited else Tier.NONE
    return [tier for tier, fit in fits.items() if fit] or [leftover]


def tier_of(start: Start, doors: Sequence[Card]) -> Tier:
    return fitting_tiers(start, doors)[0]


class Description(NamedTuple):
    name: Message
    definition: Message


TIERS = {
    Tier.HIGH_TRIPS: Description(
        msg("Rolled-up trips, high"), msg("Three of a kind, tens to aces.")
    ),
    Tier.LOW_TRIPS: Description(
        msg("Rolled-up trips, low"), msg("Three of a kind, twos to nines.")
    ),
    Tier.HIGH_PAIR: Description(
        msg("High pair"), msg("Exactly a pair, tens to aces, split or concealed.")
    ),
    Tier.LOW_PAIR_HIGH_KICKER: Description(
        msg("Low pair, high kicker"),
        msg("A pair of twos to nines, split or concealed, with a ten or higher."),
    ),
    Tier.CONCEALED_LOW_PAIR: Description(
        msg("Concealed low pair, no kicker"),
        msg("A pair of twos to nines in the hole, with a door card of nine or lower."),
    ),
    Tier.HIGH_OVERCARDS: Description(
        msg("High overcards"),
        msg("No pair, and at least two high cards above every live door card."),
    ),
    Tier.HIGH_THREE_FLUSH: Description(
        msg("High three-flush"), msg("Three of one suit, at least two of them ten or higher.")
    ),
    Tier.HIGH_THREE_STRAIGHT: Description(
        msg("High three-straight"), msg("9-10-J, 10-J-Q, J-Q-K or Q-K-A.")
    ),
    Tier.STRAIGHT_FLUSH_DRAW: Description(
        msg("Three to a straight flush"),
        msg("Three of one suit within five ranks in a row, with the ace at either end."),
    ),
    Tier.OTHER_THREE_FLUSH: Description(
        msg("Other three-flush"),
        msg("Three of one suit with at most one high card, too far apart for a straight."),
    ),
    Tier.SPLIT_LOW_PAIR: Description(
        msg("Split low pair, no kicker"),
        msg("A pair of twos to nines with one of them face up, and no high card."),
    ),
    Tier.NONE: Description(msg("Nothing"), msg("A start that fits no other description.")),
}
