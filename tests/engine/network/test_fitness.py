import numpy as np
import pytest
from engine.network.reference import SHAPES, interval_losses, invent_problem, row_losses

from psobp_engine.network.fitness import mean_losses, mean_output_losses
from psobp_engine.network.outcomes import Targets


@pytest.mark.parametrize("shape", SHAPES, ids=str)
def test_fitness_matches_float64(shape):
    rows, weights = invent_problem(shape)
    particles = np.array([weights, -weights, 3 * weights])
    expected = row_losses(shape, particles.astype(float), rows).mean(axis=1)
    assert mean_losses(shape, rows.sample(), particles) == pytest.approx(expected, rel=2e-5)


def candidates_and_outcomes(people):
    rng = np.random.default_rng(people)
    outputs = rng.normal(size=(3, people))
    target = rng.normal(size=people)
    seen = rng.random(people) < 0.6
    width = np.where(seen, rng.choice([0, 0.1, 2], people), 0)
    return outputs, Targets(target, width, seen)


def logistic_losses(outputs, targets, log_scale):
    return interval_losses(outputs, log_scale, targets).mean(axis=1)


@pytest.mark.parametrize("people", [1, 16, 37, 20_000])
def test_without_a_scale_outputs_are_judged_by_squared_error(people):
    outputs, targets = candidates_and_outcomes(people)
    expected = ((outputs - targets.target) ** 2).mean(axis=1)
    assert mean_output_losses(outputs, targets, None) == pytest.approx(expected, rel=1e-5)


@pytest.mark.parametrize("people", [1, 16, 37, 20_000])
@pytest.mark.parametrize("log_scale", [-3.0, -0.7, 0.0, 1.5])
def test_with_a_scale_outputs_are_judged_by_the_censored_likelihood(people, log_scale):
    outputs, targets = candidates_and_outcomes(people)
    losses = mean_output_losses(outputs, targets, log_scale)
    expected = logistic_losses(outputs, targets, log_scale)
    assert losses == pytest.approx(expected, rel=1e-5, abs=1e-6)


def test_close_candidates_are_told_apart_over_many_people():
    outputs, targets = candidates_and_outcomes(20_000)
    close = np.array([outputs[0], outputs[0] + 1e-5 * outputs[1], outputs[0] * (1 - 1e-5)])
    gaps = np.diff(mean_output_losses(close, targets, -0.7))
    assert gaps == pytest.approx(np.diff(logistic_losses(close, targets, -0.7)), abs=1e-8)
