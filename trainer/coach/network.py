"""The networks, and the files that hold them."""

from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple, TypeAlias

import numpy as np

from trainer.coach.masks import Array
from trainer.coach.public import CALL, RAISE

LEAK = 0.1  # the slope of a unit below zero; with none, half the units die in training
SHARPNESS = 4  # a player's outputs times this are its log odds


class Network(NamedTuple):
    """Leaky rectified linear layers.

    The first two outputs are for staying in, and for what raising adds to that.
    """

    layers: list[Array]  # by output and input; the last input is always 1

    def activations(self, inputs: Array) -> list[Array]:
        """What goes into each layer, then the outputs. All are by unit and table."""
        kind = self.layers[0].dtype
        found = [inputs.astype(kind, copy=False)]
        for layer in self.layers[:-1]:
            units = np.empty((len(layer) + 1, inputs.shape[1]), kind)
            np.matmul(layer, found[-1], out=units[:-1])
            units[-1] = 1
            found.append(np.maximum(units, LEAK * units, out=units))
        return [*found, self.layers[-1] @ found[-1]]

    def outputs(self, inputs: Array) -> Array:
        return self.activations(inputs)[-1]

    def own(self, inputs: Array) -> Array:
        """The last of a critic's inputs, as many as this network takes."""
        return inputs[-self.layers[0].shape[1] :]


Networks: TypeAlias = dict[str, Network]


def by_choice(outputs: Array) -> Array:
    """A pair of outputs as three, by choice, with 0 for folding."""
    found = np.zeros((3, *outputs.shape[1:]), outputs.dtype)
    found[CALL], found[RAISE] = outputs[0], outputs[0] + outputs[1]
    return found


def chances_of(outputs: Array, legal: Array) -> Array:
    """A player's chance of each choice. Like `legal`, it is by choice and table."""
    odds = np.where(legal, SHARPNESS * by_choice(outputs), -np.inf)
    weights = np.exp(odds - odds.max(axis=0))
    chances: Array = weights / weights.sum(axis=0)
    return chances


def scale_of(pot: Array) -> Array:
    """Values and their errors grow with the pot, so networks learn them divided by this."""
    return 1 + pot / 4


def save(path: Path, networks: Mapping[str, Network], rounds: int) -> None:
    """The file is replaced whole, so that a training can be stopped at any moment."""
    arrays = {
        f"{name}.{depth}": layer
        for name, network in networks.items()
        for depth, layer in enumerate(network.layers)
    }
    unfinished = path.with_suffix(".part")
    with unfinished.open("wb") as file:
        np.savez(file, allow_pickle=False, rounds=rounds, **arrays)
    unfinished.replace(path)


def load(path: Path) -> tuple[Networks, int]:
    """The networks by name, and the rounds of training behind them."""
    layers = defaultdict(list)
    with np.load(path) as saved:
        for key in sorted(set(saved) - {"rounds"}):
            layers[key.partition(".")[0]].append(saved[key])
        return {name: Network(each) for name, each in layers.items()}, int(saved["rounds"])
