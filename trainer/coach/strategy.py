"""The coach itself: what each legal choice is worth in small bets, and how far that may be out."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

import numpy as np

from trainer.coach.hands import action_for, nearest_spot
from trainer.coach.masks import Array, mask_of
from trainer.coach.network import scale_of
from trainer.coach.players import opponents_chances
from trainer.coach.public import CHOICES, Public, public_of
from trainer.coach.rollouts import Rollouts, roll_out, rounds_of
from trainer.coach.sight import Sight
from trainer.coach.spots import Spot, unknown_cards
from trainer.coach.third_street import third_street_values
from trainer.coach.values import Values
from trainer.stud.actions import BettingAction
from trainer.stud.cards import Card
from trainer.stud.conditions import Opponents
from trainer.stud.hand import Hand
from trainer.stud.rules import Game
from trainer.stud.stakes import THIRD, Street

_MIXING = 0.03  # a good player mixes choices whose values are about this near, times the scale


@dataclass(frozen=True)
class Estimates:
    """Arrays by spot and choice. A choice that is not legal is worth minus infinity."""

    values: Array
    margins: Array
    chances: Array

    @classmethod
    def of(cls, values: Array, errors: Array, public: Public, street: Street) -> "Estimates":
        """`errors` are of the gap between each two choices."""
        # The good player may go on too long against a rare line, but the learner is free to fold.
        values = np.where(values > -np.inf, np.maximum(values, -public.put_in(street)), values)
        behind = values - values.max(axis=1, keepdims=True)
        # A choice loses the most if some other is as far ahead of it as their error allows.
        margins = (behind[:, None] + errors).max(axis=2)
        weights = np.exp(behind / (_MIXING * scale_of(public.pot))[:, None])
        return cls(values, margins, weights / weights.sum(axis=1, keepdims=True))

    def __len__(self) -> int:
        return len(self.values)

    def __getitem__(self, index: int) -> Values:
        values, margins, chances = (
            array[index].tolist() for array in (self.values, self.margins, self.chances)
        )
        legal = {CHOICES[place]: place for place, value in enumerate(values) if value > -np.inf}
        return Values(
            {choice: round(values[place], 2) + 0.0 for choice, place in legal.items()},
            {choice: round(margins[place], 2) for choice, place in legal.items()},
            {choice: chances[place] for choice, place in legal.items()},
        )


def estimate(spot: Spot) -> Values:
    return estimate_all([spot])[0]


def estimate_all(spots: Sequence[Spot]) -> list[Values]:
    """The spots may be of any games and streets. Only third street's are cheaper together."""
    found: dict[int, Values] = {}
    batches: dict[tuple[Game, Opponents], list[int]] = defaultdict(list)
    for place, spot in enumerate(spots):
        if not spot.hole:
            raise unknown_cards()
        if spot.street == THIRD:
            batches[spot.game, spot.conditions.opponents].append(place)
        else:
            found[place] = _rolled_out(spot, roll_out(spot))
    for places in batches.values():
        batch = [spots[place] for place in places]
        estimates = _on_third(batch, [spot.hole for spot in batch])
        found.update({place: estimates[row] for row, place in enumerate(places)})
    return [found[place] for place in range(len(spots))]


def estimates_so_far(spot: Spot) -> Iterator[Values]:
    """Ever closer values of a spot after third street. The last are those of `estimate`."""
    return (_rolled_out(spot, found) for found in rounds_of(spot))


def _rolled_out(spot: Spot, found: Rollouts) -> Values:
    return Estimates.of(found.values[None], found.errors[None], public_of([spot]), spot.street)[0]


def estimate_holes(spot: Spot, holes: Sequence[Sequence[Card]]) -> Estimates:
    """A third-street spot with each of these for its hole cards. None may be on a board."""
    return _on_third([spot], holes)


def act(hand: Hand, rng: Random, opponents: Opponents) -> BettingAction:
    """A computer player's move. Outside its training it plays as in the nearest spot within it."""
    spot = nearest_spot(hand)
    [chances] = opponents_chances(Sight.of([spot], _down([spot.hole])), opponents).tolist()
    [choice] = rng.choices(CHOICES, chances)
    return action_for(choice, hand.legal())


def _on_third(spots: Sequence[Spot], holes: Sequence[Sequence[Card]]) -> Estimates:
    sight = Sight.of(spots, _down(holes))
    values, errors = third_street_values(sight, [spot.conditions for spot in spots])
    return Estimates.of(values, errors, sight.public, THIRD)


def _down(holes: Sequence[Sequence[Card]]) -> Array:
    return np.array([mask_of(hole) for hole in holes], np.uint64)
