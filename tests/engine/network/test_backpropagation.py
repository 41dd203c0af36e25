"""The compiled updates against momentum BP in float64, with gradients by finite differences."""

import numpy as np
import pytest
from engine.network.reference import SHAPES, descend, invent_problem, row_losses

from psobp_engine.network.descent import DescentRules
from psobp_engine.network.penalties import Penalty
from psobp_engine.network.trainee import Trainee

NUDGE = 1e-6


def scaled_gradient(shape, weights, rows):
    """The summed gradient by central differences, scaled as `losses` documents."""
    nudges = NUDGE * np.eye(shape.size)
    rises = row_losses(shape, weights + nudges, rows) - row_losses(shape, weights - nudges, rows)
    gradient = rises.sum(axis=1) / (2 * NUDGE)
    if not shape.censored:
        return gradient / 2
    variance = np.pi**2 / 3 * np.exp(2 * weights[-1])
    return min(variance, 1) * gradient


def penalised(shape):
    """1 for each weight, and 0 for each bias and the log scale."""
    mask = np.ones(shape.size)
    mask[shape.inputs * shape.hidden : shape.first_output_weight] = 0
    mask[shape.output_bias :] = 0
    return mask


def batches_in_order(plan):
    count = len(plan.batches.rows)
    for first_batch, stride in zip(plan.order.first_batch, plan.order.stride, strict=True):
        for batch in (first_batch + stride * np.arange(count)) % count:
            first_row = plan.batches.first_row[batch]
            yield slice(first_row, first_row + plan.batches.rows[batch])


@pytest.mark.parametrize("shape", SHAPES, ids=str)
@pytest.mark.parametrize("batch_size", [1, 5, 16])
def test_momentum_bp_follows_finite_differences(shape, batch_size):
    rows, start = invent_problem(shape, count=21)
    trainee = Trainee(shape, start)
    rules = DescentRules(
        epochs=2, learning_rate=0.004, momentum=0.9, batch=batch_size, penalty=Penalty(decay=0.7)
    )
    plan = descend(rules, [trainee], rows).plan

    decay = rules.penalty.decay / len(plan.batches.rows) * penalised(shape)
    weights = start.astype(float)
    change = 0
    for batch in batches_in_order(plan):
        gradient = scaled_gradient(shape, weights, rows.part(batch)) + decay * weights
        change = rules.momentum * change - rules.learning_rate * gradient
        weights = weights + change

    assert np.abs(weights - start).max() > 1e-3
    assert trainee.last == pytest.approx(weights, abs=2e-5)
