"""Fitting a network to the values that play has found."""

from itertools import pairwise

import numpy as np

from trainer.coach.masks import Array
from trainer.coach.network import LEAK, Network

_MOMENTUM = 0.9
_MEMORY = 0.99  # of the gradients' sizes
_STEPS_A_SAMPLE = 10  # of the gradients' directions
_STEPS_A_BASIS = 200
_WEIGHT_DECAY = 0.02
_LEAST_SPREAD = 0.5  # so that an input which is seldom set is not blown up


def standardiser(sample: Array) -> Array:
    """The matrix that centres and scales inputs like `sample`, and keeps the last one at 1."""
    scales = 1 / np.maximum(sample.std(axis=1), _LEAST_SPREAD)
    matrix = np.diag(scales)
    matrix[:, -1] = -sample.mean(axis=1) * scales
    matrix[-1, -1] = 1
    return matrix.astype(np.float32)


def new_network(standard: Array, widths: tuple[int, ...], rng: np.random.Generator) -> Network:
    """The last of `widths` is the number of outputs."""
    layers = [
        rng.normal(0, before**-0.5, (after, before + 1)).astype(np.float32)
        for before, after in pairwise((len(standard) - 1, *widths))
    ]
    layers[0] = layers[0] @ standard
    layers[-1][:] = 0
    return Network(layers)


def gradients(network: Network, activations: list[Array], slope: Array) -> list[Array]:
    """For each layer, given the loss's slope by output and example."""
    found = []
    for depth in reversed(range(len(network.layers))):
        found.append(slope @ activations[depth].T)
        if depth:
            slope = network.layers[depth][:, :-1].T @ slope
            slope *= np.maximum(activations[depth][:-1] > 0, LEAK, dtype=np.float32)
    return found[::-1]


class Fit:
    """A network that is learning."""

    def __init__(self, network: Network, standard: Array) -> None:
        self.network = network
        first, *others = network.layers
        self._optimisers = [Optimiser(first, standard), *map(Optimiser, others)]

    def learn(self, activations: list[Array], slope: Array, rate: float) -> None:
        slopes = gradients(self.network, activations, slope.astype(np.float32))
        for optimiser, layer, each in zip(
            self._optimisers, self.network.layers, slopes, strict=True
        ):
            optimiser.step(layer, each, rate)


class Optimiser:
    """Adam for one layer, along the principal axes of its gradients (one-sided SOAP).

    Inputs such as a hand's ranks and its outs move together, which slows plain Adam badly.
    """

    def __init__(self, layer: Array, standard: Array | None = None) -> None:
        self._steps = 0
        self._mean, self._square = np.zeros_like(layer), np.zeros_like(layer)
        self._basis = np.eye(layer.shape[1], dtype=np.float32)
        self._standard = self._basis if standard is None else standard
        self._axes = self._standard.T
        self._covariance = np.zeros_like(self._basis)

    def step(self, layer: Array, gradient: Array, rate: float) -> None:
        if self._steps % _STEPS_A_SAMPLE == 0:
            standard = gradient @ self._standard.T
            self._covariance += 0.05 * (standard.T @ standard - self._covariance)
        if self._steps % _STEPS_A_BASIS == 0:
            self._turn_basis()
        self._steps += 1
        turned = gradient @ self._axes
        self._mean += (1 - _MOMENTUM) * (turned - self._mean)
        self._square += (1 - _MEMORY) * (turned * turned - self._square)
        size = np.sqrt(self._square / (1 - _MEMORY**self._steps)) + 1e-8
        layer *= 1 - rate * _WEIGHT_DECAY
        layer -= (rate * self._mean / size) @ self._axes.T

    def _turn_basis(self) -> None:
        basis = np.linalg.eigh(self._covariance).eigenvectors
        turn = self._basis.T @ basis
        self._mean, self._square = self._mean @ turn, self._square @ turn**2
        self._basis, self._axes = basis, self._standard.T @ basis
