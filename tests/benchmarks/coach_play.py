"""Players for the coach's simulator, and matches between them on duplicate deals."""

from typing import NamedTuple

import numpy as np

from trainer.coach.inputs import inputs_of
from trainer.coach.network import RELUCTANCE, chances_of
from trainer.coach.simulator import Tables, random_deals
from trainer.coach.spots import MAX_BETS
from trainer.coach.strategy import estimate_tables
from trainer.stud.cards import MAX_SEATS
from trainer.stud.stakes import STREETS, THIRD

BATCH = 5000
DEFAULT_STAKES = (0.1, 0.5)


class Mean(NamedTuple):
    value: float
    margin: float  # of 95%

    def __str__(self):
        return f"{self.value:+.3f} ± {self.margin:.3f}"


def mean_of(samples):
    return Mean(np.mean(samples), 1.96 * np.std(samples, ddof=1) / np.sqrt(len(samples)))


def coach(rng, amend=None):
    """The coach's policy, after `amend` has changed its values.

    Its luck is fixed by table, seat and moment, so replays differ only where players do.
    """
    luck = rng.random((len(STREETS), MAX_BETS + 1, MAX_SEATS, BATCH))

    def choose(tables, acting):
        public, values = tables.public, estimate_tables(tables, acting).values
        if amend:
            amend(tables, acting, values)
        totals = chances_of(values, public.take(acting), RELUCTANCE[tables.game]).cumsum(axis=1)
        moment = tables.street - THIRD, public.bets_made[acting], public.actor[acting]
        return (totals > luck[*moment, acting % BATCH, None] * totals[:, -1:]).argmax(axis=1)

    return choose


def greedy(training):
    """Always makes the choice that one training values most."""

    def choose(tables, acting):
        public = tables.public.take(acting)
        inputs = inputs_of(tables.game, tables.street, public, tables.actors_down(acting))
        values = training.network(tables.street).values(inputs, public.pot)
        return np.where(public.legal(), values, -np.inf).argmax(axis=1)

    return choose


def play(game, deals, seat, player, others):
    """What `player` nets in `seat` in each hand."""
    tables = Tables(game, deals)
    for acting in tables.turns():
        own = tables.public.actor[acting] == seat
        for who, where in (player, acting[own]), (others, acting[~own]):
            if len(where):
                tables.play(where, who(tables, where))
    return (tables.winnings() - tables.paid)[seat]


def duplicate_match(game, player, others, rng, *, seats, deals, stakes=None):
    """Small bets a hand for one player, who takes each seat in turn with the same deck."""
    results = []
    for _ in range(deals // BATCH):
        dealt = random_deals(rng, BATCH, seats, stakes)
        results += [np.mean([play(game, dealt, seat, player, others) for seat in range(seats)], 0)]
    return mean_of(np.concatenate(results))
