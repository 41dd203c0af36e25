"""The mean loss of whole weight vectors, with a row in each lane."""

import numpy as np

from psobp_engine.network.architecture import Architecture
from psobp_engine.network.examples import Sample
from psobp_engine.network.lanes import (
    WIDE,
    WIDTH,
    aligned_zeros,
    fill,
    fill_wide,
    first,
    like,
    load,
    load_like,
    padded,
    plus_sets,
    repeat,
    store,
    total,
)
from psobp_engine.network.losses import Form, activate, form_of, loss_and_gradients
from psobp_engine.network.products import dot_products
from psobp_engine.runtime.arrays import Flags, Floats, Singles
from psobp_engine.runtime.compiling import kernel


@kernel
def score(form: Form, data: Sample, weights: Singles, penalty: float, fitness: Singles) -> None:
    """Fill `fitness` with the mean loss of each row of `weights`, plus `penalty` × Σw²."""
    inputs, hidden, zero = form.inputs, form.hidden, fill_wide(0.0)
    for particle in range(len(weights)):
        start = particle * weights.shape[1]
        outputs = start + inputs * hidden
        log_scale = repeat(weights, outputs + hidden + form.censored)
        loss = fill(0.0)
        for row in range(0, data.rows, WIDE):
            output_sum = like(zero, repeat(weights, outputs + hidden))
            x = (data.by_lane, row * inputs, WIDE)
            # Each node's sums are begun a turn early, to overlap with the last one's activation.
            sums = dot_products(zero, (weights, start, hidden), x, inputs, 0, 1)[0]
            for node in range(hidden):
                ready, incoming = sums, (weights, start + node + 1, hidden)
                if node + 1 < hidden:
                    sums = dot_products(zero, incoming, x, inputs, 0, 1)[0]
                output_sum += activate(ready, form.gain) * repeat(weights, outputs + node)
            target, seen = load_like(data.target, row, zero), load_like(data.seen, row, zero)
            losses = loss_and_gradients(form, output_sum, log_scale, target, seen)[0]
            loss = plus_sets(loss, losses * load_like(data.present, row, zero))
        squares = 0.0
        if penalty > 0:
            for k in range(inputs * hidden + hidden):
                squares += weights[particle, k] ** 2
        fitness[particle] = first(total(loss, WIDTH)) / data.rows + penalty * squares


def mean_losses(shape: Architecture, data: Sample, weights: Singles) -> Singles:
    fitness = np.zeros(len(weights), np.float32)
    score(form_of(shape), data, weights, 0.0, fitness)
    return fitness


@kernel
def _replace_outputs_by_losses(
    form: Form, outputs: Singles, target: Singles, seen: Singles, log_scale: float
) -> None:
    people = outputs.shape[1]
    for candidate in range(len(outputs)):
        for person in range(0, people, WIDTH):
            at = candidate * people + person
            losses = loss_and_gradients(
                form, load(outputs, at), fill(log_scale), load(target, person), load(seen, person)
            )[0]
            store(outputs, at, losses)


def mean_output_losses(
    outputs: Floats, target: Floats, seen: Flags, log_scale: float | None
) -> Floats:
    """The mean training loss of each row of `outputs`, which is [candidate, person].

    The loss is the squared error if `log_scale` is None. Otherwise it is the negative
    log-likelihood of a logistic target with that log scale, censored where it was not `seen`.
    """
    people = len(target)
    losses = aligned_zeros(len(outputs), padded(people))
    losses[:, :people] = outputs
    outcomes = aligned_zeros(2, padded(people))
    outcomes[0, :people] = target
    outcomes[1, :people] = seen
    form = Form(inputs=0, hidden=0, gain=1.0, sigmoid_output=False, censored=log_scale is not None)
    _replace_outputs_by_losses(form, losses, outcomes[0], outcomes[1], float(log_scale or 0))
    return np.asarray(losses[:, :people].mean(axis=1, dtype=np.float64))
