"""Learning to play: each batch of hands moves the player towards what the critic values more."""

from collections.abc import Sequence
from copy import deepcopy
from typing import NamedTuple, TypeAlias

import numpy as np

from trainer.coach.inputs import OPPONENTS_INPUT
from trainer.coach.masks import Array
from trainer.coach.network import Network, chances_of
from trainer.coach.players import GoodPlayer
from trainer.coach.public import CALL, RAISE
from trainer.coach.training.critic import Critique, by_street, criticise
from trainer.coach.training.experience import Batch, Examples, Standards
from trainer.coach.training.optimiser import Fit
from trainer.stud.conditions import Opponents

_SURPRISE = 0.4  # the weight of what really happened, beside the critic's values
# Against low-stakes players it is drawn back to its usual play, or it would attack the model's
# every quirk like a maniac. Like the heat, this is in units of the value scale.
_RESTRAINT = 0.09

Schedule: TypeAlias = dict[float, float]  # a figure, by the share of the training that is done


class Plan(NamedTuple):
    critic_rate: Schedule
    third_rate: Schedule
    later_rate: Schedule
    # The player is paid for mixing its choices, which keeps play from going round in circles.
    heat: Schedule
    # It is also paid for never ruling one out, so that an odd play still has a range behind it.
    slip: Schedule


class Learner:
    """It learns in copies of the networks that it is given."""

    def __init__(
        self, player: GoodPlayer, critics: Sequence[Network], standards: Standards, plan: Plan
    ) -> None:
        self._plan = plan
        self._players = list(map(Fit, deepcopy(player), standards.player))
        self._critics = list(map(Fit, deepcopy(critics), standards.critic))
        self.player = GoodPlayer(*[fit.network for fit in self._players])
        self.critics = [fit.network for fit in self._critics]

    def learn(self, batches: Sequence[Batch], done: float, rng: np.random.Generator) -> None:
        groups = [examples for batch in batches for examples in batch.examples()]
        for place in rng.permutation(len(groups)):
            self._step(groups[place], *[at(schedule, done) for schedule in self._plan])

    def _step(
        self,
        examples: Examples,
        critic: float,
        third: float,
        later: float,
        heat: float,
        slip: float,
    ) -> None:
        inputs = examples.inputs()
        seen, chances = played(self.player, inputs, examples)
        critique = criticise(self._critics, inputs, examples, chances, critic)
        worth = critique.values - heat * _log(chances)
        if examples.opponents is Opponents.LOW_STAKES:
            as_if_strong = [each.copy(order="K") for each in inputs]
            for copy in as_if_strong:
                copy[OPPONENTS_INPUT] = 0
            usual = played(self.player, as_if_strong, examples)[1]
            worth -= _RESTRAINT * (_log(chances) - _log(usual))
        slopes = player_slopes(examples, chances, critique._replace(values=worth), slip)
        for fit, each, slope, rate in zip(
            self._players, seen, by_street(slopes, examples), (third, later), strict=True
        ):
            fit.learn(each, slope, rate)


def played(
    player: GoodPlayer, inputs: list[Array], examples: Examples
) -> tuple[list[list[Array]], Array]:
    """Each network's activations, and the chances by choice and example."""
    seen = [net.activations(net.own(each)) for net, each in zip(player, inputs, strict=True)]
    return seen, chances_of(np.concatenate([each[-1] for each in seen], axis=1), examples.legal)


def at(schedule: Schedule, done: float) -> float:
    return float(np.interp(done, list(schedule), list(schedule.values())))


def player_slopes(examples: Examples, chances: Array, critique: Critique, slip: float) -> Array:
    """The policy gradient over all choices at once, as a loss's slope by output and example."""
    gains = chances * (critique.values - (chances * critique.values).sum(axis=0))
    gains += slip * (examples.legal - chances * examples.legal.sum(axis=0))
    made = examples.choices == np.arange(3)[:, None]
    gains += _SURPRISE * critique.surprise * (made - chances)
    slopes: Array = -np.array([gains[CALL] + gains[RAISE], gains[RAISE]]) * ~examples.is_try
    return slopes


def _log(chances: Array) -> Array:
    logs: Array = np.log(chances + 1e-12)
    return logs
