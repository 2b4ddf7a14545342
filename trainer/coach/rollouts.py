"""Valuing a decision by playing the hand out many times, with cards drawn from the ranges.

Every choice meets the same cards and the same luck. Play goes on in rounds until each verdict is
clear, or the margins are small. Where the cards settle a value, every hand gives the same one.
"""

from collections.abc import Iterator
from threading import Lock
from typing import NamedTuple

import numpy as np

from trainer.coach.endings import Drawn, cross_section, tables_at
from trainer.coach.masks import Array
from trainer.coach.players import table_chances
from trainer.coach.public import CALL, FOLD, RAISE, SEATS
from trainer.coach.simulator import Tables, draw_choices
from trainer.coach.spots import MAX_BETS, Choice, Spot
from trainer.coach.values import CLOSE_WITHIN
from trainer.stud.stakes import SEVENTH, THIRD

_FIRST_ROUND, _LARGEST_ROUND, _MOST = 400, 3000, 9000  # hands
_SMALL_MARGIN = 0.19
_DEVIATIONS = 2.05  # a little over 1.96, since play stops as soon as the margins look small
_TELLING_POOL = 30  # deals
_LUCKS = 65521  # a prime, so that every turn of every deal has its own

# Playing a hand out takes over 10 MB and slows every other thread, and any request can ask for it.
PLAYING_OUT = Lock()


class Rollouts(NamedTuple):
    values: Array  # by choice, with minus infinity for one that is not legal
    errors: Array  # by two choices: the half-width, at 95%, of the gap between their values


class _Branch(NamedTuple):
    """A turn of the learner's at some tables, where both calling and raising were played."""

    calls: Array
    raises: Array  # the copies; the same table where no raise is legal
    folding: Array  # what a fold leaves the learner with, or minus infinity
    lines: Array  # equal where the betting has been the same


def roll_out(spot: Spot) -> Rollouts:
    """The same spot always gives the same values, however its suits and seats are named."""
    with PLAYING_OUT:
        *_, last = rounds_of(spot)
    return last


def rounds_of(spot: Spot) -> Iterator[Rollouts]:
    """What is known after each round of play, for a caller that may lose interest."""
    spot, rng = spot.in_standard_form(), np.random.default_rng(0)
    legal = np.array([choice in spot.choices for choice in Choice])
    played, wanted, totals, variances = 0, _FIRST_ROUND, np.zeros(3), np.zeros((3, 3))
    while played < wanted:
        count = min(max(wanted - played, _FIRST_ROUND), _LARGEST_ROUND)
        drawn = cross_section(spot, count, rng)
        results = play_out(spot, drawn, rng)
        played += count
        totals += results.sum(axis=1)
        variances += count**2 * _variances(results, drawn.worth, spot.pot)
        values = np.where(legal, totals / played, -np.inf)
        errors = _DEVIATIONS * np.sqrt(variances) / played
        # A margin may be wide where the choice is wrong even so.
        allowed = np.maximum(values.max() - values - CLOSE_WITHIN, _SMALL_MARGIN)
        excess = (errors[values.argmax()] / allowed).max()
        wanted = min(int(played * min(excess**2, 4)), _MOST)
        yield Rollouts(values, errors)


def _variances(results: Array, pool: float, pot: float) -> Array:
    """Of the mean gap between each two choices.

    The deals are spread evenly over a sorted pool, so only differences between neighbours
    count against them. The pool is itself a sample.
    """
    gaps = results[:, None] - results
    among_neighbours = (np.diff(gaps) ** 2).mean(axis=-1) / 2
    # A pool of a few deals may agree by chance, so it is taken to vary as widely as the pot.
    in_pool = gaps.var(axis=-1) + pot**2 * (pool < _TELLING_POOL) * (1 - np.eye(len(results)))
    found: Array = among_neighbours / gaps.shape[-1] + in_pool / pool
    return found


def play_out(spot: Spot, drawn: Drawn, rng: np.random.Generator) -> Array:
    """What the first seat wins from here, by choice and deal.

    After its choice it plays as the good player does. But on seventh street it tries everything,
    and keeps for each line of betting whatever did best over all the deals.
    """
    tables = tables_at(spot, drawn)
    first, *later = _branches(spot, tables, rng.random(_LUCKS, np.float32))
    _, rake, cap = spot.conditions
    net = (tables.winnings(rake, cap) - tables.paid)[0]
    for branch in reversed(later):
        options = np.array([branch.folding, net[branch.calls], net[branch.raises]])
        line = np.unique(branch.lines, return_inverse=True)[1]
        best = np.argmax([np.bincount(line, option) for option in options], axis=0)
        net[branch.calls] = best[line].choose(options)
    results = np.zeros((3, len(first.calls)))
    results[[CALL, RAISE]] = net[[first.calls, first.raises]] + spot.betting.paid[0]
    return results


def _branches(spot: Spot, tables: Tables, lucks: Array) -> Iterator[_Branch]:
    """Plays the hands to their end."""
    lines = np.ones(len(tables), np.int64)
    for step, acting in enumerate(tables.turns()):
        public = tables.public
        is_own = public.actor[acting] == 0
        tries_both = is_own & (step == 0 or spot.street == SEVENTH)
        calls, others = acting[tries_both], acting[~tries_both]
        moment = ((tables.street - THIRD) * (MAX_BETS + 1) + public.bets_made) * len(SEATS)
        luck = lucks.take((tables.deal * 256 + moment + public.actor)[others], mode="wrap")
        chosen = draw_choices(table_chances(tables, others, spot.conditions.opponents), luck)
        copies = calls[:0]
        if len(calls):
            legal, raises = public.take(calls).legal(), calls.copy()
            raises[legal[:, RAISE]] = copies = tables.fork(calls[legal[:, RAISE]])
            lines = np.concatenate([lines, lines[calls[legal[:, RAISE]]]])
            folding = np.where(legal[:, FOLD], -tables.paid[0, calls], -np.inf)
            yield _Branch(calls, raises, folding, lines[calls])
        where = np.concatenate([others, calls, copies])
        choices = np.concatenate([chosen, np.repeat([CALL, RAISE], [len(calls), len(copies)])])
        tables.play(where, choices)
        lines[where] = lines[where] * 3 + choices
        tables.abandon(others[is_own[~tries_both] & (chosen == FOLD)])
