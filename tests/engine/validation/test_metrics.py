import numpy as np
import pytest
from invent import figure, simulated_follow_up, table_of
from lifelines import KaplanMeierFitter
from lifelines.utils import concordance_index
from sklearn import metrics as sklearn

from psobp_engine.cohort.outcome import Outcome
from psobp_engine.validation.external import evaluate
from psobp_engine.validation.groups import calibration, risk_curves, summarise_by
from psobp_engine.validation.metrics import case_metrics, censored_metrics

RNG = np.random.default_rng(0)
RISK = RNG.random(500).round(2)
WAIT = np.ceil(RNG.exponential(6 / (RISK + 0.2)))  # whole years, so there are ties
SEEN = RNG.random(500) < 0.7


def measured(rows=slice(None), weights=None):
    outcome = Outcome(0 * WAIT[rows], WAIT[rows], SEEN[rows])
    measure = censored_metrics(RISK[rows], outcome, 10, True)
    return measure(np.ones(len(outcome)) if weights is None else weights)


def test_case_metrics_match_scikit_learn():
    actual, predicted = RNG.uniform(30, 70, (2, 200))
    found = case_metrics(np.column_stack([predicted - 9, predicted, predicted + 9]), actual)(
        np.ones(200)
    )
    assert found == pytest.approx(
        {
            "rmse": sklearn.root_mean_squared_error(actual, predicted),
            "mae": sklearn.mean_absolute_error(actual, predicted),
            "r2": sklearn.r2_score(actual, predicted),
            "relative_error": 100 * sklearn.mean_absolute_percentage_error(actual, predicted),
            "coverage": np.mean(np.abs(actual - predicted) <= 9),
        }
    )


def test_concordance_and_observed_share_match_lifelines():
    found = measured()
    assert found["c_index"] == pytest.approx(concordance_index(WAIT, -RISK, SEEN))
    observed = 1 - KaplanMeierFitter().fit(WAIT, SEEN).predict(10)
    assert found["observed_expected"] == pytest.approx(observed / RISK.mean())


def test_auc_and_brier_match_scikit_survival():
    from sksurv import metrics, util

    wait = WAIT + RNG.random(500)  # it weighs an onset at, not just before, a tied censoring
    outcome, y = Outcome(0 * wait, wait, SEEN), util.Surv.from_arrays(SEEN, wait)
    found = censored_metrics(RISK, outcome, 10, True)(np.ones(500))
    assert found["auc"] == pytest.approx(metrics.cumulative_dynamic_auc(y, y, RISK, [10])[0][0])
    assert found["brier"] == pytest.approx(metrics.brier_score(y, y, 1 - RISK, [10])[1][0])


def test_a_weight_counts_as_that_many_copies():
    counts = RNG.integers(0, 3, 500)
    weighted, copied = (
        measured(weights=counts.astype(float)),
        measured(np.repeat(np.arange(500), counts)),
    )
    assert (weighted["c_index"], weighted["observed_expected"]) == pytest.approx(
        (copied["c_index"], copied["observed_expected"])
    )


def test_every_figure_has_an_interval_and_both_baselines(cases_run, follow_up_run):
    for run in (cases_run, follow_up_run):
        for each in run.model.validation.figures.values():
            assert list(each) == ["model", "linear", "none"]
            assert each["model"].low < each["model"].value < each["model"].high
    assert figure(follow_up_run, "c_index", "none") == 0.5


def test_importance_tells_signal_from_noise(cases_run):
    importance = cases_run.model.validation.importance
    assert (
        importance["weight"].low
        > importance["sex"].high
        > importance["sex"].low
        > importance["noise"].high
    )


def test_figures_split_by_a_category(follow_up_run, sample):
    groups = summarise_by(follow_up_run.held_out, sample["sex"])
    assert list(groups) == ["female", "male"]
    assert sum(group.rows for group in groups.values()) == len(sample)


def test_held_out_risks_are_calibrated_and_separate_people(follow_up_run):
    groups = calibration(follow_up_run.held_out, 10)
    assert np.abs(groups.observed - groups.predicted).max() < 0.1
    low, middle, high = (np.interp(10, *curve) for curve in risk_curves(follow_up_run.held_out))
    assert low > middle > high


def test_a_saved_model_is_tested_on_a_new_table_with_every_row_accounted_for():
    from invent import run_on

    model = run_on(table_of(simulated_follow_up(800, 0)[0]), folds=0).model
    columns = simulated_follow_up(600, 1)[0]
    columns["a"][0] = 50
    result = evaluate(model, table_of(columns))
    assert result.validation.has_skill
    assert 0 in result.cohort.exclusions[-1].rows
    assert result.validation.rows + sum(len(each.rows) for each in result.cohort.exclusions) == 600
