"""Validation fails a model that takes the visit that found an onset for the day it began."""

from dataclasses import replace

import numpy as np
import pytest
from engine.survival.clinic import dated_exactly, every, seen_at
from invent import cohort_of

from psobp_engine.settings.settings import Settings
from psobp_engine.training.pipeline import train
from psobp_engine.validation.external import evaluate
from psobp_engine.validation.summary import summarise


def six_yearly(scatter, seed=0):
    clinic = seen_at(every(6, 24), rows=1000, seed=seed, scatter=scatter, drop_out=0.1)
    return clinic.table(last_healthy=False)


def trained_on(table, **roles):
    return train(cohort_of(table, **roles), Settings())


@pytest.mark.parametrize("scatter", [0, 0.15, 0.4])
def test_a_model_that_takes_visits_for_dates_fails_its_own_validation(scatter):
    """At ten years alone, its smooth curve happens to lie near the staircase."""
    model = trained_on(six_yearly(scatter), visit_gap=0).model
    assert model.has_skill
    assert model.validation.calibrated is False
    assert not model.is_fit_for_patients


def test_it_fails_on_another_table_too():
    model = trained_on(six_yearly(0.15), visit_gap=0).model
    validation = evaluate(model, six_yearly(0.15, seed=1)).validation
    assert validation.calibrated is False
    assert not model.but(validation=validation).is_fit_for_patients


@pytest.mark.parametrize("scatter", [0, 0.15, 0.4])
def test_a_rightly_trained_model_passes_both(scatter):
    model = trained_on(six_yearly(scatter)).model
    assert model.validation.calibrated is True
    assert model.is_fit_for_patients
    assert evaluate(model, six_yearly(scatter, seed=1)).validation.calibrated is True


@pytest.mark.parametrize("factor", [0.7, 1.4])
def test_risks_that_are_all_too_low_or_too_high_fail(follow_up_run, factor):
    held = follow_up_run.held_out
    forecasts = {name: np.minimum(factor * risks, 1) for name, risks in held.forecasts.items()}
    assert summarise(replace(held, forecasts=forecasts)).calibrated is False


def test_no_onset_where_hardly_one_was_expected_is_no_failure():
    table = dated_exactly(12, rows=300, seed=4).table(last_healthy=False)
    validation = trained_on(table, horizons=(0.25, 5)).model.validation
    (early,) = validation.other_horizons
    ratio = early.figures["observed_expected"]["model"]
    assert ratio.value == 0
    assert ratio.high > 1
    assert validation.calibrated is True
