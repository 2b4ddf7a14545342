"""What the opponents may hold, on any street: each holding weighs as much as it fits their play."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from trainer.coach.masks import CARD_BITS, Array, mask_of
from trainer.coach.players import opponents_chances
from trainer.coach.public import CHOICES
from trainer.coach.sight import Sight
from trainer.coach.spots import Spot
from trainer.odds.deals import every_draw
from trainer.stud.cards import DECK, Seat
from trainer.stud.conditions import Conditions
from trainer.stud.stakes import SEVENTH

PAIRS = every_draw(len(DECK), 2)  # a column for each pair of hole cards, by place in the deck
_PAIR_BITS = CARD_BITS[PAIRS].sum(axis=0)
_LEAST_CHANCE = 1e-5  # so that a play which the players never make still leaves a range
_AT_A_TIME = 4096  # holdings, which bounds the memory taken


def range_of(spot: Spot, seat: Seat) -> Array:
    """The chance of each of `PAIRS`, given an opponent's turns before seventh street."""
    weights = _unseen_pairs(spot).astype(np.float64)
    line = replace(spot, conditions=Conditions(spot.conditions.opponents), community=None)
    for index, turn in enumerate(spot.turns):
        if turn.seat == seat and turn.street < SEVENTH:
            weights *= _chances_by_pair(line.before(index))[:, CHOICES.index(turn.choice)]
    chances: Array = weights / weights.sum()
    return chances


def fit_to_river(spot: Spot, seat: Seat, down: Array) -> Array:
    """The chance of an opponent's turns on seventh street, with each of these sets of cards."""
    weights = np.ones(len(down))
    for index, turn in enumerate(spot.turns):
        if turn.seat == seat and turn.street == SEVENTH:
            chances = chances_with(spot.before(index, spot.hole), down)
            weights *= chances[:, CHOICES.index(turn.choice)]
    return weights


def chances_with(spot: Spot, down: Array) -> Array:
    """By holding and choice, if the seat to act is an opponent with each set of down cards."""
    found = [
        opponents_chances(Sight.of([spot], some), spot.conditions.opponents)
        for some in np.split(down, range(_AT_A_TIME, len(down), _AT_A_TIME))
    ]
    return np.concatenate(found).clip(min=_LEAST_CHANCE)


# Each decision of a hand asks again about the turns before it.
@lru_cache(maxsize=256)
def _chances_by_pair(spot: Spot) -> Array:
    chances, possible = np.zeros((len(_PAIR_BITS), len(CHOICES)), np.float32), _unseen_pairs(spot)
    chances[possible] = chances_with(spot, _PAIR_BITS[possible])
    return chances


def _unseen_pairs(spot: Spot) -> Array:
    unseen: Array = _PAIR_BITS & np.uint64(mask_of(spot.seen)) == 0
    return unseen
