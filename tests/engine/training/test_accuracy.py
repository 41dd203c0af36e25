"""The whole pipeline finds what is in a table, and claims nothing that is not."""

import numpy as np
from engine.model.patients import forecast_ages
from invent import cases_columns, figure, follow_up_table, run_on, simulated_follow_up, table_of
from sklearn.datasets import make_friedman1

from psobp_engine.tables.reading import read_table
from psobp_engine.validation.external import evaluate

# What sampling error leaves of an honest 80% range, on a few thousand people.
LEAST_COVERAGE = 0.77
MOST_COVERAGE = 0.83


def test_it_matches_a_linear_model_on_linear_data(cases_run):
    near_linear = 1.04 * figure(cases_run, "rmse", "linear")
    assert figure(cases_run, "rmse") < near_linear
    assert near_linear < 0.6 * figure(cases_run, "rmse", "none")


def test_it_learns_a_curve_from_the_right_attributes_with_an_honest_range():
    """Friedman's target depends on the first five of ten inputs. Its noise allows an RMSE of 1."""
    inputs, target = make_friedman1(1500, noise=1, random_state=7)
    columns = {f"x{position}": values for position, values in enumerate(inputs.T)}
    run = run_on(table_of(columns, onset_age=target + 35))
    assert figure(run, "rmse") < 1.2
    assert LEAST_COVERAGE <= figure(run, "coverage") <= MOST_COVERAGE
    assert run.model.names == ["x0", "x1", "x2", "x3", "x4"]


def test_a_censored_range_covers_true_onsets():
    model = run_on(follow_up_table(3000), folds=0).model
    new_people = simulated_follow_up(5000, seed=1)
    truth = new_people.true_onset_ages
    low, _median, high = forecast_ages(model, table_of(new_people.columns)).T
    is_closed = np.isfinite(high)
    is_inside = (low <= truth) & (truth <= high)
    assert is_closed.mean() > 0.8
    assert LEAST_COVERAGE <= is_inside[is_closed].mean() <= MOST_COVERAGE


def test_shuffled_onset_ages_give_no_skill():
    columns = cases_columns(600)
    order = np.random.default_rng(0).permutation(600)
    table = table_of(columns, onset_age=columns["onset_age"][order])
    assert not run_on(table).model.has_skill


def test_shuffled_waits_give_no_skill():
    columns = simulated_follow_up(600, seed=2).columns
    order = np.random.default_rng(0).permutation(600)
    exam_age = columns["age_at_exam"]
    wait = columns["age_at_end"] - exam_age
    age_at_end = (exam_age + wait[order]).round(2)
    table = table_of(columns, age_at_end=age_at_end, onset=columns["onset"][order])
    assert not run_on(table).model.has_skill


def test_remembering_a_repeated_person_is_no_skill():
    columns = cases_columns(30)
    columns["onset_age"] = np.random.default_rng(5).uniform(30, 70, 30).round()
    thrice = {name: np.repeat(values, 3) for name, values in columns.items()}
    assert not run_on(table_of(thrice)).model.has_skill


def test_on_the_next_nhanes_cycle_it_is_within_one_percent_of_ridge(real_data):
    model = run_on(read_table(real_data / "nhanes_2015-2016.csv"), folds=0).model
    figures = evaluate(model, read_table(real_data / "nhanes_2017-2018.csv")).validation.figures
    assert figures["rmse"]["model"].value < 1.01 * figures["rmse"]["linear"].value
    assert LEAST_COVERAGE < figures["coverage"]["model"].value < MOST_COVERAGE
