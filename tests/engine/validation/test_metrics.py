"""Each metric against an independent implementation."""

import numpy as np
import pytest
from engine.survival.clinic import every, seen_at
from lifelines import KaplanMeierFitter
from lifelines.utils import concordance_index
from sklearn import metrics as sklearn
from sksurv.metrics import brier_score, cumulative_dynamic_auc
from sksurv.util import Surv

from psobp_engine.model.figures import MODEL
from psobp_engine.survival.outcome import Outcome
from psobp_engine.validation.metrics import case_metrics
from psobp_engine.validation.scoring import RiskScoring

ROWS = 500
HORIZON = 10
_rng = np.random.default_rng(0)
RISK = _rng.random(ROWS).round(2)
WAIT = np.ceil(_rng.exponential(6 / (RISK + 0.2)))  # whole years, so there are ties
SEEN = _rng.random(ROWS) < 0.7


def metrics_of(risk, outcome, horizon):
    (metrics,) = RiskScoring((horizon,), reported=1).metrics({MODEL: risk[:, None]}, outcome)
    return singly(metrics[MODEL])


def singly(metrics):
    """The same as a function of one weight a row."""
    return lambda weights: {name: each[0] for name, each in metrics(weights[:, None]).items()}


def measured(risk, wait, seen):
    outcome = Outcome.exact(np.zeros(len(wait)), wait, seen)
    return metrics_of(risk, outcome, HORIZON)(np.ones(len(wait)))


def test_case_metrics_match_scikit_learn():
    actual, predicted = np.random.default_rng(1).uniform(30, 70, (2, ROWS))
    margin = 9
    forecasts = np.column_stack([predicted - margin, predicted, predicted + margin])
    measure = singly(case_metrics(forecasts, actual))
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


def weighted_and_copied(seen, counts):
    """The figures with rows weighted by these counts, and with rows copied so many times."""
    outcome = Outcome.exact(np.zeros(ROWS), WAIT, seen)
    copies = np.repeat(np.arange(ROWS), counts)
    weighted = metrics_of(RISK, outcome, HORIZON)(counts.astype(float))
    return weighted, measured(RISK[copies], WAIT[copies], seen[copies])


def test_a_weight_counts_as_that_many_copies_in_the_c_index():
    weighted, copied = weighted_and_copied(SEEN, np.random.default_rng(1).integers(0, 3, ROWS))
    assert weighted["c_index"] == pytest.approx(copied["c_index"])


def test_resamples_measured_together_score_as_each_does_alone():
    outcome = Outcome.exact(np.zeros(ROWS), WAIT, SEEN)
    (metrics,) = RiskScoring((HORIZON,), reported=1).metrics({MODEL: RISK[:, None]}, outcome)
    weights = np.random.default_rng(1).poisson(size=(ROWS, 11)).astype(float)
    together = metrics[MODEL](weights)
    for at, column in enumerate(weights.T):
        alone = singly(metrics[MODEL])(column)
        assert {name: each[at] for name, each in together.items()} == pytest.approx(alone)


def test_where_nobody_leaves_early_a_weight_counts_as_copies_in_observed_expected():
    seen = SEEN | (WAIT <= HORIZON)
    weighted, copied = weighted_and_copied(seen, np.random.default_rng(1).integers(0, 3, ROWS))
    assert weighted["observed_expected"] == pytest.approx(copied["observed_expected"])


def test_where_some_leave_early_weights_overstate_its_spread_only_a_little():
    """A resample keeps the allowance for leaving, where copies have it estimated afresh."""
    rng = np.random.default_rng(1)
    resamples = [weighted_and_copied(SEEN, rng.poisson(size=ROWS)) for _ in range(200)]
    by_weights = np.std([weighted["observed_expected"] for weighted, _ in resamples])
    by_copies = np.std([copied["observed_expected"] for _, copied in resamples])
    assert 0.95 * by_copies < by_weights < 1.2 * by_copies


def test_on_intervals_the_c_index_counts_the_pairs_whose_order_is_known():
    visited = seen_at(every(2, 10), rows=300, scatter=0.01, drop_out=0.1, missed=0.3).outcome
    dated = Outcome.exact(np.zeros(200), WAIT[:200], SEEN[:200])
    outcome = Outcome.joined([visited, dated])
    found_at = outcome.wait[:, None]
    is_dated = outcome.seen & ~outcome.between_visits
    # Someone whose onset is dated on a day was not healthy on it.
    outlasts = np.where(is_dated, outcome.wait > found_at, outcome.healthy_wait >= found_at)
    is_known = outcome.seen[:, None] & outlasts
    agreement = (1 + np.sign(RISK[:, None] - RISK)) / 2
    found = metrics_of(RISK, outcome, HORIZON)(np.ones(ROWS))
    assert found["c_index"] == pytest.approx(agreement[is_known].mean())


@pytest.mark.parametrize(
    ("rounds", "habits", "horizon"),
    [
        (every(6, 18), {"scatter": 0.5}, 5),
        (every(6, 18), {"scatter": 0.5}, 10),
        (every(2, 12), {"scatter": 0.2, "drop_out": 0.2, "missed": 0.2}, 5),
        (every(4, 12), {"drop_out": 0.3}, 10),
        ([5.0], {}, 5),
        ([5.0], {"scatter": 0.4}, 5),
    ],
    ids=["before a round", "between rounds", "missed", "drop-out", "one day", "one round"],
)
def test_on_intervals_true_risks_score_as_they_would_on_the_true_dates(rounds, habits, horizon):
    rows = 20_000
    clinic = seen_at(rounds, rows, **habits)
    risk = clinic.true_risks(horizon)
    had_onset = clinic.true_waits <= horizon
    found = metrics_of(risk, clinic.outcome, horizon)(np.ones(rows))
    assert found["observed_expected"] == pytest.approx(1, abs=0.04)
    assert found["auc"] == pytest.approx(sklearn.roc_auc_score(had_onset, risk), abs=0.02)
    assert found["brier"] == pytest.approx(sklearn.brier_score_loss(had_onset, risk), abs=0.01)
