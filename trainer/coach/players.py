"""How the seats at a table play. The first seat is the learner's, and is always played well."""

from functools import cache
from typing import NamedTuple

import numpy as np

from trainer.coach.inputs import inputs_of
from trainer.coach.low_stakes import low_stakes_chances
from trainer.coach.masks import Array
from trainer.coach.network import Network, chances_of, load
from trainer.coach.sight import Sight
from trainer.coach.simulator import Tables
from trainer.coach.weights import weights_file
from trainer.stud.conditions import Opponents
from trainer.stud.rules import Game
from trainer.stud.stakes import THIRD


class GoodPlayer(NamedTuple):
    third: Network
    later: Network

    def chances(self, sight: Sight, opponents: Opponents) -> Array:
        """By table and choice, when it faces such opponents."""
        network = self.third if sight.street == THIRD else self.later
        return chances_of(network.outputs(inputs_of(sight, opponents)), sight.public.legal().T).T


@cache
def good_player(game: Game) -> GoodPlayer:
    networks, _ = load(weights_file(game, "player"))
    return GoodPlayer(**networks)


def opponents_chances(sight: Sight, opponents: Opponents) -> Array:
    """By table and choice, for an opponent of this kind."""
    if opponents is Opponents.LOW_STAKES:
        return low_stakes_chances(sight)
    return good_player(sight.game).chances(sight, opponents)


def table_chances(tables: Tables, acting: Array, opponents: Opponents) -> Array:
    """For whoever is to act at each of these tables."""
    chances = np.empty((len(acting), 3), np.float32)
    good = (tables.public.actor[acting] == 0) | (opponents is Opponents.STRONG)
    if good.any():
        chances[good] = good_player(tables.game).chances(tables.sight(acting[good]), opponents)
    if not good.all():
        chances[~good] = low_stakes_chances(tables.sight(acting[~good]))
    return chances
