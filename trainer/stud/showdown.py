"""Whose cards win."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from trainer.stud.cards import Card, Seat
from trainer.stud.high import High
from trainer.stud.low import Low
from trainer.stud.rules import Game


class Winners(NamedTuple):
    """A half is empty where the game has no such hand, or nobody qualifies."""

    high: tuple[Seat, ...]
    low: tuple[Seat, ...]
    best_high: High | None
    best_low: Low | None


def winners(hands: Mapping[Seat, Sequence[Card]], game: Game) -> Winners:
    """Each hand is all that the seat may play, a community card included."""
    best_high, high = game.high.best(hands) if game.high else (None, ())
    best_low, low = game.low.best(hands) if game.low else (None, ())
    return Winners(high, low, best_high, best_low)
