"""The first stage of training, which makes the good player.

In each round it plays itself, low-stakes players, and a challenger who learns only to beat it.
Self-play alone seldom visits lines such as checking on every street, and leaves holes there.
"""

import numpy as np

from trainer.coach.low_stakes import low_stakes_chances
from trainer.coach.masks import Array
from trainer.coach.network import Networks
from trainer.coach.players import GoodPlayer
from trainer.coach.simulator import Player, random_deals
from trainer.coach.training.experience import Batch, Tries, standards_of
from trainer.coach.training.learner import Learner, Plan
from trainer.coach.training.optimiser import new_network
from trainer.stud.conditions import Opponents
from trainer.stud.rules import Game

_HANDS = {Opponents.STRONG: 5000, Opponents.LOW_STAKES: 3500}  # in a round
_HEADS_UP = 2500  # hands for the challenger to learn from, and as many for the player
_WIDTHS = (128, 64, 32, 2), (160, 80, 40, 2)  # on third street, and later
_TRIES = Tries(third=(0.06, 0.1), later=(0.035, 0.1))
_CHALLENGERS_ROUNDS = 160  # after which a new one starts from the player, to look elsewhere
_AVERAGED = 0.12  # the result averages the player over about this share of the training

_PLAN = Plan(
    critic_rate={0: 2e-4, 0.005: 1.5e-3, 0.2: 8e-4, 1: 1.5e-4},
    third_rate={0: 1e-5, 0.01: 4e-4, 0.1: 2e-4, 0.5: 8e-5, 1: 2e-5},
    later_rate={0: 1e-5, 0.01: 6e-4, 0.1: 3.5e-4, 0.5: 1.6e-4, 1: 4e-5},
    heat={0: 0.1, 0.05: 0.04, 0.3: 0.026, 1: 0.016},
    slip={0: 0.01, 0.1: 0.002, 1: 0.0004},
)
_CHALLENGE = Plan({0: 6e-4}, {0: 3e-4}, {0: 4e-4}, heat={0: 0.02}, slip={0: 0.001})


def seated(player: GoodPlayer) -> Player:
    return lambda tables, acting: player.chances(tables.sight(acting), Opponents.STRONG)


def rival_of(opponents: Opponents) -> Player | None:
    """Who plays the other seats, if not the learning player itself."""
    if opponents is Opponents.STRONG:
        return None
    return lambda tables, acting: low_stakes_chances(tables.sight(acting))


class SelfPlay:
    """It starts from nothing, unless it is given the player and critics of an earlier round."""

    def __init__(
        self, game: Game, rng: np.random.Generator, player: Networks, critics: Networks
    ) -> None:
        self._game, self._rng = game, rng
        self._standards = standards = standards_of(game, rng)
        self.result = player or self._new(standards.player)
        first = GoodPlayer(**(critics or self._new(standards.critic)))
        self._learner = Learner(GoodPlayer(**self.result), first, standards, _PLAN)
        self.critics = dict(zip(GoodPlayer._fields, self._learner.critics, strict=True))
        self._challenger, self._next_challenge = self._learner, 0

    def _new(self, standards: list[Array]) -> Networks:
        made = (new_network(*each, self._rng) for each in zip(standards, _WIDTHS, strict=True))
        return dict(zip(GoodPlayer._fields, made, strict=True))

    def play_round(self, number: int, rounds: int) -> list[Batch]:
        """Returns the hands against each kind of opponent, and then against the challenger."""
        learner, done = self._learner, number / rounds
        if number >= self._next_challenge:
            self._challenger = Learner(learner.player, learner.critics, self._standards, _CHALLENGE)
            # Early on the player improves so fast that a challenger is soon left behind.
            self._next_challenge = number + min(_CHALLENGERS_ROUNDS, 5 + number // 2)
        challenger = self._challenger
        challenger.learn([self._heads_up(challenger, learner)], done, self._rng)
        batches = [
            self._batch(learner, hands, None, opponents, rival_of(opponents))
            for opponents, hands in _HANDS.items()
        ]
        batches.append(self._heads_up(learner, challenger))
        learner.learn(batches, done, self._rng)
        weight = min(1, 1 / (_AVERAGED * (number + 1)))
        for average, network in zip(GoodPlayer(**self.result), learner.player, strict=True):
            for mean, layer in zip(average.layers, network.layers, strict=True):
                mean += weight * (layer - mean)
        return batches

    def _heads_up(self, learner: Learner, rival: Learner) -> Batch:
        return self._batch(learner, _HEADS_UP, 2, Opponents.STRONG, seated(rival.player))

    def _batch(
        self,
        learner: Learner,
        hands: int,
        seats: int | None,
        opponents: Opponents,
        rival: Player | None,
    ) -> Batch:
        deals = random_deals(self._rng, hands, seats)
        return Batch(self._game, deals, learner.player, opponents, rival, _TRIES, self._rng)
