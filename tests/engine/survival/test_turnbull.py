import numpy as np
import pytest
from engine.survival.clinic import bounds_for_lifelines, every, seen_at
from lifelines import KaplanMeierFitter

from psobp_engine.survival.outcome import Outcome
from psobp_engine.survival.turnbull import Turnbull, still_followed

ROUNDS = every(2.0, 10)
_rng = np.random.default_rng(0)
WAIT = np.ceil(_rng.exponential(6, 300))  # whole years, so there are ties
SEEN = _rng.random(300) < 0.7
EXACT = Outcome.exact(np.zeros(300), WAIT, SEEN)
TIMES = np.arange(0, 40, 0.5)


def test_on_exact_dates_it_is_kaplan_meier():
    expected = KaplanMeierFitter().fit(WAIT, SEEN).predict(TIMES).to_numpy()
    assert Turnbull(EXACT).at(TIMES) == pytest.approx(expected)


def test_the_share_still_followed_is_reverse_kaplan_meier():
    expected = KaplanMeierFitter().fit(WAIT, ~SEEN).predict(TIMES).to_numpy()
    assert still_followed(EXACT).at(TIMES) == pytest.approx(expected)


@pytest.mark.parametrize("missed", [0.0, 0.3])
def test_at_the_visits_it_matches_lifelines_interval_censored_estimate(missed):
    outcome = seen_at(ROUNDS, rows=200, drop_out=0.1, missed=missed).outcome
    bounds = bounds_for_lifelines(outcome)
    # Its intervals hold their lower bound, but someone healthy at a visit had no onset that day.
    lower = bounds["lower"] + 0.001
    theirs = KaplanMeierFitter().fit_interval_censoring(lower, bounds["upper"], tol=1e-9)
    expected = theirs.survival_function_.loc[ROUNDS].min(axis=1).to_numpy()
    assert Turnbull(outcome, passes=500).at(ROUNDS) == pytest.approx(expected, abs=1e-4)


def test_the_usual_few_passes_have_settled_at_the_visits():
    outcome = seen_at(ROUNDS, drop_out=0.1, missed=0.3).outcome
    settled = Turnbull(outcome, passes=500).at(ROUNDS)
    assert Turnbull(outcome).at(ROUNDS) == pytest.approx(settled, abs=1e-3)


def test_between_visits_it_follows_the_true_curve():
    clinic = seen_at(every(4, 16), rows=10_000, scatter=0.3, drop_out=0.1)
    times = np.arange(4.0, 16)
    truth = [1 - clinic.true_risks(years).mean() for years in times]
    assert Turnbull(clinic.outcome, times).at(times) == pytest.approx(truth, abs=0.015)


@pytest.mark.parametrize("years", [1.0, 4.0, 7.0])
def test_the_rows_statuses_add_up_to_the_estimate(years):
    outcome = seen_at(ROUNDS, scatter=0.2, drop_out=0.1, missed=0.2).outcome
    estimate = Turnbull(outcome, [years])
    status = estimate.status([years])
    assert status.healthy.mean() == pytest.approx(estimate.at(years))
    assert status.onset.mean() == pytest.approx(1 - estimate.at(years), abs=1e-3)
