"""A fact is a true sentence about one spot, with the change that would make it false."""

from collections.abc import Sequence
from typing import NamedTuple

from trainer.drills.base import Mistake
from trainer.drills.shared.decisions.what_if import WhatIf
from trainer.stud.cards import Card
from trainer.text import Message, Percent, msg


class Fact(NamedTuple):
    sentence: Message
    cards: Sequence[Card] = ()
    what_if: WhatIf | None = None
    overlooked: Mistake | None = None  # the mistake of playing on in spite of it
    is_basic: bool = False  # worth saying even if the coach finds that it changes nothing
    outweighs_dead_cards: bool = False  # even if the coach finds that those change its verdict


def about(cards: Sequence[Card], one: Message, several: Message, **values: object) -> Message:
    """The sentence that suits the number of `{cards}`."""
    return (several if len(cards) > 1 else one)._replace(values={"cards": cards, **values})


def percent(share: float) -> Percent:
    """Whole percents, unless that would turn a small chance into none."""
    return Percent(share, 1 if 0.0005 <= share < 0.01 else 0)


def roughly(share: float) -> Message:
    """A share of a range, which is neither certain nor known to a tenth of a percent."""
    if share < 0.01:
        return msg("under {share}", share=Percent(0.01))
    if share > 0.99:
        return msg("over {share}", share=Percent(0.99))
    return msg("about {share}", share=Percent(share))
