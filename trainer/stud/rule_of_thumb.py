"""A beginner's rule of thumb for third street in high-only stud.

It assumes a full table, that an opponent has completed, and that the player is not the bring-in.
"""

from collections.abc import Sequence
from enum import StrEnum

from trainer.stud.cards import Card, Rank
from trainer.stud.starts import Start, is_high
from trainer.stud.tiers import Tier, tier_of


class Advice(StrEnum):
    PLAY = "play"
    FOLD = "fold"
    DEPENDS = "depends"


def advise(start: Start, doors: Sequence[Card], showing: Sequence[Card]) -> Advice:
    """`doors` are those of the opponents still in; `showing` has the folded ones too."""
    if start.is_trips:
        return Advice.PLAY
    if start.pair and start.kicker:
        play, fold = _pair_tests(start.pair, start.kicker.rank, doors, showing)
    elif start.suit is not None:
        gone = sum(card.suit is start.suit for card in showing)
        play, fold = bool(start.high_cards) and gone <= 2, not start.high_cards and gone >= 4
    else:
        play, fold = False, tier_of(start, doors) is Tier.NONE and not start.is_run
    return Advice.PLAY if play else Advice.FOLD if fold else Advice.DEPENDS


def _pair_tests(
    pair: Rank, kicker: Rank, doors: Sequence[Card], showing: Sequence[Card]
) -> tuple[bool, bool]:
    """Whether the rule says to play, and whether it says to fold."""
    higher = sum(door.rank > pair for door in doors)
    shown = {card.rank for card in showing}
    if is_high(pair):
        return higher == 0, higher >= 2 and pair in shown and kicker < pair
    if is_high(kicker):
        return all(kicker > door.rank for door in doors) and not shown & {pair, kicker}, False
    return False, pair in shown and higher >= 1
