"""What a seat's cards amount to on any street, in the words of a player. It needs no NumPy."""

from enum import StrEnum
from typing import NamedTuple

from trainer.coach.spots import Choice
from trainer.stud.stakes import Street
from trainer.text import Message, msg


class Strength(StrEnum):
    """Each game uses some of these, from the weakest."""

    NOTHING = "nothing"
    DRAW = "draw"
    SMALL_PAIR = "small-pair"
    BIG_PAIR = "big-pair"
    TWO_PAIR = "two-pair"
    TRIPS = "trips"
    STRAIGHT_UP = "straight-up"
    PAIR = "pair"
    LOW_DRAW = "low-draw"
    TWO_PAIR_UP = "two-pair-up"
    MADE_LOW = "made-low"
    BOTH_WAYS = "both-ways"
    THREE_LOWS = "three-lows"
    ROUGH = "rough"
    FOUR_LOWS = "four-lows"
    NINE = "nine"
    EIGHT = "eight"
    SEVEN = "seven"

    @property
    def label(self) -> Message:
        return _LABELS[self]


class Stage(NamedTuple):
    """A seat's range once a street's card has come, or once it has acted on that street."""

    street: Street
    choices: tuple[Choice, ...]  # empty before it has acted
    chances: dict[Strength, float]  # of each that the game has, from the weakest


_LABELS = {
    Strength.NOTHING: msg("Nothing much"),
    Strength.DRAW: msg("A draw"),
    Strength.SMALL_PAIR: msg("A small pair"),
    Strength.BIG_PAIR: msg("Tens to aces"),
    Strength.TWO_PAIR: msg("Two pair"),
    Strength.TRIPS: msg("Three of a kind"),
    Strength.STRAIGHT_UP: msg("A straight or better"),
    Strength.PAIR: msg("One pair"),
    Strength.LOW_DRAW: msg("A low draw"),
    Strength.TWO_PAIR_UP: msg("Two pair or better"),
    Strength.MADE_LOW: msg("A made low"),
    Strength.BOTH_WAYS: msg("A low, and two pair or better"),
    Strength.THREE_LOWS: msg("Three to an eight"),
    Strength.ROUGH: msg("A made ten or jack"),
    Strength.FOUR_LOWS: msg("Four to an eight"),
    Strength.NINE: msg("A made nine"),
    Strength.EIGHT: msg("A made eight"),
    Strength.SEVEN: msg("A seven or better"),
}
