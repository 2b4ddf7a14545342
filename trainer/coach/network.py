"""The networks that turn inputs into values, and the policy that follows from values."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from trainer.coach.masks import Array
from trainer.coach.public import CALL, FOLD, RAISE, Public
from trainer.stud.rules import Game
from trainer.stud.stakes import THIRD, Street

# Choices are made with chances in proportion to exp(value / (TEMPERATURE * scale)).
TEMPERATURE = 0.03
# The players choose as if calling the bring-in cost this many small bets more. Without it those of
# stud all but stop completing first in, and learn little of the commonest spot in a real game.
RELUCTANCE = {Game.STUD: 0.15, Game.STUD8: 0}
LEAK = 0.1  # the slope of a unit below zero; with none, half the units die in training


class Network(NamedTuple):
    """Leaky rectified linear layers. The outputs are staying in, and what raising adds to that."""

    layers: list[Array]  # by output and input; the last input is always 1

    def activations(self, inputs: Array) -> list[Array]:
        """What goes into each layer, then the outputs. All are by unit and table."""
        found = [inputs.astype(np.float32)]
        for layer in self.layers[:-1]:
            units = np.empty((len(layer) + 1, inputs.shape[1]), np.float32)
            np.matmul(layer, found[-1], out=units[:-1])
            units[-1] = 1
            found.append(np.maximum(units, LEAK * units, out=units))
        return [*found, self.layers[-1] @ found[-1]]

    def values(self, inputs: Array, pot: Array) -> Array:
        """By table and choice, in small bets."""
        stay, extra = self.activations(inputs)[-1] * scale_of(pot)
        values = np.zeros((len(pot), 3), np.float32)
        values[:, CALL], values[:, RAISE] = stay, stay + extra
        return values


class Training(NamedTuple):
    """What one run of self-play made."""

    third: Network
    later: Network
    seed: int
    hands: int

    def network(self, street: Street) -> Network:
        return self.third if street == THIRD else self.later

    def save(self, path: Path) -> None:
        arrays: dict[str, Array] = {"seed": np.array(self.seed), "hands": np.array(self.hands)}
        for name, network in ("third", self.third), ("later", self.later):
            for place, array in enumerate(network.layers):
                arrays[f"{name}{place}"] = array
        np.savez(path, allow_pickle=False, **arrays)

    @classmethod
    def load(cls, path: Path) -> "Training":
        with np.load(path) as saved:
            third, later = (
                Network([saved[key] for key in sorted(saved) if key.startswith(name)])
                for name in ("third", "later")
            )
            return cls(third, later, int(saved["seed"]), int(saved["hands"]))


def scale_of(pot: Array) -> Array:
    """Values and their errors grow with the pot, so networks learn them divided by this."""
    return 1 + pot / 4


def chances_of(
    values: Array, public: Public, reluctance: float, temperature: float = TEMPERATURE
) -> Array:
    """`values` are by table and choice, with minus infinity for a choice that is not legal."""
    if reluctance:
        values = values.copy()
        values[:, CALL] -= reluctance * ((public.bets_made == 0) & public.legal()[:, FOLD])
    best = np.maximum(np.maximum(values[:, 0], values[:, 1]), values[:, 2])
    weights = np.exp((values.T - best) / (temperature * scale_of(public.pot)), order="C")
    chances: Array = (weights / weights.sum(axis=0)).T
    return chances
