"""The coach's predicted values against what the same choices then win in self-play."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from tests.benchmarks.coach_play import BATCH, Mean
from trainer.coach.public import CALL, FOLD, RAISE
from trainer.coach.simulator import Tables, draw_choices, random_deals
from trainer.coach.strategy import estimate_tables
from trainer.stud.stakes import THIRD

BINS = 10


class Choices(NamedTuple):
    """Choices other than folds, which are worth 0 by definition."""

    hand: np.ndarray
    predicted: np.ndarray
    realised: np.ndarray
    spread: np.ndarray  # how far the furthest training is from the prediction


class Bin(NamedTuple):
    predicted: float
    gap: Mean  # realised less predicted


def self_play(game, rng, hands, *, at_random=False):
    """The choices made, by street.

    With `at_random`, one seat's first turn in each hand is a toss-up between staying in and
    raising, and only that choice is kept. Most are mistakes, whose price a learner is shown.
    """
    found = defaultdict(list)
    for first in range(0, hands, BATCH):
        deals = random_deals(rng, BATCH)
        tables, tosser, steps = Tables(game, deals), rng.integers(deals.seats), []
        for acting in tables.turns():
            estimates, seats = estimate_tables(tables, acting), tables.public.actor[acting]
            choices = draw_choices(estimates.chances, rng)
            kept = choices != FOLD
            if at_random:
                kept = seats == tosser[acting]
                tosser[acting[kept]] = -1
                raises = np.isfinite(estimates.values[:, RAISE]) & (rng.random(len(acting)) < 0.5)
                choices = np.where(kept, np.where(raises, RAISE, CALL), choices)
            made, place = (kept, choices[kept]), (seats[kept], acting[kept])
            predicted = estimates.values[made]
            spread = np.abs(estimates.trainings[:, *made] - predicted).max(axis=0)
            steps.append((tables.street, place, tables.paid[place], predicted, spread))
            tables.play(acting, choices)
        net = tables.winnings() - tables.paid
        for street, place, paid, predicted, spread in steps:
            if street == THIRD or not at_random:
                found[street].append((first + place[1], predicted, net[place] + paid, spread))
    return {
        street: Choices(*map(np.concatenate, zip(*parts, strict=True)))
        for street, parts in found.items()
    }


def bins_of(choices):
    """Equal shares of the choices, from the lowest prediction to the highest."""
    bins = []
    for rows in np.array_split(np.argsort(choices.predicted), BINS):
        gaps = choices.realised[rows] - choices.predicted[rows]
        # Choices in one hand share their luck, so the margin counts hands.
        by_hand = np.bincount(choices.hand[rows], gaps - gaps.mean())
        margin = 1.96 * np.sqrt(np.sum(by_hand**2)) / len(rows)
        bins.append(Bin(choices.predicted[rows].mean(), Mean(gaps.mean(), margin)))
    return bins


def worst_gap(choices):
    return max((each.gap for each in bins_of(choices)), key=lambda gap: abs(gap.value))


def error_of(choices):
    """The worst bin's gap, plus the spread between trainings that covers 95% of choices."""
    return abs(worst_gap(choices).value) + np.quantile(choices.spread, 0.95)
