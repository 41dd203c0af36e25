import numpy as np
import pytest
from engine.model.patients import CASE, PATIENT, forecast_ages, forecast_form
from hypothesis import given
from hypothesis import strategies as st
from invent import cell_texts, table_of

from psobp_engine.model.form_intake import CURRENT_AGE
from psobp_engine.model.predictor import HIGH

ROUNDING_ERROR = 1e-9  # years


@given(tenths=st.integers(180, 900), systolic=st.integers(90, 150), weight=st.integers(40, 100))
def test_forecasts_are_ordered_never_past_and_within_the_follow_up(
    follow_up_run, tenths, systolic, weight
):
    model = follow_up_run.model
    age = tenths / 10
    entries = {"age_at_exam": str(age), "systolic": str(systolic), "weight_kg": str(weight)}
    result = forecast_form(model, PATIENT | entries)
    if not result.answered:
        assert result.notes_for(0)
        assert np.isnan(result.risks).all()
        return
    low, median, high = result.ages[0]
    assert age <= low <= median <= high
    closed_ages = result.ages[np.isfinite(result.ages)]
    assert (closed_ages <= age + model.population.follow_up).all()
    in_five_years, in_ten_years = result.risks[0]
    assert 0 < in_five_years < 1
    assert np.isnan(in_ten_years) or in_five_years < in_ten_years < 1


@given(age=st.integers(18, 80))
def test_a_current_age_only_ever_delays_a_cases_only_forecast(cases_run, age):
    without_age = forecast_form(cases_run.model, CASE)
    with_age = forecast_form(cases_run.model, CASE | {CURRENT_AGE: str(age)})
    assert with_age.risks_for(0) == {}
    if with_age.answered:
        earliest = np.maximum(without_age.ages, age) - ROUNDING_ERROR
        assert (with_age.ages >= earliest).all()
    else:
        assert age > without_age.ages[0, HIGH]


@pytest.mark.parametrize("row", [0, 11, 700])
def test_a_rows_forecast_is_the_same_in_a_batch_alone_and_typed(follow_up_run, sample, row):
    model = follow_up_run.model
    entries = {name: texts[row] for name, texts in cell_texts(sample).items()}
    reordered_and_upper_case = table_of(
        {name.upper(): [entries[name]] for name in reversed(entries)}
    )
    in_batch = pytest.approx(forecast_ages(model, sample)[row], abs=ROUNDING_ERROR)
    assert forecast_ages(model, reordered_and_upper_case)[0] == in_batch
    assert forecast_form(model, entries).ages[0] == in_batch
