"""What a seat's cards make, and how each seat came out of a hand."""

from typing import NamedTuple

from trainer.stud.cards import Seat
from trainer.stud.conditions import Conditions
from trainer.stud.hand import Hand
from trainer.stud.names import hand_name
from trainer.stud.stakes import THIRD, Chips
from trainer.text import Message


class Result(NamedTuple):
    net: Chips
    shown: Message | None  # its hand, if it took part in a showdown


def held_by(hand: Hand, seat: Seat) -> Message:
    """A phrase such as "a pair of kings, and the low 7-5-3-2-A"."""
    cards = hand.view(seat).playable(seat)
    return hand_name(cards, hand.setup.game)


def rake_due(hand: Hand, conditions: Conditions) -> Chips:
    """What a card room would take from the pot of a finished hand."""
    cap = conditions.cap * hand.setup.stakes.limit(THIRD).most
    return round(min(conditions.rake * hand.pot, cap))


def results(hand: Hand) -> dict[Seat, Result]:
    """Empty until the hand is over."""
    if hand.settlement is None:
        return {}
    shown = hand.live if len(hand.live) > 1 else ()
    stacks = zip(hand.setup.stacks, hand.settlement.stacks, strict=True)
    return {
        seat: Result(after - before, held_by(hand, seat) if seat in shown else None)
        for seat, (before, after) in enumerate(stacks, start=1)
    }
