"""The coach itself: each legal choice's value in small bets, and how often it makes each."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import combinations
from random import Random
from typing import NamedTuple

import numpy as np

from trainer.coach.hands import action_for, nearest_spot
from trainer.coach.inputs import inputs_of
from trainer.coach.masks import Array, mask_of
from trainer.coach.network import RELUCTANCE, Training, chances_of
from trainer.coach.public import Public, public_of
from trainer.coach.simulator import Tables
from trainer.coach.spots import Choice, Spot, unknown_cards
from trainer.resources import DATA
from trainer.stud.actions import BettingAction
from trainer.stud.cards import DECK, Card, Seat
from trainer.stud.hand import Hand
from trainer.stud.rules import Game
from trainer.stud.stakes import SEVENTH, Street

CHOICES = tuple(Choice)


class Estimate(NamedTuple):
    """Only legal choices appear. Folding is worth 0."""

    values: dict[Choice, float]  # averaged over the trainings
    chances: dict[Choice, float]
    trainings: tuple[dict[Choice, float], ...]  # each one's own values

    @property
    def best(self) -> Choice:
        return _best(self.values)

    def cost(self, choice: Choice) -> float:
        return self.values[self.best] - self.values[choice]

    @property
    def doubt(self) -> float:
        """The most that one training's best choice loses by another's values."""
        bests = {_best(values) for values in self.trainings}
        return max(max(each.values()) - each[best] for each in self.trainings for best in bests)


@dataclass(frozen=True)
class Estimates:
    """Arrays by spot and choice. A choice that is not legal is worth minus infinity."""

    values: Array
    chances: Array
    trainings: Array  # by training first

    def __len__(self) -> int:
        return len(self.values)

    def __getitem__(self, index: int) -> Estimate:
        rows = self.values[index].tolist(), self.chances[index].tolist()
        legal = [place for place, value in enumerate(rows[0]) if value > -np.inf]
        values, chances, *trainings = (
            {CHOICES[place]: row[place] for place in legal}
            for row in (*rows, *self.trainings[:, index].tolist())
        )
        return Estimate(values, chances, tuple(trainings))


@cache
def trainings_of(game: Game) -> tuple[Training, ...]:
    return tuple(map(Training.load, sorted((DATA / "coach").glob(f"{game}-*.npz"))))


def estimate(spot: Spot) -> Estimate:
    return estimate_all([spot])[0]


def estimate_all(spots: Sequence[Spot]) -> Estimates:
    """One or more spots, all of one game and street."""
    [(game, street)] = {(spot.game, spot.street) for spot in spots}
    return _estimates(game, street, public_of(spots), _down([spot.hole for spot in spots]))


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


def act(hand: Hand, rng: Random) -> BettingAction:
    """The coach as a player. Outside its training it plays as in the nearest spot within it."""
    chances = estimate(nearest_spot(hand)).chances
    [choice] = rng.choices(list(chances), list(chances.values()))
    return action_for(choice, hand.legal())


def _down(holes: Sequence[Sequence[Card]]) -> Array:
    if not all(holes):
        raise unknown_cards()
    return np.array([mask_of(hole) for hole in holes], np.uint64)


def _estimates(game: Game, street: Street, public: Public, down: Array) -> Estimates:
    inputs = inputs_of(game, street, public, down)
    each = [training.network(street).values(inputs, public.pot) for training in trainings_of(game)]
    trainings = np.where(public.legal(), each, -np.inf)
    values = trainings.sum(axis=0) / len(each)
    return Estimates(values, chances_of(values, public, RELUCTANCE[game]), trainings)


def _best(values: dict[Choice, float]) -> Choice:
    return max(values, key=values.__getitem__)
