"""The starting-hand groups of Stud Hi-Lo."""

from enum import StrEnum

from trainer.stud.cards import Rank
from trainer.stud.low import WHEEL, is_low
from trainer.stud.starts import Start
from trainer.stud.tiers import Description
from trainer.text import msg


class Group(StrEnum):
    """In order of precedence, which is also the order that learners see."""

    TRIPS = "trips"
    ACES_LOW_KICKER = "aces-low-kicker"
    ACES_HIGH_KICKER = "aces-high-kicker"
    HIGH_PAIR = "high-pair"
    LOW_PAIR_LOW_KICKER = "low-pair-low-kicker"
    LOW_PAIR_HIGH_KICKER = "low-pair-high-kicker"
    SUITED_LOW_RUN = "suited-low-run"
    SUITED_LOWS = "suited-lows"
    ACE_TWO_WHEEL = "ace-two-wheel"
    LOW_RUN = "low-run"
    THREE_LOWS = "three-lows"
    THREE_FLUSH = "three-flush"
    NONE = "none"


def fitting_groups(start: Start) -> list[Group]:
    """Every group that describes the start. Only the first names it."""
    if start.is_trips:
        return [Group.TRIPS]
    if start.pair and start.kicker:
        low_kicker = is_low(start.kicker.rank)
        if start.pair is Rank.ACE:
            return [Group.ACES_LOW_KICKER if low_kicker else Group.ACES_HIGH_KICKER]
        if not is_low(start.pair):
            return [Group.HIGH_PAIR]
        return [Group.LOW_PAIR_LOW_KICKER if low_kicker else Group.LOW_PAIR_HIGH_KICKER]
    suited = start.suit is not None
    if not all(map(is_low, start.ranks)):
        return [Group.THREE_FLUSH if suited else Group.NONE]
    fits = {
        Group.SUITED_LOW_RUN: suited and start.is_run,
        Group.SUITED_LOWS: suited,
        Group.ACE_TWO_WHEEL: Rank.ACE in start.ranks and start.ranks.issubset(WHEEL.ranks),
        Group.LOW_RUN: start.is_run,
        Group.THREE_LOWS: True,
    }
    return [group for group, fit in fits.items() if fit]


def group_of(start: Start) -> Group:
    return fitting_groups(start)[0]


GROUPS = {
    Group.TRIPS: Description(msg("Rolled-up trips"), msg("Three of a kind.")),
    Group.ACES_LOW_KICKER: Description(
        msg("Aces, low kicker"), msg("Two aces with a two to eight.")
    ),
    Group.ACES_HIGH_KICKER: Description(
        msg("Aces, high kicker"), msg("Two aces with a nine to king.")
    ),
    Group.HIGH_PAIR: Description(msg("High pair"), msg("A pair of nines to kings.")),
    Group.LOW_PAIR_LOW_KICKER: Description(
        msg("Low pair, low kicker"), msg("A pair of twos to eights with a low card, ace included.")
    ),
    Group.LOW_PAIR_HIGH_KICKER: Description(
        msg("Low pair, high kicker"), msg("A pair of twos to eights with a nine to king.")
    ),
    Group.SUITED_LOW_RUN: Description(
        msg("Suited low run"), msg("Three low cards of one suit in a row, A-2-3 to 6-7-8.")
    ),
    Group.SUITED_LOWS: Description(msg("Suited lows"), msg("Three low cards of one suit.")),
    Group.ACE_TWO_WHEEL: Description(
        msg("Ace and two wheel cards"), msg("An ace and two of 2, 3, 4 and 5.")
    ),
    Group.LOW_RUN: Description(msg("Low run"), msg("Three low cards in a row.")),
    Group.THREE_LOWS: Description(msg("Three lows"), msg("Any other three low cards.")),
    Group.THREE_FLUSH: Description(
        msg("Three-flush"), msg("Three of one suit, with a nine to king among them.")
    ),
    Group.NONE: Description(msg("Nothing"), msg("A start that fits no other description.")),
}
