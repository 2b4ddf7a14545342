"""The critic: it sees every seat's cards, and learns what each choice goes on to win.

Knowing the opponents' cards takes most of the luck out of a result, so the other networks learn
from its values far faster than from the results themselves. It is never used outside training.
"""

from typing import NamedTuple

import numpy as np

from trainer.coach.masks import Array
from trainer.coach.network import by_choice
from trainer.coach.public import FOLD, RAISE
from trainer.coach.training.experience import Examples
from trainer.coach.training.optimiser import Fit

_TRACE = 0.6  # how much of a later choice's surprise is passed back: lambda in SARSA
_TRACE_LENGTH = 6


class Critique(NamedTuple):
    """In units of each example's scale."""

    values: Array  # by choice and example
    surprise: Array  # how much better than its value the choice that was made turned out


def criticise(
    critics: list[Fit], inputs: list[Array], examples: Examples, chances: Array, rate: float
) -> Critique:
    """Values the examples, and learns from them. The lists are for third street and the rest."""
    seen = [fit.network.activations(each) for fit, each in zip(critics, inputs, strict=True)]
    values = by_choice(np.concatenate([each[-1] for each in seen], axis=1))
    surprise = surprises(examples, values * examples.scale, chances) / examples.scale
    slopes = np.array([-surprise, -surprise * (examples.choices == RAISE)])
    for fit, each, slope in zip(critics, seen, by_street(slopes, examples), strict=True):
        fit.learn(each, slope, rate)
    return Critique(values, surprise)


def surprises(examples: Examples, values: Array, chances: Array) -> Array:
    """How far each choice's expected-SARSA return lies above its value."""
    following, goes_on = examples.following, examples.following >= 0
    expected = (chances * values).sum(axis=0)
    made = values[examples.choices, np.arange(len(following))]
    first = (examples.gain + expected[following] * goes_on - made) * (examples.choices != FOLD)
    found: Array = first
    for _ in range(_TRACE_LENGTH):
        found = first + _TRACE * found[following] * goes_on
    return found


def by_street(array: Array, examples: Examples) -> list[Array]:
    return np.split(array, [examples.third.shape[1]], axis=-1)
