"""What the coach must be told of a game, beyond its rules."""

from collections.abc import Callable
from typing import NamedTuple

from trainer.coach.masks import Array
from trainer.coach.sight import Sight
from trainer.coach.strengths import Strength
from trainer.stud.stakes import Street


class Habits(NamedTuple):
    """The least share of the pot with which a low-stakes player does each thing.

    Third street's give about the rates at which real stud players fold, call and raise. The rest
    are assumed: with any less betting, limping with junk pays, for the free cards.
    """

    enters: float  # calls a completion
    bets: tuple[float, ...]  # by street from third
    raises: tuple[float, ...]
    spread: float = 1  # how far apart the shares of starts lie, beside those in stud


class Profile(NamedTuple):
    card_inputs: Callable[[Sight], list[Array]]  # what a network is told of the cards
    habits: Habits
    # Which sets of cards fit each strength, from the weakest. The last that fits names a hand.
    strengths: Callable[[Array, Street], dict[Strength, Array]]
