"""The coach's verdicts, one decision at a time, against long rollouts of the same spots."""

import time
from random import Random
from typing import NamedTuple

import numpy as np

from trainer.coach.endings import drawn_from_ranges
from trainer.coach.lines import played_spots
from trainer.coach.low_stakes import low_stakes_chances
from trainer.coach.players import table_chances
from trainer.coach.public import CHOICES
from trainer.coach.rollouts import play_out
from trainer.coach.spots import Spot
from trainer.coach.strategy import estimate
from trainer.coach.values import CLOSE_WITHIN, RIGHT_WITHIN, Result, Values
from trainer.stud.conditions import Opponents, TableKind

ROLLOUTS = 16_000
_AT_A_TIME = 4000
_DRAWN = 3  # for each deal that is played, so that few of those are repeats


def _weak(tables, acting):
    return low_stakes_chances(tables.sight(acting))


def _good_among_weak(tables, acting):
    return table_chances(tables, acting, Opponents.LOW_STAKES)


# The table that a spot is valued for, who played the hand so far, and the share of the spots.
SOURCES = (
    (TableKind.STRONG, None, 0.35),
    (TableKind.STRONG, _weak, 0.15),
    (TableKind.LOW_STAKES_RAKE, _weak, 0.25),
    (TableKind.LOW_STAKES_RAKE, _good_among_weak, 0.25),
)


class Checked(NamedTuple):
    spot: Spot
    found: Values
    seconds: float
    truth: np.ndarray  # by choice
    noise: np.ndarray  # by two choices: the half-width of their gap, at 95%


def fresh_spots(game, street, count, seed):
    for number, (kind, player, share) in enumerate(SOURCES):
        wanted, source_seed = round(count * share), 100 * seed + 10 * street + number
        played = played_spots(
            game,
            source_seed,
            8 * wanted,
            conditions=kind.conditions,
            player=player,
            last_street=street,
        )
        spots = [
            spot
            for spot, _ in played
            if spot.street == street and (spot.seat == 1 or player is not _good_among_weak)
        ]
        yield from Random(source_seed).sample(spots, wanted)


def long_rollouts(spot, rng, count=ROLLOUTS):
    """Plain independent hands, with none of the coach's sorting or stopping."""
    spot, parts, repeats = spot.in_standard_form(), [], []
    for _ in range(count // _AT_A_TIME):
        pool = drawn_from_ranges(spot, _DRAWN * _AT_A_TIME, rng)
        parts.append(
            play_out(spot, pool.take(rng.permutation(_DRAWN * _AT_A_TIME)[:_AT_A_TIME]), rng)
        )
        repeats.append(1 / _AT_A_TIME + 1 / pool.worth - 1 / (_DRAWN * _AT_A_TIME))
    results, legal = np.hstack(parts), [choice in spot.choices for choice in CHOICES]
    noise = (
        1.96 * (results[:, None] - results).std(axis=-1) * np.sqrt(np.mean(repeats) / len(parts))
    )
    return np.where(legal, results.mean(axis=1), -np.inf), noise


def checked(spot, rng):
    started = time.process_time()
    found = estimate(spot)
    return Checked(spot, found, time.process_time() - started, *long_rollouts(spot, rng))


class Scores(NamedTuple):
    """The first four are shares of all legal choices, or of those that are right or wrong."""

    overturned: float  # a right one loses more than 0.1, or a wrong one less than 0.3
    reversed: float  # a right one is wrong, or a wrong one right
    unsure: float
    within_margin: float
    own_loss: float  # the rollouts' noise counts against the coach here
    error: float  # the root mean square, of what a choice loses
    multiway: float
    milliseconds: float


def scores(checks):
    overturned, reversed_, unsure, within, errors, own = [], [], [], [], [], []
    for _, found, _, truth, noise in checks:
        own.append(truth.max() - truth[CHOICES.index(found.best)])
        for choice in found.of:
            place, result = CHOICES.index(choice), found.result(choice)
            gaps = truth - truth[place]
            least, most = (gaps - noise[place]).max(), (gaps + noise[place]).max()
            if result is Result.RIGHT:
                overturned.append(least > RIGHT_WITHIN)
                reversed_.append(least > CLOSE_WITHIN)
            elif result is Result.WRONG:
                overturned.append(most < CLOSE_WITHIN)
                reversed_.append(most < RIGHT_WITHIN)
            unsure.append(result is Result.UNSURE)
            errors.append(found.cost(choice) - gaps.max())
            allowed = np.hypot(found.margins[choice] + 0.01, noise[place, gaps.argmax()])
            within.append(abs(errors[-1]) <= allowed)
    return Scores(
        *map(np.mean, (overturned, reversed_, unsure, within, own)),
        np.sqrt(np.mean(np.square(errors))),
        np.mean([len(each.spot.live) > 2 for each in checks]),
        1000 * np.mean([each.seconds for each in checks]),
    )
