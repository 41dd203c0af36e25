"""Invented rows, and the loss in plain float64 numpy, to hold the kernels against."""

import itertools
from typing import NamedTuple

import numpy as np
from scipy.stats import logistic

from psobp_engine.network.architecture import Architecture
from psobp_engine.network.descent import Descent
from psobp_engine.network.examples import lay_out, sample_of
from psobp_engine.network.outcomes import Targets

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
    width: np.ndarray
    seen: np.ndarray

    @property
    def targets(self):
        return Targets(self.target, self.width, self.seen)

    def part(self, rows):
        return InventedRows(*(field[rows] for field in self))

    def sample(self):
        return sample_of(lay_out(self.inputs, self.targets), np.arange(len(self.target)))


def invent_problem(shape, count=37):
    """Random rows and starting weights. If censored, onsets are both exact and in intervals."""
    rng = np.random.default_rng(shape.size)
    inputs = rng.normal(size=(count, shape.inputs))
    target = rng.random(count)
    share_seen = 0.6 if shape.censored else 1
    seen = rng.random(count) < share_seen
    weights = rng.uniform(-0.8, 0.8, shape.size).astype(np.float32)
    width = np.where(seen & shape.censored, rng.choice([0, 0.05, 0.5, 8], count), 0)
    return InventedRows(inputs, target, width, seen), weights


def row_losses(shape, weights, rows):
    """[weight vector, row]."""
    output = np.array([shape.forward(each, rows.inputs.astype(float)) for each in weights])
    if not shape.censored:
        return (output - rows.target) ** 2
    return interval_losses(output, weights[:, -1:], rows.targets)


def interval_losses(output, log_scale, targets):
    """Minus the log chance of each row. An interval narrower than 1 has its mean density."""
    distribution = logistic(output, np.exp(log_scale))
    upper = targets.target
    is_exact = targets.width == 0
    width = np.where(is_exact, 1, targets.width)
    lower = upper - width
    # Whichever tail the interval lies in, its chance is a difference of small numbers.
    chance = np.where(
        lower > output,
        distribution.sf(lower) - distribution.sf(upper),
        distribution.cdf(upper) - distribution.cdf(lower),
    )
    of_interval = np.log(chance / np.minimum(width, 1))
    of_onset = np.where(is_exact, distribution.logpdf(upper), of_interval)
    return -np.where(targets.seen, of_onset, distribution.logsf(upper))


def descend(rules, trainees, rows):
    """Train to the end, and return the `Descent`."""
    every_row = np.arange(len(rows.target))
    data = lay_out(rows.inputs, rows.targets)
    descent = Descent(rules, trainees, data, every_row, np.random.default_rng(1))
    while not descent.finished:
        descent.advance()
    return descent
