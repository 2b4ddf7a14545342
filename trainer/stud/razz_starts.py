"""The starting-hand groups of Razz."""

from enum import StrEnum

from trainer.stud.cards import Rank
from trainer.stud.low import is_low
from trainer.stud.starts import Start
from trainer.stud.tiers import Description
from trainer.text import msg


class RazzGroup(StrEnum):
    """In the order that learners see. Just one fits a start."""

    WHEEL_CARDS = "wheel-cards"
    SIX = "six"
    SEVEN = "seven"
    HIDDEN_EIGHT = "hidden-eight"
    OPEN_EIGHT = "open-eight"
    NINE = "nine"
    HIDDEN_HIGH_CARD = "hidden-high-card"
    PAIRED_LOWS = "paired-lows"
    NONE = "none"


_BY_TOP_CARD = {Rank.SIX: RazzGroup.SIX, Rank.SEVEN: RazzGroup.SEVEN, Rank.NINE: RazzGroup.NINE}


def razz_group_of(start: Start) -> RazzGroup:
    if len(start.ranks) < len(start):
        is_paired_low = start.pair and all(map(is_low, start.ranks))
        return RazzGroup.PAIRED_LOWS if is_paired_low else RazzGroup.NONE
    _, middle, top = sorted(start.ranks, key=lambda rank: rank.ace_low)
    is_hidden = top is not start.door.rank
    if top >= Rank.TEN:
        return RazzGroup.HIDDEN_HIGH_CARD if is_hidden and is_low(middle) else RazzGroup.NONE
    if top is Rank.EIGHT:
        return RazzGroup.HIDDEN_EIGHT if is_hidden else RazzGroup.OPEN_EIGHT
    return _BY_TOP_CARD.get(top, RazzGroup.WHEEL_CARDS)


RAZZ_GROUPS = {
    RazzGroup.WHEEL_CARDS: Description(
        msg("Three wheel cards"), msg("Three different ranks, five or lower.")
    ),
    RazzGroup.SIX: Description(msg("Three to a six"), msg("Three different ranks, six high.")),
    RazzGroup.SEVEN: Description(
        msg("Three to a seven"), msg("Three different ranks, seven high.")
    ),
    RazzGroup.HIDDEN_EIGHT: Description(
        msg("Hidden eight"), msg("Three different ranks, eight high, with the eight in the hole.")
    ),
    RazzGroup.OPEN_EIGHT: Description(
        msg("Open eight"),
        msg("Three different ranks, eight high, with the eight as the door card."),
    ),
    RazzGroup.NINE: Description(msg("Three to a nine"), msg("Three different ranks, nine high.")),
    RazzGroup.HIDDEN_HIGH_CARD: Description(
        msg("Hidden high card"),
        msg("A ten or higher in the hole, and two different ranks that are eight or lower."),
    ),
    RazzGroup.PAIRED_LOWS: Description(
        msg("Paired lows"), msg("A pair and a card of another rank, all eight or lower.")
    ),
    RazzGroup.NONE: Description(msg("Nothing"), msg("A start that fits no other description.")),
}
