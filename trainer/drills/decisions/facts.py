"""A fact is a true sentence about one spot, with the way that it points and how much it counts."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from trainer.drills.base import Mistake
from trainer.stud.cards import Card
from trainer.text import Message, Percent, msg

# Weights. An explanation never leaves out an essential fact, and gives only a major one against
# its own verdict.
MINOR, USEFUL, MAJOR, ESSENTIAL = 1, 2, 3, 4


class Lean(IntEnum):
    FOLD = -1
    NEITHER = 0
    PLAY = 1


class Fact(NamedTuple):
    lean: Lean
    weight: int
    sentence: Message
    cards: Sequence[Card] = ()
    overlooked: Mistake | None = None  # the mistake of playing on in spite of it


def plus(weight: int, sentence: Message, cards: Sequence[Card] = ()) -> Fact:
    return Fact(Lean.PLAY, weight, sentence, cards)


def minus(weight: int, sentence: Message, cards: Sequence[Card], overlooked: Mistake) -> Fact:
    return Fact(Lean.FOLD, weight, sentence, cards, overlooked)


def neutral(sentence: Message, cards: Sequence[Card] = ()) -> Fact:
    return Fact(Lean.NEITHER, ESSENTIAL, sentence, cards)


def about(cards: Sequence[Card], one: Message, several: Message, **values: object) -> Message:
    """The sentence that suits the number of `{cards}`."""
    return (several if len(cards) > 1 else one)._replace(values={"cards": cards, **values})


def percent(share: float) -> Percent:
    """Whole percents, unless that would turn a small chance into none."""
    return Percent(share, 1 if 0.0005 <= share < 0.01 else 0)


def part(share: float) -> Percent | Message:
    """A share of a range, which is not known to a tenth of a percent."""
    return Percent(share) if share >= 0.01 else msg("under {share}", share=Percent(0.01))
