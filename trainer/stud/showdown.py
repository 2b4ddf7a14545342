"""Whose cards win."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from trainer.stud.cards import Card, Seat
from trainer.stud.high import High, rank_high
from trainer.stud.low import Low
from trainer.stud.rules import Game


class Winners(NamedTuple):
    high: tuple[Seat, ...]
    low: tuple[Seat, ...]  # empty if nobody has a low, and always in high-only stud
    best_high: High
    best_low: Low | None


def winners(hands: Mapping[Seat, Sequence[Card]], game: Game) -> Winners:
    """Each hand is all that the seat may play, a community card included."""
    seats = sorted(hands)
    highs = {seat: rank_high(hands[seat]) for seat in seats}
    lows = {seat: low for seat in seats if (low := game.low_of(hands[seat]))}
    best_high, best_low = max(highs.values()), min(lows.values(), default=None)
    return Winners(
        tuple([seat for seat, high in highs.items() if high == best_high]),
        tuple([seat for seat, low in lows.items() if low == best_low]),
        best_high,
        best_low,
    )
