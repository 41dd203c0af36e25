"""Trained on onsets that were found at visits, a model gives the true risks."""

import numpy as np
import pytest
from engine.survival.clinic import every, seen_at
from invent import run_on

from psobp_engine.model.forecast import forecast
from psobp_engine.model.intake import read_patients
from psobp_engine.model.predictor import QUANTILES

ROWS = 2500


def forecasts_for(clinic, model):
    return forecast(model, read_patients(model, clinic.table()))


@pytest.mark.parametrize("last_healthy", [True, False], ids=["last healthy", "worked out"])
@pytest.mark.parametrize("gap", [1, 2, 4, 7])
def test_risks_and_ranges_are_true_however_far_apart_the_visits(gap, last_healthy):
    rounds = every(gap, 21.0)
    clinic = seen_at(rounds, ROWS, scatter=0.05 * gap, drop_out=0.02 * gap)
    model = run_on(clinic.table(last_healthy), folds=0).model
    new_people = seen_at(rounds, rows=10_000, seed=1)
    found = forecasts_for(new_people, model)
    answered = ~np.isnan(found.risks).any(axis=1)
    assert answered.mean() > 0.95
    assert model.horizons == (5, 10)
    for years, risks in zip(model.horizons, found.risks[answered].T, strict=True):
        truth = new_people.true_risks(years)[answered]
        assert risks.mean() == pytest.approx(truth.mean(), rel=0.1)
        assert np.abs(risks - truth).mean() < 0.04

    low, _median, high = (found.ages - new_people.outcome.start[:, None]).T
    waits = new_people.true_waits
    is_inside = (low <= waits) & (waits <= high)
    assert is_inside[np.isfinite(high)].mean() == pytest.approx(np.ptp(QUANTILES), abs=0.03)


@pytest.mark.parametrize("last_healthy", [True, False], ids=["last healthy", "worked out"])
def test_the_curve_is_no_staircase_on_two_yearly_visits(last_healthy):
    clinic = seen_at(every(2, 12), ROWS, scatter=0.1)
    model = run_on(clinic.table(last_healthy), folds=0).model
    typical_score = np.median(forecasts_for(clinic, model).score)
    survival = model.predictor.spread.survival(typical_score, np.arange(1, 12, 0.25))
    hazards = -np.diff(np.log(survival))
    assert hazards[1:] == pytest.approx(hazards[:-1], rel=0.1)
