"""Share out a function's rise among its inputs."""

import random
from collections.abc import Callable
from functools import cache
from math import comb

import numpy as np

from psobp_engine.runtime.arrays import Flags, Floats, Ints

_MOST_FOR_EXACT = 9  # inputs, whose subsets a model scores in a few milliseconds
_SUBSETS = 2**_MOST_FOR_EXACT


def shapley_values(worth: Callable[[Flags], Floats], inputs: int) -> Floats:
    """Each input's gain, averaged over the orders in which the inputs could be switched on.

    `worth` takes [subset, input]. The values add up to the worth of all less that of none
    (Shapley 1953). With many inputs a fixed sample of orders stands for all, and that still holds.
    """
    if inputs <= _MOST_FOR_EXACT:
        return _exact(worth, inputs)
    turns = _turns(inputs)
    steps = np.arange(inputs + 1)
    subsets = turns[:, None, :] < steps[None, :, None]
    worths = worth(subsets.reshape(-1, inputs)).reshape(len(turns), len(steps))
    gains: Floats = np.take_along_axis(np.diff(worths), turns, axis=1).mean(axis=0)
    return gains


def _exact(worth: Callable[[Flags], Floats], inputs: int) -> Floats:
    bits = 1 << np.arange(inputs)
    subsets = np.arange(2**inputs)[:, None] & bits > 0
    worths = worth(subsets)
    sizes = subsets.sum(axis=1)
    weights = np.array([1 / (inputs * comb(inputs - 1, size)) for size in range(inputs)])
    values = np.zeros(inputs)
    for at, bit in enumerate(bits):
        without = np.flatnonzero(~subsets[:, at])
        values[at] = weights[sizes[without]] @ (worths[without + bit] - worths[without])
    return values


@cache
def _turns(inputs: int) -> Ints:
    """[order, input]. Each order comes with its reverse, which is exact for effects of pairs."""
    shuffler = random.Random(0)
    pairs = max(1, _SUBSETS // (2 * inputs))
    forward = np.array([shuffler.sample(range(inputs), inputs) for _ in range(pairs)])
    return np.vstack([forward, inputs - 1 - forward])
