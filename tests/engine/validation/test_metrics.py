"""Each metric against an independent implementation."""

import numpy as np
import pytest
from lifelines import KaplanMeierFitter
from lifelines.utils import concordance_index
from sklearn import metrics as sklearn
from sksurv.metrics import brier_score, cumulative_dynamic_auc
from sksurv.util import Surv

from psobp_engine.survival.outcome import Outcome
from psobp_engine.validation.metrics import case_metrics, censored_metrics

ROWS = 500
HORIZON = 10
_rng = np.random.default_rng(0)
RISK = _rng.random(ROWS).round(2)
WAIT = np.ceil(_rng.exponential(6 / (RISK + 0.2)))  # whole years, so there are ties
SEEN = _rng.random(ROWS) < 0.7


def measured(risk, wait, seen, weights=None):
    outcome = Outcome(start=np.zeros(len(wait)), end=wait, seen=seen)
    measure = censored_metrics(risk, outcome, HORIZON, ranks_people=True)
    return measure(np.ones(len(wait)) if weights is None else weights)


def test_case_metrics_match_scikit_learn():
    actual, predicted = np.random.default_rng(1).uniform(30, 70, (2, ROWS))
    margin = 9
    forecasts = np.column_stack([predicted - margin, predicted, predicted + margin])
    measure = case_metrics(forecasts, actual)
    expected = {
        "rmse": sklearn.root_mean_squared_error(actual, predicted),
        "mae": sklearn.mean_absolute_error(actual, predicted),
        "r2": sklearn.r2_score(actual, predicted),
        "relative_error": 100 * sklearn.mean_absolute_percentage_error(actual, predicted),
        "coverage": np.mean(np.abs(actual - predicted) <= margin),
    }
    assert measure(np.ones(ROWS)) == pytest.approx(expected)


def test_the_c_index_matches_lifelines():
    expected = concordance_index(WAIT, -RISK, SEEN)
    assert measured(RISK, WAIT, SEEN)["c_index"] == pytest.approx(expected)


def test_the_observed_share_matches_lifelines():
    observed = 1 - KaplanMeierFitter().fit(WAIT, SEEN).predict(HORIZON)
    assert measured(RISK, WAIT, SEEN)["observed_expected"] == pytest.approx(observed / RISK.mean())


def test_auc_and_brier_match_scikit_survival():
    # It weighs an onset at a tied censoring, not just before it, so ties are broken here.
    wait = WAIT + np.random.default_rng(1).random(ROWS)
    outcome = Surv.from_arrays(SEEN, wait)
    (auc,), _mean_auc = cumulative_dynamic_auc(outcome, outcome, RISK, [HORIZON])
    _times, (brier,) = brier_score(outcome, outcome, 1 - RISK, [HORIZON])
    found = measured(RISK, wait, SEEN)
    assert found["auc"] == pytest.approx(auc)
    assert found["brier"] == pytest.approx(brier)


@pytest.mark.parametrize("metric", ["c_index", "observed_expected"])
def test_a_weight_counts_as_that_many_copies(metric):
    counts = np.random.default_rng(1).integers(0, 3, ROWS)
    copies = np.repeat(np.arange(ROWS), counts)
    weighted = measured(RISK, WAIT, SEEN, weights=counts.astype(float))
    copied = measured(RISK[copies], WAIT[copies], SEEN[copies])
    assert weighted[metric] == pytest.approx(copied[metric])
