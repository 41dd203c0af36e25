"""The mean loss of whole weight vectors or of finished outputs, with a row in each lane."""

import numpy as np

from psobp_engine.network.architecture import Architecture
from psobp_engine.network.examples import ScoringRows
from psobp_engine.network.lanes import (
    WIDE,
    WIDTH,
    Lanes,
    aligned_zeros,
    fill,
    fill_wide,
    in_lane,
    load,
    load_like,
    padded,
    plus_sets,
    repeat,
    store,
    total,
)
from psobp_engine.network.losses import output_error
from psobp_engine.network.nodes import TANH_GAIN, KernelShape, activate, kernel_shape
from psobp_engine.network.outcomes import OutcomeColumns, Targets, outcome_columns, outcomes_from
from psobp_engine.runtime.arrays import Floats, Singles
from psobp_engine.runtime.compiling import inlined, kernel


def mean_losses(shape: Architecture, data: ScoringRows, weights: Singles) -> Singles:
    """The mean training loss on `data` of each row of `weights`."""
    fitness = np.zeros(len(weights), np.float32)
    score(kernel_shape(shape), data, weights, 0.0, fitness)
    return fitness


@kernel
def score(
    shape: KernelShape, data: ScoringRows, particles: Singles, penalty: float, fitness: Singles
) -> None:
    """Fill `fitness` with the mean loss of each row of `particles`, plus `penalty` × Σw²."""
    # The order of a weight vector is that of `Architecture`.
    first_output_weight = shape.inputs * shape.hidden
    output_bias = first_output_weight + shape.hidden
    for particle in range(len(particles)):
        weights = particles[particle]
        log_scale = fill(weights[-1])  # only a censored loss has one, or reads it
        loss = fill(0.0)
        for row in range(0, data.rows, WIDE):
            output_sum = fill_wide(weights[output_bias])
            next_sum = _hidden_sum(shape, weights, 0, data.by_lane, row)
            for node in range(shape.hidden):
                hidden_sum = next_sum
                # The next node's sum is begun a turn early, to overlap with this activation.
                if node + 1 < shape.hidden:
                    next_sum = _hidden_sum(shape, weights, node + 1, data.by_lane, row)
                hidden = activate(hidden_sum, shape.gain)
                output_sum += hidden * repeat(weights, first_output_weight + node)
            outcomes = outcomes_from(data.outcomes, row, output_sum)
            losses = output_error(shape, output_sum, log_scale, outcomes).loss
            loss = plus_sets(loss, losses * load_like(data.present, row, losses))
        squares = 0.0
        if penalty > 0:
            for at in range(output_bias):
                squares += weights[at] ** 2
        fitness[particle] = in_lane(total(loss, WIDTH), 0) / data.rows + penalty * squares


@inlined
def _hidden_sum(
    shape: KernelShape, weights: Singles, node: int, by_lane: Singles, first_row: int
) -> Lanes:
    """`Σ w x` of one hidden node, for a run of rows."""
    weighted_sum = fill_wide(0.0)
    for i in range(shape.inputs):
        x = load_like(by_lane, first_row * shape.inputs + i * WIDE, weighted_sum)
        weighted_sum += x * repeat(weights, i * shape.hidden + node)
    return weighted_sum


def mean_output_losses(outputs: Floats, targets: Targets, log_scale: float | None) -> Floats:
    """The mean training loss of each row of `outputs`, which is [candidate, person].

    The loss is the squared error if `log_scale` is None. Otherwise it is the negative
    log-likelihood of a logistic target with that log scale, between the bounds of `targets`.
    """
    people = len(targets.target)
    room = padded(people)
    values = aligned_zeros(len(outputs), room)
    values[:, :people] = outputs
    # The outputs are final, so they pass through a network that is only a linear output node.
    output_node = KernelShape(
        inputs=0, hidden=0, gain=TANH_GAIN, sigmoid_output=False, censored=log_scale is not None
    )
    outcomes = outcome_columns(targets, room)
    _replace_outputs_by_losses(output_node, values, outcomes, float(log_scale or 0))
    return np.asarray(values[:, :people].mean(axis=1, dtype=np.float64))


@kernel
def _replace_outputs_by_losses(
    shape: KernelShape, values: Singles, outcomes: OutcomeColumns, log_scale: float
) -> None:
    candidates, room = values.shape
    for candidate in range(candidates):
        for person in range(0, room, WIDTH):
            at = candidate * room + person
            outputs = load(values, at)
            outcome = outcomes_from(outcomes, person, outputs)
            store(values, at, output_error(shape, outputs, fill(log_scale), outcome).loss)
