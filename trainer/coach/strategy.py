"""The coach itself: each legal choice's value in small bets, and how often it makes each."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import combinations
from random import Random

import numpy as np

from trainer.coach.accuracy import street_margin
from trainer.coach.hands import action_for, nearest_spot
from trainer.coach.inputs import inputs_of
from trainer.coach.masks import Array, mask_of
from trainer.coach.network import RELUCTANCE, Training, chances_of
from trainer.coach.public import Public, public_of
from trainer.coach.simulator import Tables
from trainer.coach.spots import Choice, Spot, unknown_cards
from trainer.coach.values import Values
from trainer.resources import DATA
from trainer.stud.actions import BettingAction
from trainer.stud.cards import DECK, Card, Seat
from trainer.stud.conditions import Conditions, Opponents
from trainer.stud.hand import Hand
from trainer.stud.rules import Game
from trainer.stud.stakes import SEVENTH, Street

CHOICES = tuple(Choice)


@dataclass(frozen=True)
class Estimates:
    """Arrays by spot and choice. A choice that is not legal is worth minus infinity."""

    values: Array
    margins: Array
    chances: Array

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


@cache
def trainings_of(game: Game) -> tuple[Training, ...]:
    return tuple(map(Training.load, sorted((DATA / "coach").glob(f"{game}-*.npz"))))


def estimate(spot: Spot) -> Values:
    return estimate_all([spot])[0]


def estimate_all(spots: Sequence[Spot]) -> list[Values]:
    """The spots may be of any games and streets."""
    batches: dict[tuple[Game, Street], list[int]] = defaultdict(list)
    for place, spot in enumerate(spots):
        batches[spot.game, spot.street].append(place)
    found = {}
    for (game, street), places in batches.items():
        batch = [spots[place] for place in places]
        estimates = _estimates(game, street, public_of(batch), _down([s.hole for s in batch]))
        found.update({place: estimates[row] for row, place in enumerate(places)})
    return [found[place] for place in range(len(spots))]


def estimate_holes(spot: Spot, holes: Sequence[Sequence[Card]]) -> Estimates:
    """The spot with each of these in place of its hole cards. None may be on a board."""
    spot = replace(spot, hole=tuple(holes[0]))
    public = public_of([spot]).take(np.zeros(len(holes), np.intp))
    return _estimates(spot.game, spot.street, public, _down(holes))


def estimate_tables(tables: Tables, acting: Array) -> Estimates:
    """For the seats that are to act at some of a simulator's tables."""
    public = tables.public.take(acting)
    return _estimates(tables.game, tables.street, public, tables.actors_down(acting))


def range_of(spot: Spot, seat: Seat) -> dict[tuple[Card, Card], float]:
    """The chance of each pair of hole cards, given an opponent's turns before seventh street."""
    seen = {*spot.hole, *(card for board in spot.boards for card in board)}
    holes = list(combinations([card for card in DECK if card not in seen], 2))
    weights = np.ones(len(holes))
    for index, turn in enumerate(spot.turns):
        if turn.seat == seat and turn.street < SEVENTH:
            chances = estimate_holes(spot.before(index), holes).chances
            # The floor keeps a range for a line that the coach would take with no hand at all.
            weights *= chances[:, CHOICES.index(turn.choice)].clip(min=1e-12)
    return dict(zip(holes, (weights / weights.sum()).tolist(), strict=True))


def act(hand: Hand, rng: Random, opponents: Opponents) -> BettingAction:
    """The coach as a player. Outside its training it plays as in the nearest spot within it."""
    chances = estimate(nearest_spot(hand, Conditions(opponents))).chances
    [choice] = rng.choices(list(chances), list(chances.values()))
    return action_for(choice, hand.legal())


def _down(holes: Sequence[Sequence[Card]]) -> Array:
    if not all(holes):
        raise unknown_cards()
    return np.array([mask_of(hole) for hole in holes], np.uint64)


def _estimates(game: Game, street: Street, public: Public, down: Array) -> Estimates:
    inputs = inputs_of(game, street, public, down)
    each = [training.network(street).values(inputs, public.pot) for training in trainings_of(game)]
    values = np.where(public.legal(), each, -np.inf).sum(axis=0) / len(each)
    # The best choice loses something only if the margin is wider than its lead.
    ranked, margin = np.sort(values, axis=1), street_margin(game, street)
    of_best = (margin - (ranked[:, -1:] - ranked[:, -2:-1])).clip(min=0)
    margins = np.where(values == ranked[:, -1:], of_best, margin)
    return Estimates(values, margins, chances_of(values, public, RELUCTANCE[game]))
