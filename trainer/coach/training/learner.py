"""One training: play a batch, fit the networks to it, and move the players a little."""

from copy import deepcopy
from typing import NamedTuple, TypeAlias

import numpy as np

from trainer.coach.masks import Array
from trainer.coach.network import RELUCTANCE, TEMPERATURE, Network, Training
from trainer.coach.public import CALL, RAISE
from trainer.coach.simulator import Player, random_deals
from trainer.coach.training.experience import Batch, Examples
from trainer.coach.training.optimiser import Optimiser, gradients, new_network, standardiser
from trainer.stud.rules import Game
from trainer.stud.stakes import THIRD, Street

BATCH = 5000  # hands
_STEPS_A_BATCH = 16
_WIDTHS = (96, 48, 32)
_TRACE = 0.6  # how much of a later choice's surprise is passed back: lambda in SARSA
_TRACE_LENGTH = 6
_AVERAGED_SHARE = 0.1  # the result averages the players over about this much of the training

Schedule: TypeAlias = dict[float, float]  # a figure, by hands played over hands asked for


class Plan(NamedTuple):
    rate: Schedule
    heat: Schedule  # times the temperature at which the result plays
    # How far the players move towards the learning networks, each batch.
    following_third: Schedule
    following_later: Schedule
    seats: int | None = None
    reluctance: Schedule | None = None  # to call the bring-in
    length: float = 1  # times the hands asked for


_RATE = {0: 2e-4, 0.002: 2e-3, 0.2: 1.2e-3, 1: 2e-4}
_HEAT = {0: 3, 0.03: 1.75, 0.4: 1}
_IN_STEP = {0: 0.2, 0.02: 0.07, 0.15: 0.035, 1: 0.02}
SELF_PLAY = {
    # Stud swings between calling and completing unless third street moves slowly, so that the
    # later streets keep up with it. It learns freely, and then for half as long with reluctance.
    Game.STUD: Plan(
        _RATE | {1.02: 5e-4, 1.5: 2e-4},
        _HEAT,
        following_third={0: 0.2, 0.02: 0.07, 0.1: 0.025, 0.25: 0.009, 1: 0.005, 1.02: 0.012},
        following_later={0: 0.2, 0.02: 0.07, 1: 0.04},
        reluctance={1: 0, 1.02: RELUCTANCE[Game.STUD]},
        length=1.5,
    ),
    Game.STUD8: Plan(_RATE, _HEAT, following_third=_IN_STEP, following_later=_IN_STEP),
}


class Fit:
    """A network that learns, a slower copy that plays, and a long average that is the result.

    Players who answered each other's latest habits at once would go round in circles.
    """

    def __init__(self, network: Network, standard: Array) -> None:
        self.learning, self.playing, self.average = (deepcopy(network) for _ in range(3))
        first, *others = network.layers
        self._optimisers = [Optimiser(first, standard), *map(Optimiser, others)]

    def learn(self, activations: list[Array], errors: Array, raised: Array, rate: float) -> None:
        slopes = gradients(self.learning, activations, errors, raised)
        for optimiser, layer, slope in zip(
            self._optimisers, self.learning.layers, slopes, strict=True
        ):
            optimiser.step(layer, slope, rate)

    def follow(self, playing_step: float, average_step: float) -> None:
        for learning, playing, average in zip(
            self.learning.layers, self.playing.layers, self.average.layers, strict=True
        ):
            playing += playing_step * (learning - playing)
            average += average_step * (playing - average)


class Learner:
    """Trains for a whole number of batches, from nothing unless it is given a `start`."""

    def __init__(
        self,
        game: Game,
        seed: int,
        hands: int,
        plan: Plan | None = None,
        start: Training | None = None,
    ) -> None:
        self.game, self.seed, self.hands = game, seed, hands
        self.plan = plan or SELF_PLAY[game]
        self.played = 0
        self.rng = np.random.default_rng([seed, list(Game).index(game)])
        at_random = Batch(game, random_deals(self.rng, BATCH), _no_values, 1, self.rng)
        sample = next(at_random.examples(groups=1))
        standards = [standardiser(sample.third), standardiser(sample.later)]
        networks = [new_network(standard, _WIDTHS, self.rng) for standard in standards]
        self.third, self.later = map(
            Fit, [start.third, start.later] if start else networks, standards
        )

    @property
    def length(self) -> int:
        """How many hands it plays in all."""
        return round(self.hands * self.plan.length)

    def train_batch(self, rival: Player | None = None) -> Array:
        """Returns the rates of folding, staying and raising, on third street and later."""
        plan = self.plan
        rate, temperature = self._now(plan.rate), TEMPERATURE * self._now(plan.heat)
        on_third, later = self._now(plan.following_third), self._now(plan.following_later)
        reluctance = self._now(plan.reluctance) if plan.reluctance else 0
        deals = random_deals(self.rng, BATCH, plan.seats)
        batch = Batch(self.game, deals, self._values, temperature, self.rng, rival, reluctance)
        self.played += BATCH
        for examples in batch.examples(_STEPS_A_BATCH):
            self._learn(examples, rate)
        for fit, following in (self.third, on_third), (self.later, later):
            fit.follow(following, min(1, BATCH / (_AVERAGED_SHARE * self.played)))
        rates: Array = batch.counts / batch.counts.sum(axis=1, keepdims=True)
        return rates

    def result(self) -> Training:
        return Training(self.third.average, self.later.average, self.seed, self.played)

    def _now(self, schedule: Schedule) -> float:
        return float(np.interp(self.played / self.hands, list(schedule), list(schedule.values())))

    def _values(self, street: Street, inputs: Array, pot: Array) -> Array:
        return (self.third if street == THIRD else self.later).playing.values(inputs, pot)

    def _learn(self, examples: Examples, rate: float) -> None:
        third = self.third.learning.activations(examples.third)
        later = self.later.learning.activations(examples.later)
        errors = errors_of(examples, np.concatenate([third[-1], later[-1]], axis=1))
        split = examples.third.shape[1]
        self.third.learn(third, errors[:split], examples.raised[:split], rate)
        self.later.learn(later, errors[split:], examples.raised[split:], rate)


def errors_of(examples: Examples, outputs: Array) -> Array:
    """How far each choice's estimate lies above its expected-SARSA return, over its scale."""
    stay, extra = outputs * examples.scale
    expected = examples.chances[:, CALL] * stay + examples.chances[:, RAISE] * (stay + extra)
    following, goes_on = examples.following, examples.following >= 0
    first = stay + extra * examples.raised - examples.gain - expected[following] * goes_on
    errors: Array = first
    for _ in range(_TRACE_LENGTH):
        errors = first + _TRACE * errors[following] * goes_on
    errors /= examples.scale
    return errors


def _no_values(street: Street, inputs: Array, pot: Array) -> Array:
    return np.zeros((len(pot), 3), np.float32)
