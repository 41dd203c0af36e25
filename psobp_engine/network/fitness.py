"""The mean loss of whole weight vectors, sixteen rows at a time."""

import numpy as np

from psobp_engine.arrays import Singles
from psobp_engine.compiling import kernel
from psobp_engine.network.architecture import Architecture
from psobp_engine.network.examples import Sample
from psobp_engine.network.lanes import WIDTH, fill, first, load, repeat, total
from psobp_engine.network.losses import Form, activate, form_of, loss_and_gradients
from psobp_engine.network.products import BLOCK, dot_products


@kernel
def score(form: Form, data: Sample, weights: Singles, penalty: float, fitness: Singles) -> None:
    """Fill `fitness` with the mean loss of each row of `weights`, plus `penalty` × Σw²."""
    inputs, hidden = form.inputs, form.hidden
    for particle in range(len(weights)):
        start = particle * weights.shape[1]
        outputs = start + inputs * hidden
        log_scale = repeat(weights, outputs + hidden + form.censored)
        loss = fill(0.0)
        for row in range(0, data.rows, WIDTH):
            output_sum = repeat(weights, outputs + hidden)
            x = (data.by_lane, row * inputs, WIDTH)
            for node in range(0, hidden, BLOCK):
                sums = dot_products((weights, start + node, hidden), x, inputs, 1, hidden - node)
                for k in range(BLOCK):
                    if node + k < hidden:
                        weight = repeat(weights, outputs + node + k)
                        output_sum += activate(sums[k], form.gain) * weight
            target, seen = load(data.target, row), load(data.seen, row)
            losses = loss_and_gradients(form, output_sum, log_scale, target, seen)[0]
            loss += losses * load(data.present, row)
        squares = 0.0
        if penalty > 0:
            for k in range(inputs * hidden + hidden):
                squares += weights[particle, k] ** 2
        fitness[particle] = first(total(loss)) / data.rows + penalty * squares


def mean_losses(shape: Architecture, data: Sample, weights: Singles) -> Singles:
    fitness = np.zeros(len(weights), np.float32)
    score(form_of(shape), data, weights, 0.0, fitness)
    return fitness
