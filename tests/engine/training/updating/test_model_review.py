import numpy as np
import pytest
from invent import cases_columns, run_on, table_of
from invent_drift import Clinic
from invent_visits import table_from_frame, yearly_visits

from psobp_engine.model.bands import RiskBand, RiskBands
from psobp_engine.model.intake import read_patients
from psobp_engine.model.predictor import MEDIAN
from psobp_engine.model.published import framingham_2008
from psobp_engine.reports import drift
from psobp_engine.runtime.messages import Refusal
from psobp_engine.storage.model_file import model_bytes, parse_model
from psobp_engine.training.updating.recalibration import Extent, recalibrate
from psobp_engine.training.updating.review import UpdateMethod, review_model
from psobp_engine.validation.external import evaluate

BANDS = RiskBands(horizon=5, bands=(RiskBand(from_risk=0.2, name="Recall"),))


@pytest.fixture(scope="module")
def parent():
    return run_on(Clinic(2000, 0).table, reducer="none", folds=3).model.but(bands=BANDS)


@pytest.fixture(scope="module")
def halved(parent):
    return review_model(parent, Clinic(1500, 1, hazard=0.5).table)


@pytest.fixture(scope="module")
def halved_equation():
    return review_model(framingham_2008(), Clinic(1500, 1, hazard=0.5).table)


@pytest.fixture(scope="module")
def fresh():
    return Clinic(5000, 99, hazard=0.5)


def test_half_the_hazard_is_called_miscalibrated(halved):
    assert drift.calibration_sentence(halved).code == "calibration_drifted"


def test_half_the_hazard_is_no_drift_of_the_people_or_the_ranking(halved):
    assert drift.people_sentence(halved).code == "people_alike"
    assert drift.ranking_sentence(halved).code == "ranking_holds"


def test_a_changed_level_needs_only_recalibrating(halved):
    assert halved.advised is UpdateMethod.RECALIBRATE
    assert halved.recalibrated.predictor.scorer == halved.parent.predictor.scorer


@pytest.mark.parametrize("method", UpdateMethod)
def test_an_update_brings_the_mean_risk_within_a_tenth_of_the_truth(halved, fresh, method):
    assert fresh.forecast_over_truth(halved.updated(method), 5) == pytest.approx(1, abs=0.1)


@pytest.mark.parametrize("method", UpdateMethod)
def test_a_saved_update_names_its_parent_and_keeps_its_bands(halved, parent, method):
    model = parse_model(model_bytes(halved.updated(method)), "new.psobp")
    assert model.parent == parent.id
    assert model.id != parent.id
    assert model.bands == BANDS
    assert model.is_fit_for_patients


def test_the_recalibrated_equation_is_right_and_still_gives_only_its_risks(halved_equation, fresh):
    model = parse_model(model_bytes(halved_equation.recalibrated), "new.psobp")
    assert halved_equation.unchanged.calibrated is False
    assert fresh.forecast_over_truth(model, 4) == pytest.approx(1, abs=0.1)
    assert model.horizons == (1, 2, 4)
    assert not model.gives_ages


@pytest.mark.parametrize("method", UpdateMethod)
def test_an_updated_equation_can_be_tested_again(halved_equation, method):
    table = Clinic(600, 5, hazard=0.5).table
    assert evaluate(halved_equation.updated(method), table).validation.has_skill


@pytest.mark.parametrize(("strength", "extent"), [(1, Extent.LEVEL), (0.5, Extent.SLOPE)])
def test_the_slope_is_refitted_only_when_it_has_changed(strength, extent):
    equation = framingham_2008()
    people = evaluate(equation, Clinic(1500, 2, strength=strength).table).cohort.people
    assert recalibrate(equation.predictor, people).extent is extent


def test_onsets_found_at_visits_past_the_last_horizon_still_give_the_level(fresh):
    equation = framingham_2008()
    people = evaluate(equation, Clinic(3000, 3, hazard=0.5, visits=3).table).cohort.people
    model = equation.but(predictor=recalibrate(equation.predictor, people).predictor)
    assert fresh.forecast_over_truth(model, 4) == pytest.approx(1, abs=0.1)


def test_heavier_people_are_named_as_drift(parent):
    review = review_model(parent, Clinic(300, 4, heavier=2).table)
    assert len(drift.people_sentence(review).values["names"]) == 1


def test_retraining_keeps_the_horizons_that_the_new_data_can_judge(halved_equation):
    assert halved_equation.updated(UpdateMethod.RETRAIN).horizons == (1, 2, 4)


def test_too_few_onsets_are_refused(parent):
    with pytest.raises(Refusal, match="Too few rows"):
        review_model(parent, Clinic(40, 4, hazard=0.5).table)


def test_cases_whose_onsets_come_later_get_later_ages(cases_run):
    columns = cases_columns(500, seed=1)
    later = table_of(columns, onset_age=columns["onset_age"] + 6)
    review = review_model(cases_run.model, later)
    others = cases_columns(2000, seed=2)
    predictor = review.recalibrated.predictor
    score = predictor.scorer.score(read_patients(cases_run.model, table_of(others)).values)
    error = np.mean(predictor.times(score)[:, MEDIAN] - others["onset_age"] - 6)
    assert review.unchanged.calibrated is False
    assert abs(error) < 1


def test_a_reversed_effect_is_drift_of_the_ranking_and_needs_retraining(cases_run):
    columns = cases_columns(400, seed=1)
    review = review_model(cases_run.model, table_of(columns, weight=140 - columns["weight"]))
    assert drift.ranking_sentence(review).code == "ranking_drifted"
    assert review.advised is UpdateMethod.RETRAIN


def test_a_model_of_visits_is_updated_on_visits(visits_run):
    review = review_model(visits_run.model, table_from_frame(yearly_visits(400, seed=1)))
    for model in review.models.values():
        assert parse_model(model_bytes(model), "new.psobp").history


def test_that_the_people_may_have_been_in_training_is_said_before_any_finding(visits_run):
    review = review_model(visits_run.model, table_from_frame(yearly_visits(400)))
    first = str(drift.drift_section(review).parts[0])
    assert "overlap_unknown" in first
    assert "same_people_again" in first
