"""Invented rows, and the loss in plain float64 numpy, to hold the kernels against."""

import itertools
from typing import NamedTuple

import numpy as np

from psobp_engine.network.architecture import Architecture
from psobp_engine.network.descent import Descent
from psobp_engine.network.examples import lay_out, sample_of

# The hidden sizes reach one set of lanes, several sets, and a whole wide value.
SHAPES = [
    Architecture(inputs, hidden, activation, output, censored)
    for (inputs, hidden), (activation, output), censored in itertools.product(
        [(1, 1), (6, 15), (5, 35), (2, 60)],
        [("sigmoid", "sigmoid"), ("tanh", "linear")],
        [False, True],
    )
]


class InventedRows(NamedTuple):
    inputs: np.ndarray
    target: np.ndarray
    seen: np.ndarray

    def part(self, rows):
        return InventedRows(self.inputs[rows], self.target[rows], self.seen[rows])

    def sample(self):
        return sample_of(lay_out(*self), np.arange(len(self.target)))


def invent_problem(shape, count=37):
    """Random rows and starting weights."""
    rng = np.random.default_rng(shape.size)
    inputs = rng.normal(size=(count, shape.inputs))
    target = rng.random(count)
    share_seen = 0.6 if shape.censored else 1
    seen = rng.random(count) < share_seen
    weights = rng.uniform(-0.8, 0.8, shape.size).astype(np.float32)
    return InventedRows(inputs, target, seen), weights


def row_losses(shape, weights, rows):
    output = shape.forward(weights, rows.inputs)
    if not shape.censored:
        return (output - rows.target) ** 2
    log_scale = weights[-1]
    z = (rows.target - output) / np.exp(log_scale)
    softplus = np.logaddexp(0, z)
    return np.where(rows.seen, log_scale - z + 2 * softplus, softplus)


def descend(rules, trainees, rows):
    """Train to the end, and return the `Descent`."""
    every_row = np.arange(len(rows.target))
    descent = Descent(rules, trainees, lay_out(*rows), every_row, np.random.default_rng(1))
    while not descent.finished:
        descent.advance()
    return descent
