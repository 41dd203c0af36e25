"""Categories of many levels."""

import numpy as np
import pytest
from invent import cohort_of, figure, run_on, table_of
from invent_towns import town_columns

from psobp_engine.model.encoding import encode
from psobp_engine.model.explanation import drivers
from psobp_engine.model.figures import LINEAR
from psobp_engine.model.forecast import forecast
from psobp_engine.model.intake import read_patients
from psobp_engine.model.predictor import HIGH, LOW, MEDIAN
from psobp_engine.training.level_effects import fit_level_effects
from psobp_engine.training.level_variance import level_variance
from psobp_engine.training.misfit import Misfit

both_studies = pytest.mark.parametrize("cases", [False, True], ids=["follow_up", "cases"])


def people_of(rows, **truth):
    return cohort_of(table_of(town_columns(rows, **truth))).people


def effects_of(people, **options):
    return fit_level_effects(people, people.values, range(len(people.attributes)), **options)


def trained_and_new(rows, **truth):
    """A model of the first rows, with the columns of 4,000 more people and their scores."""
    columns = town_columns(rows + 4000, **truth)
    model = run_on(table_of({name: each[:rows] for name, each in columns.items()}), folds=0).model
    new = {name: each[rows:] for name, each in columns.items()}
    return model, new, forecast(model, read_patients(model, table_of(new))).score


def test_the_variance_between_levels_is_recovered():
    rng = np.random.default_rng(0)
    level = rng.integers(200, size=8000)
    effects = rng.normal(0, 0.5, 200)
    misfit = Misfit(pull=effects[level] + rng.normal(size=8000), weight=np.ones(8000))
    found = level_variance(level, np.arange(8000), misfit, np.ones((8000, 1)))
    assert found.variance[0] == pytest.approx(effects.var(), rel=0.15)


@pytest.mark.parametrize("rows_a_person", [1, 5])
def test_evidence_among_like_levels_is_a_standard_score_even_if_people_repeat(rows_a_person):
    rng = np.random.default_rng(0)
    person = np.repeat(np.arange(1000), rows_a_person)
    level = rng.integers(50, size=1000)[person]
    misfit = Misfit(pull=rng.normal(size=1000)[person], weight=np.ones(len(person)))
    factors = rng.normal(size=(1000, 400))[person]
    evidence = level_variance(level, person, misfit, factors).evidence
    assert evidence.mean() == pytest.approx(0, abs=0.15)
    assert evidence.std() == pytest.approx(1, abs=0.15)


def test_twenty_levels_keep_an_input_each():
    model = run_on(table_of(town_columns(600, towns=20)), folds=0, reducer="none", epochs=5).model
    town = model.names.index("town")
    for view in model.predictor.scorer.views:
        assert sum(each.attribute == town for each in view) == 20


@both_studies
def test_towns_that_are_all_alike_are_not_asked_for(cases):
    model = run_on(table_of(town_columns(1200, cases=cases)), folds=0).model
    assert "town" not in model.names


def test_a_table_of_nothing_but_like_towns_trains_and_claims_no_skill():
    columns = town_columns(1200, cases=True)
    run = run_on(table_of(town=columns["town"], onset_age=columns["onset_age"]), folds=2)
    assert run.model.names == ["town"]
    assert figure(run, "rmse") == pytest.approx(columns["onset_age"].std(), rel=0.02)


@both_studies
def test_a_slope_gets_an_input_only_where_it_differs_between_levels(cases):
    alike = people_of(1500, effect=0.5, cases=cases)
    differing = people_of(1500, effect=0.5, slope=0.6, cases=cases)
    assert len(effects_of(alike, slopes=True).view) == 1
    assert len(effects_of(differing, slopes=True).view) == 2


def test_training_reads_no_trace_of_a_persons_own_outcome():
    once = people_of(2500, towns=150, cases=True)
    people = once.take(np.repeat(np.arange(len(once)), 3))
    effects = effects_of(people, required=[people.names.index("town")])

    def likeness(inputs):
        return np.corrcoef(inputs[:, 0], people.outcome.end)[0, 1]

    assert likeness(encode(effects.view, people.values)) > 0.15
    assert likeness(effects.encode(effects.view, people.values)) == pytest.approx(0, abs=0.06)


def test_a_level_that_no_training_row_has_counts_as_an_average_one():
    people = people_of(1500, effect=0.7)
    town = people.names.index("town")
    learners = people.take(people.values[:, town] < 58)
    (effect,) = effects_of(learners).view
    assert np.interp([58, 59], effect.x, effect.y) == pytest.approx(0, abs=0.2)


def test_for_cases_new_people_get_calibrated_forecasts_that_use_their_town():
    model, new, score = trained_and_new(1500, effect=0.7, cases=True)
    onset_age = new["onset_age"]
    ages = model.predictor.times(score)
    assert np.std(onset_age - ages[:, MEDIAN]) < 4.25  # 4 by chance alone, 4.9 without the town
    assert np.polyfit(ages[:, MEDIAN], onset_age, 1)[0] == pytest.approx(1, abs=0.08)
    covered = (ages[:, LOW] < onset_age) & (onset_age < ages[:, HIGH])
    assert covered.mean() == pytest.approx(0.8, abs=0.03)


def test_networks_learn_what_a_number_does_in_each_town():
    _, new, score = trained_and_new(1500, effect=0.3, slope=0.7, cases=True)
    assert np.std(new["onset_age"] - score) < 4.4  # 4.9 with one slope for all towns


def test_a_patients_town_is_a_driver_in_the_direction_of_its_effect():
    columns = town_columns(1500, effect=0.7)
    model = run_on(table_of(columns), folds=0).model
    towns = np.unique(columns["town"])
    onset_shares = [columns["onset"][columns["town"] == town].mean() for town in towns]
    forecasts = forecast(model, read_patients(model, table_of(columns)))
    at = [each.name for each in model.measurements].index("town")

    def move(town):
        return drivers(model, forecasts, 10, row=columns["town"].tolist().index(town)).moves[at]

    assert move(towns[np.argmax(onset_shares)]) > move(towns[np.argmin(onset_shares)]) + 0.2


def test_in_a_follow_up_the_model_and_its_baseline_gain_from_towns_and_stay_calibrated():
    columns = town_columns(1500, effect=0.7)
    run = run_on(table_of(columns), folds=3)
    del columns["town"]
    without = figure(run_on(table_of(columns), folds=3), "c_index")
    assert figure(run, "c_index") > without + 0.03
    assert figure(run, "c_index", LINEAR) > without + 0.03
    assert figure(run, "calibration_slope") == pytest.approx(1, abs=0.15)
    assert run.model.predictor.scorer.linear is not None
