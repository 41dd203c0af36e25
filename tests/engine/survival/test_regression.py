from typing import NamedTuple

import numpy as np
import pandas as pd
import pytest
from engine.survival.clinic import (
    SLOPES,
    bounds_for_lifelines,
    dated_exactly,
    every,
    found_at,
    seen_at,
)
from lifelines import LogLogisticAFTFitter, WeibullAFTFitter

from psobp_engine.survival.likelihood import IntervalLikelihood, SplineRows
from psobp_engine.survival.outcome import Outcome
from psobp_engine.survival.regression import CurveFit, CurveFitter
from psobp_engine.training.hazards import hazard_of

CLINIC = seen_at(every(3, 15), rows=800, scatter=0.3, drop_out=0.1, missed=0.2)
FRAME = pd.DataFrame(CLINIC.inputs, columns=["a", "b"])


class Fits(NamedTuple):
    ours: CurveFit
    theirs: WeibullAFTFitter | LogLogisticAFTFitter


@pytest.fixture(scope="module", params=[0.0, 1.0], ids=["weibull", "log-logistic"])
def fits(request):
    frailty = request.param
    theirs = LogLogisticAFTFitter() if frailty else WeibullAFTFitter()
    frame = FRAME.assign(**bounds_for_lifelines(CLINIC.outcome))
    theirs.fit_interval_censoring(frame, "lower", "upper")
    return Fits(CurveFitter(CLINIC.outcome, smooth=False).fit(CLINIC.inputs, frailty), theirs)


def test_without_bends_the_shape_and_slopes_match_lifelines(fits):
    """Its coefficients stretch time, where ours shift the level."""
    shape = fits.ours.parameters[1]
    log_shape = fits.theirs.params_.iloc[-1]
    stretches = fits.theirs.params_.droplevel(0)[["a", "b"]].to_numpy()
    assert shape == pytest.approx(np.exp(log_shape), abs=0.002)
    assert -fits.ours.slopes / shape == pytest.approx(stretches, abs=0.002)


def test_without_bends_the_log_likelihood_matches_lifelines(fits):
    rows = SplineRows.of(CLINIC.outcome, fits.ours.spline)
    found = IntervalLikelihood(rows, CLINIC.inputs, fits.ours.frailty).at(fits.ours.parameters)
    assert found.value == pytest.approx(fits.theirs.log_likelihood_, abs=0.002)


@pytest.mark.parametrize("years", [1, 5, 10, 15])
def test_without_bends_each_persons_curve_matches_lifelines(fits, years):
    spread = hazard_of(fits.ours, CLINIC.outcome, slope=1.0, centre=0.0)
    found = spread.survival(CLINIC.inputs @ fits.ours.slopes, years)
    expected = fits.theirs.predict_survival_function(FRAME, [years]).to_numpy()[0]
    assert found == pytest.approx(expected, abs=0.001)


def test_the_smooth_fit_finds_the_true_slopes():
    clinic = seen_at(every(4, 16), rows=10_000, scatter=0.3, drop_out=0.1)
    assert CurveFitter(clinic.outcome).fit(clinic.inputs).slopes == pytest.approx(SLOPES, abs=0.04)


def test_the_smooth_fit_follows_a_gompertz_curve_that_weibull_misses():
    first_hazard = 0.01
    growth = 0.18
    rows = 10_000
    waits = np.log1p(np.random.default_rng(0).exponential(size=rows) * growth / first_hazard)
    visits = np.tile(every(2.0, 20), (rows, 1))
    outcome = found_at(visits, waits / growth, start=np.zeros(rows))
    times = np.linspace(1, 20, 39)
    truth = np.exp(-first_hazard / growth * np.expm1(growth * times))

    def worst_error(smooth):
        survival = np.exp(-CurveFitter(outcome, smooth).fit().cumulative(times))
        return np.abs(survival - truth).max()

    assert worst_error(smooth=True) < 0.015
    assert worst_error(smooth=False) > 0.04


def dated_at_visits(outcome):
    return Outcome.exact(outcome.start, outcome.end, outcome.seen)


def with_one_huge_wait(outcome):
    late = Outcome.exact(start=np.zeros(1), end=np.full(1, 90.0), seen=np.ones(1, bool))
    return Outcome.joined([outcome, late])


AWKWARD = {
    "twenty people": seen_at(every(2, 20), rows=20).outcome,
    "twenty exact dates": dated_exactly(30, rows=20).outcome,
    "a staircase": dated_at_visits(seen_at(every(6, 18), scatter=0.1).outcome),
    "a long pause": seen_at([0.5, 1, 15, 16], scatter=0.05).outcome,
    "one day": seen_at([5.0]).outcome,
    "one huge wait": with_one_huge_wait(seen_at(every(0.5, 2)).outcome),
    "no onset": CLINIC.outcome.take(~CLINIC.outcome.seen),
    "nobody healthy": CLINIC.outcome.take(CLINIC.outcome.seen),
}


@pytest.mark.parametrize("name", AWKWARD)
def test_the_curve_is_finite_and_never_falls(name):
    outcome = AWKWARD[name]
    cumulative = CurveFitter(outcome).fit().cumulative(np.linspace(0, outcome.wait.max(), 2000))
    assert np.isfinite(cumulative).all()
    assert (np.diff(cumulative) >= 0).all()
