"""The second stage of training: the player is fixed, and third street's values are learnt."""

from typing import NamedTuple

import numpy as np

from trainer.coach.masks import Array
from trainer.coach.network import Networks
from trainer.coach.players import GoodPlayer
from trainer.coach.public import FOLD, RAISE
from trainer.coach.simulator import random_deals
from trainer.coach.third_street import RAKED_POTS
from trainer.coach.training.critic import by_street, criticise
from trainer.coach.training.experience import Batch, Examples, Tries, standards_of
from trainer.coach.training.learner import Schedule, at, played
from trainer.coach.training.optimiser import Fit, new_network
from trainer.coach.training.self_play import rival_of
from trainer.stud.conditions import USUAL_RAKE, Opponents
from trainer.stud.rules import Game

_HANDS = {Opponents.STRONG: 3000, Opponents.LOW_STAKES: 8000}  # for about as many examples of each
_WIDTHS = (128, 64, 32, 2 + 2 * len(RAKED_POTS))
_NETWORKS = 3  # how far they disagree shows where they have seen too little
_TRIES = Tries(third=(0.1, 0.5), later=(0.004, 0.02))
_UNTRIED = 0.4  # the weight of the critic's word alone, on a call where the player folded
# The gap between calling and raising is small, and decides most verdicts. The luck of the
# opponents' cards largely cancels in it, so it is learnt apart and weighs more.
_GAP, _SURPRISE = 4, 0.5
_RATE: Schedule = {0: 2e-4, 0.01: 1.5e-3, 0.3: 6e-4, 1: 1e-5}
_CRITIC_RATE: Schedule = {0: 3e-4, 1: 2e-5}


class _Lesson(NamedTuple):
    """What some third-street examples teach. The last axis is the example."""

    inputs: Array
    raised: Array
    targets: Array  # the value of the way of staying in that was played, and then its rakes
    weights: Array
    gap: Array  # what raising adds to calling
    gap_weight: Array

    def slopes(self, outputs: Array) -> Array:
        stay, extra = outputs[0::2], outputs[1::2]
        slopes = np.empty_like(outputs)
        slopes[0::2] = errors = (stay + extra * self.raised - self.targets) * self.weights
        slopes[1::2] = errors * self.raised
        slopes[1] = (extra[0] - self.gap) * self.gap_weight
        return slopes


class Valuing:
    """It starts from nothing, unless it is given the networks of an earlier round."""

    def __init__(
        self,
        game: Game,
        rng: np.random.Generator,
        player: Networks,
        critics: Networks,
        networks: Networks,
    ) -> None:
        self._game, self._rng, self._player = game, rng, GoodPlayer(**player)
        standards = standards_of(game, rng)
        self.critics, standard = critics, standards.player[0]
        self.result = networks or {
            f"values{number}": new_network(standard, _WIDTHS, rng) for number in range(_NETWORKS)
        }
        self._critics = list(map(Fit, GoodPlayer(**critics), standards.critic))
        self._fits = [Fit(network, standard) for network in self.result.values()]

    def play_round(self, number: int, rounds: int) -> list[Batch]:
        """Returns the hands against each kind of opponent."""
        rng, done, batches = self._rng, number / rounds, []
        for opponents, hands in _HANDS.items():
            deals, rival = random_deals(rng, hands), rival_of(opponents)
            batches.append(Batch(self._game, deals, self._player, opponents, rival, _TRIES, rng))
        lessons = [self._lesson(each, done) for batch in batches for each in batch.examples()]
        for fit in self._fits:
            for place in rng.permutation(len(lessons)):
                seen = fit.network.activations(fit.network.own(lessons[place].inputs))
                fit.learn(seen, lessons[place].slopes(seen[-1]), at(_RATE, done))
        return batches

    def _lesson(self, examples: Examples, done: float) -> _Lesson:
        inputs = examples.inputs()
        chances = played(self._player, inputs, examples)[1]
        critique = criticise(self._critics, inputs, examples, chances, at(_CRITIC_RATE, done))
        (_, call, raise_), surprise = critique
        raised, stayed = examples.choices == RAISE, examples.choices != FOLD
        rakes = USUAL_RAKE * examples.share * np.minimum(examples.contested, RAKED_POTS[:, None])
        fields = (
            raised,
            np.vstack([np.where(raised, raise_, call) + surprise, rakes / examples.scale]),
            np.vstack([np.where(stayed, 1, _UNTRIED), *[stayed / 2] * len(rakes)]),
            raise_ - call + _SURPRISE * np.where(raised, surprise, -surprise),
            _GAP * examples.legal[RAISE],
        )
        return _Lesson(inputs[0], *[by_street(field, examples)[0] for field in fields])
