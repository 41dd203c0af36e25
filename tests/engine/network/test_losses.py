"""The compiled interval loss against scipy's logistic distribution."""

from typing import NamedTuple

import numba
import numpy as np
import pytest
from engine.network.reference import interval_losses

from psobp_engine.network.lanes import WIDTH, aligned_zeros, fill, load, store
from psobp_engine.network.losses import output_error
from psobp_engine.network.nodes import TANH_GAIN, KernelShape
from psobp_engine.network.outcomes import Targets, outcome_columns, outcomes_from

OUTPUTS = np.linspace(-3, 3, WIDTH)
TARGET = 0.25
NUDGE = 1e-4
LOG_SCALES = [-2.5, -0.7, 0.0, 1.5]
OUTPUT_NODE = KernelShape(inputs=0, hidden=0, gain=TANH_GAIN, sigmoid_output=False, censored=True)


class Errors(NamedTuple):
    loss: np.ndarray
    output_signal: np.ndarray
    scale_signal: np.ndarray


def alike_rows(width, seen=True):
    return Targets(np.full(WIDTH, TARGET), np.full(WIDTH, width), np.full(WIDTH, seen))


ROWS = {
    "exact": alike_rows(0.0),
    "narrow": alike_rows(1e-3),
    "wide": alike_rows(1.5),
    "from time 0": alike_rows(30.0),  # about the log of the wait that stands for 0
    "censored": alike_rows(0.0, seen=False),
}


@numba.njit
def fill_errors(shape, outputs, log_scale, outcomes, errors):
    lanes = load(outputs, 0)
    error = output_error(shape, lanes, fill(log_scale), outcomes_from(outcomes, 0, lanes))
    store(errors.loss, 0, error.loss)
    store(errors.output_signal, 0, error.output_signal)
    store(errors.scale_signal, 0, error.scale_signal)


def compiled_errors(targets, log_scale, outputs=OUTPUTS):
    lanes = aligned_zeros(WIDTH)
    lanes[:] = outputs
    errors = Errors(*aligned_zeros(len(Errors._fields), WIDTH))
    fill_errors(OUTPUT_NODE, lanes, log_scale, outcome_columns(targets, WIDTH), errors)
    return errors


def as_signal(fall, log_scale):
    """From the loss's fall over two nudges, scaled as `losses` documents."""
    variance = np.pi**2 / 3 * np.exp(2 * log_scale)
    return min(variance, 1) * fall / (2 * NUDGE)


@pytest.mark.parametrize("log_scale", LOG_SCALES)
@pytest.mark.parametrize("kind", ROWS)
class TestEachKindOfRow:
    def test_the_loss_is_minus_the_log_of_its_chance(self, kind, log_scale):
        expected = interval_losses(OUTPUTS, log_scale, ROWS[kind])
        found = compiled_errors(ROWS[kind], log_scale).loss
        assert found == pytest.approx(expected, rel=1e-5, abs=1e-5)

    def test_the_output_signal_follows_finite_differences(self, kind, log_scale):
        below = interval_losses(OUTPUTS - NUDGE, log_scale, ROWS[kind])
        above = interval_losses(OUTPUTS + NUDGE, log_scale, ROWS[kind])
        found = compiled_errors(ROWS[kind], log_scale).output_signal
        assert found == pytest.approx(as_signal(below - above, log_scale), abs=1e-5)

    def test_the_scale_signal_follows_finite_differences(self, kind, log_scale):
        below = interval_losses(OUTPUTS, log_scale - NUDGE, ROWS[kind])
        above = interval_losses(OUTPUTS, log_scale + NUDGE, ROWS[kind])
        found = compiled_errors(ROWS[kind], log_scale).scale_signal
        assert found == pytest.approx(as_signal(below - above, log_scale), abs=1e-4)

    def test_a_wild_output_gives_finite_errors(self, kind, log_scale):
        errors = compiled_errors(ROWS[kind], log_scale, outputs=1e4 * OUTPUTS)
        assert np.isfinite(errors).all()


@pytest.mark.parametrize("width", [1e-1, 1e-2, 1e-3, 1e-4, 1e-5])
def test_an_exact_date_is_the_limit_of_a_narrowing_interval(width):
    exact = np.array(compiled_errors(ROWS["exact"], log_scale=0.0))
    narrow = np.array(compiled_errors(alike_rows(width), log_scale=0.0))
    assert narrow == pytest.approx(exact, abs=width)
