"""Previews can be compared with each other."""

import numpy as np
import pytest
from invent import cases_columns, cases_table, cohort_of, follow_up_table, table_of

from psobp_engine.runtime.control import Control
from psobp_engine.settings.settings import PRESETS, Settings
from psobp_engine.training.preview import preview


@pytest.fixture(scope="module")
def cohort():
    return cohort_of(cases_table(600))


@pytest.fixture(scope="module")
def first(cohort):
    return preview(cohort, Settings(), Control())


@pytest.mark.parametrize(
    "edit", [{"learning_rate": 0.00001}, {"momentum": 0}, {"epochs": 3}, {"batch": 1}], ids=str
)
def test_an_edit_to_bp_leaves_the_swarm_as_it_was(cohort, first, edit):
    trace = preview(cohort, Settings(**edit), Control()).trace
    np.testing.assert_array_equal(trace.best_on_training, first.trace.best_on_training)
    np.testing.assert_array_equal(trace.fitness, first.trace.fitness)


def test_the_same_settings_give_the_same_score(cohort, first):
    assert preview(cohort, Settings(), Control()).score == first.score


def test_a_network_that_learns_less_scores_worse(cohort, first):
    assert preview(cohort, Settings(epochs=0, iterations=0), Control()).score > first.score


def test_learning_noise_by_heart_earns_no_score():
    columns = cases_columns(150)
    ages = np.random.default_rng(0).permutation(columns["onset_age"])
    cohort = cohort_of(table_of(columns, onset_age=ages))
    settings = Settings(weight_decay=0, reducer="none", inner_folds=1, hidden=64, epochs=3000)
    seen = preview(cohort, settings, Control())
    assert seen.trace.training[-1] < 0.7 * ages.std()
    assert seen.score > ages.std()


@pytest.mark.parametrize("preset", PRESETS)
def test_risks_are_scored_as_searches_score_them(preset):
    seen = preview(cohort_of(follow_up_table(200)), PRESETS[preset], Control())
    assert seen.score_name.code == "mean_brier"
    assert 0 < seen.score < 0.5


@pytest.mark.parametrize("learning_rate", [2, 0.5])
def test_a_diverged_preview_has_a_trace_and_no_score(cohort, learning_rate):
    settings = Settings(learning_rate=learning_rate)
    seen = preview(cohort, settings, Control())
    assert seen.score is None
    assert seen.trace.training[seen.trace.diverged_at] > 2 * seen.trace.training[0]
