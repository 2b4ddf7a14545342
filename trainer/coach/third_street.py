"""Third street's values, from networks that have learnt what the choices go on to win.

Charts and drills need hundreds of values at once, which rollouts could not give in time.
"""

from collections.abc import Sequence
from functools import cache

import numpy as np

from trainer.coach.inputs import inputs_of
from trainer.coach.masks import Array
from trainer.coach.network import Network, by_choice, load, scale_of
from trainer.coach.sight import Sight
from trainer.coach.weights import weights_file
from trainer.stud.conditions import USUAL_RAKE, Conditions
from trainer.stud.rules import Game

# After its values, a network gives what the usual rake would take from each choice if pots were
# raked only up to each of these sizes. Any rake follows from those, and it never adds value.
RAKED_POTS = np.array([3, 10, 20, 40, 100])
# The half-width, at 95%, of a gap between two values, fitted to long rollouts. It grows with the
# pot, with the gap itself, and with how far the networks disagree about it.
_ERROR_OF_SCALE, _ERROR_OF_GAP, _ERROR_OF_SPREAD = 0.055, 0.08, 2.6


@cache
def value_networks(game: Game) -> list[Network]:
    """In double precision, so that a value rounds alike whatever else is asked with it."""
    networks, _ = load(weights_file(game, "values"))
    return [Network([layer.astype(float) for layer in each.layers]) for each in networks.values()]


def third_street_values(sight: Sight, conditions: Sequence[Conditions]) -> tuple[Array, Array]:
    """Values by table and choice, and the errors of their gaps by table and two choices.

    `conditions` are by table, or one for all. They may differ only in their rake.
    """
    inputs = inputs_of(sight, conditions[0].opponents).astype(float)
    outputs = np.stack([each.outputs(inputs) for each in value_networks(sight.game)], axis=-1)
    scale = scale_of(sight.public.pot)
    each, *raked = map(by_choice, outputs.reshape(-1, 2, *outputs.shape[1:]) * scale[:, None])
    taken = np.maximum(np.mean(raked, axis=-1), 0) * _rake_weights(conditions)[:, None]
    values, gaps = each.mean(axis=-1), each[:, None] - each
    errors = _ERROR_OF_SCALE * scale * (1 - np.eye(len(values)))[..., None]
    errors += _ERROR_OF_GAP * abs(gaps.mean(axis=-1)) + _ERROR_OF_SPREAD * gaps.std(axis=-1, ddof=1)
    legal = sight.public.legal()
    return np.where(legal, (values - taken.sum(axis=0)).T, -np.inf), errors.transpose(2, 0, 1)


def _rake_weights(conditions: Sequence[Conditions]) -> Array:
    """By size of pot and table: how much each of a network's rakes counts towards the real one."""
    shares = np.array([each.rake for each in conditions])
    capped_at = [each.cap / each.rake if each.rake else 0 for each in conditions]
    weights = [np.interp(capped_at, [0, *RAKED_POTS], [0, *one]) for one in np.eye(len(RAKED_POTS))]
    found: Array = np.array(weights) * shares / USUAL_RAKE
    return found
