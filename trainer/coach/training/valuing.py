"""The second stage of training: the player is fixed, and third street's values are learnt."""

import numpy as np

from trainer.coach.masks import Array
from trainer.coach.network import Networks, by_choice
from trainer.coach.players import GoodPlayer
from trainer.coach.public import CALL, RAISE
from trainer.coach.simulator import random_deals
from trainer.coach.third_street import RAKED_POTS
from trainer.coach.training.critic import Critique, criticise
from trainer.coach.training.experience import Batch, Examples, Tries, standards_of
from trainer.coach.training.learner import Schedule, at, played
from trainer.coach.training.optimiser import Fit, new_network
from trainer.coach.training.self_play import rival_of
from trainer.stud.conditions import USUAL_RAKE, Opponents
from trainer.stud.rules import Game

_HANDS = {Opponents.STRONG: 3000, Opponents.LOW_STAKES: 8000}  # for about as many examples of each
_WIDTHS = (128, 64, 32, 2 + 2 * len(RAKED_POTS))
_NETWORKS = 3  # how far they disagree shows where they have seen too little
_TRIES = Tries(third=0.2, later=0.005, if_likely=0.1)
_UNTRIED = 0.4  # the weight of the critic's word alone, on a choice that was not played
_RATE: Schedule = {0: 2e-4, 0.01: 1.5e-3, 0.3: 6e-4, 1: 1e-5}
_CRITIC_RATE: Schedule = {0: 3e-4, 1: 2e-5}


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
                inputs, targets, weights = lessons[place]
                seen = fit.network.activations(fit.network.own(inputs))
                outputs = by_choice(seen[-1].reshape(-1, 2, inputs.shape[1]).swapaxes(0, 1))
                errors = (outputs - targets) * weights
                slopes = np.stack([errors[CALL] + errors[RAISE], errors[RAISE]], axis=1)
                fit.learn(seen, slopes.reshape(seen[-1].shape), at(_RATE, done))
        return batches

    def _lesson(self, examples: Examples, done: float) -> tuple[Array, Array, Array]:
        """Third street's inputs, with targets and weights by choice, kind of output and example."""
        inputs = examples.inputs()
        chances = played(self._player, inputs, examples)[1]
        critique = criticise(self._critics, inputs, examples, chances, at(_CRITIC_RATE, done))
        targets, weights = _targets(examples, critique)
        on_third = inputs[0].shape[1]
        return inputs[0], targets[..., :on_third], weights[..., :on_third]


def _targets(examples: Examples, critique: Critique) -> tuple[Array, Array]:
    made = examples.choices == np.arange(3)[:, None]
    rakes = USUAL_RAKE * examples.share * np.minimum(examples.contested, RAKED_POTS[:, None])
    targets = np.empty((3, 1 + len(rakes), len(examples.scale)), np.float32)
    targets[:, 0], targets[:, 1:] = (
        critique.values + critique.surprise * made,
        rakes / examples.scale,
    )
    weights = np.empty_like(targets)
    weights[:, 0] = np.where(made, 1, _UNTRIED * examples.legal * ~examples.is_try)
    weights[:, 1:] = made[:, None] / 2
    return targets, weights
