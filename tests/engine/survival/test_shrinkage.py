import numpy as np
import pytest
from engine.survival.clinic import SLOPES, every, seen_at

from psobp_engine.survival.regression import CurveFitter
from psobp_engine.survival.shrinkage import fit_shrunk

ROWS = 500
CLINIC = seen_at(every(2, 12), ROWS, scatter=0.2, drop_out=0.1)
INPUTS = np.column_stack([CLINIC.inputs, np.random.default_rng(1).normal(size=(ROWS, 15))])


@pytest.fixture(scope="module")
def shrunk():
    return fit_shrunk(CurveFitter(CLINIC.outcome), INPUTS)


@pytest.mark.parametrize("fold", range(3))
def test_held_out_levels_are_far_nearer_a_real_refit_than_the_whole_fits_are(shrunk, fold):
    is_held = np.arange(ROWS) % 5 == fold
    refit = fit_shrunk(CurveFitter(CLINIC.outcome.take(~is_held)), INPUTS[~is_held])
    expected = INPUTS[is_held] @ refit.slopes
    error = np.std(shrunk.held_out_levels(np.flatnonzero(is_held)) - expected)
    assert error < 0.05 * expected.std()
    assert error < 0.5 * np.std(INPUTS[is_held] @ shrunk.slopes - expected)


def test_noise_is_shrunk_far_more_than_strong_slopes(shrunk):
    free = CurveFitter(CLINIC.outcome).fit(INPUTS, shrunk.fit.frailty).slopes
    strong = slice(len(SLOPES))
    noise = slice(len(SLOPES), None)
    assert shrunk.slopes[strong] == pytest.approx(free[strong], rel=0.15)
    assert np.linalg.norm(shrunk.slopes[noise]) < 0.7 * np.linalg.norm(free[noise])
