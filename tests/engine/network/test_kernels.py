"""The kernels against plain float64 numpy, and that against finite differences."""

import itertools

import numpy as np
import pytest

from psobp_engine.network.architecture import Architecture
from psobp_engine.network.backpropagation import Penalty
from psobp_engine.network.descent import Descent, DescentRules
from psobp_engine.network.examples import batches_of, lay_out, sample_of
from psobp_engine.network.fitness import mean_losses
from psobp_engine.network.trainee import Trainee

SHAPES = [
    Architecture(inputs, hidden, activation, output, censored)
    for (inputs, hidden), (activation, output), censored in itertools.product(
        [(1, 1), (6, 15), (5, 35), (2, 60)],
        [("sigmoid", "sigmoid"), ("tanh", "linear")],
        [False, True],
    )
]


def problem(shape, rows=37):
    rng = np.random.default_rng(shape.size)
    x, y = rng.normal(size=(rows, shape.inputs)), rng.random(rows)
    seen = rng.random(rows) < (0.6 if shape.censored else 1)
    return x, y, seen, rng.uniform(-0.8, 0.8, shape.size).astype(np.float32)


def losses(shape, weights, x, y, seen):
    output = shape.forward(weights, x)
    if not shape.censored:
        return (output - y) ** 2
    z = (y - output) / np.exp(weights[-1])
    return np.where(seen, weights[-1] - z + 2 * np.logaddexp(0, z), np.logaddexp(0, z))


def step_direction(shape, weights, *rows):
    """The summed gradient by central differences, scaled as the kernel documents."""
    nudges = 1e-6 * np.eye(shape.size)
    rises = [
        (losses(shape, weights + n, *rows) - losses(shape, weights - n, *rows)).sum()
        for n in nudges
    ]
    scale = min(np.pi**2 / 3 * np.exp(2 * weights[-1]), 1) if shape.censored else 0.5
    return scale * np.array(rises) / 2e-6


def descend(rules, trainees, x, y, seen):
    descent = Descent(
        rules, trainees, lay_out(x, y, seen), np.arange(len(x)), np.random.default_rng(1)
    )
    while not descent.finished:
        descent.advance()
    return descent


@pytest.mark.parametrize("shape", SHAPES, ids=str)
def test_fitness_matches_float64(shape):
    x, y, seen, weights = problem(shape)
    swarm = np.array([weights, -weights, 3 * weights])
    fitness = mean_losses(shape, sample_of(lay_out(x, y, seen), np.arange(len(x))), swarm)
    expected = [losses(shape, each.astype(float), x, y, seen).mean() for each in swarm]
    assert fitness == pytest.approx(expected, rel=2e-5)


@pytest.mark.parametrize("shape", SHAPES, ids=str)
@pytest.mark.parametrize("batch", [1, 5, 16])
def test_momentum_bp_follows_finite_differences(shape, batch):
    x, y, seen, start = problem(shape, rows=21)
    trainee, rate, decay = Trainee(shape, start), 0.004, 0.7
    rules = DescentRules(2, rate, 0.9, batch, penalty=Penalty(decay))
    course = descend(rules, [trainee], x, y, seen).course
    weights, change, count = start.astype(float), 0, len(course.batches)
    decayed = np.ones(shape.size)
    decayed[shape.inputs * shape.hidden : shape.first_output_weight] = decayed[
        shape.output_bias :
    ] = 0
    for first, stride in course.walks:
        for at, size in course.batches[(first + stride * np.arange(count)) % count]:
            rows = slice(at, at + size)
            gradient = step_direction(shape, weights, x[rows], y[rows], seen[rows])
            change = 0.9 * change - rate * (gradient + decay / count * decayed * weights)
            weights = weights + change
    assert np.abs(weights - start).max() > 1e-3
    assert trainee.last == pytest.approx(weights, abs=2e-5)


@pytest.mark.parametrize("censored", [False, True])
@pytest.mark.parametrize("sizes", [(3, 4), (3, 16, 20), range(5, 21), (70, 2, 9, 9, 1)], ids=str)
def test_a_pack_trains_each_network_as_if_alone(censored, sizes):
    shapes = [Architecture(4, hidden, "sigmoid", "sigmoid", censored) for hidden in sizes]
    x, y, seen, _ = problem(shapes[0])
    rules = DescentRules(60, 0.02, 0.9, target_error=-np.inf if censored else 0.075)
    packed = [Trainee(shape, problem(shape)[3]) for shape in shapes]
    descend(rules, packed, x, y, seen)
    for together in packed:
        alone = Trainee(together.shape, problem(together.shape)[3])
        descend(rules, [alone], x, y, seen)
        assert alone.last == pytest.approx(together.last, abs=1e-4)  # sums differ in order
        assert alone.errors == pytest.approx(together.errors, abs=1e-5)


def test_bp_stops_at_the_target_error():
    shape = SHAPES[4]
    x, _, seen, start = problem(shape, rows=200)
    trainee = Trainee(shape, start)
    descend(
        DescentRules(10_000, 0.15, 0.9, target_error=0.005),
        [trainee],
        x,
        0.5 + 0.3 * np.tanh(x[:, 0]),
        seen,
    )
    assert trainee.errors[-1] <= 0.005 < trainee.errors[:-1].min(initial=1)


def test_the_selection_penalty_drops_idle_inputs():
    shape = Architecture(5, 8, "tanh", "linear", False)
    x, _, seen, start = problem(shape, rows=400)
    trainee = Trainee(shape, start)
    descend(
        DescentRules(300, 0.003, 0.9, 16, "cosine", Penalty(0.1, 0, 4)),
        [trainee],
        x,
        np.sin(x[:, 0]),
        seen,
    )
    lengths = np.linalg.norm(trainee.last[:40].reshape(5, 8), axis=1)
    assert lengths[0] > 30 * lengths[1:].max()


def test_batches_cover_their_rows_and_no_held_out_ones():
    rows = np.r_[0:19, 40:75]
    covered = [row for first, size in batches_of(rows, 16) for row in range(first, first + size)]
    assert covered == rows.tolist()
