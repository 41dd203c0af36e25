"""A model gives risks only for times about which its data said something."""

import numpy as np
import pytest
from engine.model.patients import forecast_form
from engine.survival.clinic import dated_exactly, every, seen_at
from invent import cohort_of, run_on

from psobp_engine.model.forecast import forecast
from psobp_engine.model.form_intake import read_form
from psobp_engine.runtime.messages import Refusal
from psobp_engine.settings.settings import Settings
from psobp_engine.training.pipeline import train

PERSON = {"a": "0", "b": "0", "age_at_exam": "45"}
FOUR_YEARS = dated_exactly(4, rows=1000).table(last_healthy=False)
ONE_ROUND = seen_at([7.0], rows=600, scatter=0.2).table(last_healthy=False)


def test_four_years_of_follow_up_give_risks_within_1_and_3():
    model = run_on(FOUR_YEARS, folds=0).model
    assert list(forecast_form(model, PERSON).risks_for(0)) == [1, 3]


def test_no_risk_is_given_well_short_of_a_single_round():
    model = run_on(ONE_ROUND, folds=0).model
    result = forecast(model, read_form(model, PERSON), horizons=(1, 3, 5, 7))
    assert model.horizons == (7,)
    assert list(result.risks_for(0)) == [7]
    assert "sparse_visits" in [note.code for note in result.notes_for(0)]


@pytest.mark.parametrize(
    ("table", "chosen"),
    [(FOUR_YEARS, ()), (ONE_ROUND, ()), (seen_at(every(2, 12), rows=600).table(), (2, 4, 7.5))],
    ids=["four years", "one round", "chosen"],
)
def test_every_horizon_has_figures_in_the_validation(table, chosen):
    model = train(cohort_of(table, horizons=chosen), Settings()).model
    validation = model.validation
    by_horizon = {each.horizon: each.figures for each in (validation, *validation.other_horizons)}
    assert sorted(by_horizon) == list(chosen or model.horizons)
    for figures in by_horizon.values():
        assert {"auc", "brier", "observed_expected"} <= figures.keys()
        assert np.isfinite(figures["observed_expected"]["model"].high)


@pytest.mark.parametrize(
    ("table", "years"), [(FOUR_YEARS, 5), (ONE_ROUND, 2)], ids=["too late", "too soon"]
)
def test_a_chosen_horizon_outside_the_data_is_refused(table, years):
    with pytest.raises(Refusal, match=f"too little about the risk within {years} years"):
        train(cohort_of(table, horizons=(years,)), Settings())
