"""Calibration, ROC and decision curves, against other libraries and against simulated truth."""

import numpy as np
import pandas as pd
import pytest
from engine.survival.clinic import dated_exactly, every, seen_at

from psobp_engine.validation.calibration import age_slope, calibration_curve, calibration_slope
from psobp_engine.validation.status import status_among_alike, status_at
from psobp_engine.validation.thresholds import Thresholds

CUTS = np.array([0.1, 0.2, 0.3, 0.5])
HORIZON = 9


@pytest.fixture(scope="module", params=["dates", "visits"])
def clinic(request):
    if request.param == "dates":
        return dated_exactly(12, rows=20_000)
    return seen_at(every(6, 24), rows=20_000, scatter=0.3, drop_out=0.2)


def judged(clinic, risk):
    return risk, status_among_alike(clinic.outcome, HORIZON, risk), np.arange(len(risk))


@pytest.mark.parametrize("stretch", [0.5, 1, 2])
def test_the_slope_undoes_a_stretch_of_the_true_log_odds(clinic, stretch):
    truth = clinic.true_risks(HORIZON).clip(max=1 - 1e-9)
    risk = 1 / (1 + ((1 - truth) / truth) ** stretch)
    assert calibration_slope(*judged(clinic, risk)).value == pytest.approx(1 / stretch, rel=0.07)


def test_the_curve_finds_the_truth_behind_halved_risks(clinic):
    curve = calibration_curve(*judged(clinic, clinic.true_risks(HORIZON) / 2))
    assert np.abs(curve.observed - 2 * curve.predicted).mean() < 0.03


def test_the_onsets_found_are_those_that_truly_came(clinic):
    risk, status, _ = judged(clinic, clinic.true_risks(HORIZON))
    truth = [np.mean(risk[clinic.true_waits <= HORIZON] >= cut) for cut in CUTS]
    assert Thresholds(risk, status).sensitivity(CUTS) == pytest.approx(truth, abs=0.015)


def test_the_slope_is_scikit_learns():
    from sklearn.linear_model import LogisticRegression

    clinic = dated_exactly(12)
    risk, status, person = judged(clinic, clinic.true_risks(HORIZON) * 0.9)
    log_odds = np.log(risk / (1 - risk))[:, None]
    fit = LogisticRegression(C=1e12, tol=1e-10)
    fit.fit(log_odds, status.onset > 0, status.onset + status.healthy)
    assert calibration_slope(risk, status, person).value == pytest.approx(fit.coef_[0, 0], abs=1e-4)


def test_the_slopes_interval_holds_the_truth_about_95_times_in_100():
    clinics = [dated_exactly(12, rows=600, seed=seed) for seed in range(200)]
    slopes = [calibration_slope(*judged(each, each.true_risks(HORIZON))) for each in clinics]
    assert 0.91 <= np.mean([slope.low < 1 < slope.high for slope in slopes]) <= 0.99


def test_equal_risks_have_no_slope():
    assert calibration_slope(*judged(dated_exactly(12), np.full(2000, 0.3))) is None


def test_the_slope_of_ages_is_that_of_least_squares():
    predicted, noise = np.random.default_rng(0).normal(50, 5, (2, 300))
    actual = 0.6 * predicted + noise
    slope = age_slope(predicted, actual, np.arange(300))
    assert slope.value == pytest.approx(np.polyfit(predicted, actual, 1)[0])


@pytest.mark.parametrize(("horizon", "tolerance"), [(5, 1e-9), (9, 0.003)])
def test_net_benefit_is_that_of_dcurves(horizon, tolerance):
    """Nobody leaves before six years. After that, dcurves takes Kaplan-Meier at each threshold."""
    dcurves = pytest.importorskip("dcurves")
    clinic = dated_exactly(12)
    outcome = clinic.outcome
    risk = clinic.true_risks(horizon)
    frame = pd.DataFrame({"risk": risk, "onset": outcome.seen.astype(int), "wait": outcome.wait})
    theirs = dcurves.dca(
        frame, "onset", ["risk"], CUTS.tolist(), time=horizon, time_to_outcome_col="wait"
    ).groupby("model")["net_benefit"]
    ours = Thresholds(risk, status_among_alike(outcome, horizon, risk))
    model = theirs.get_group("risk").to_numpy(float)
    everyone = theirs.get_group("all").to_numpy(float)
    assert ours.net_benefit(CUTS) == pytest.approx(model, abs=tolerance)
    assert ours.net_benefit_of_everyone(CUTS) == pytest.approx(everyone, abs=tolerance)


def test_the_area_under_the_roc_curve_is_scikit_survivals():
    from sksurv.metrics import cumulative_dynamic_auc
    from sksurv.util import Surv

    clinic = dated_exactly(12)
    risk = clinic.true_risks(HORIZON)
    thresholds = Thresholds(risk, status_at(clinic.outcome, HORIZON))
    cuts = np.append(np.unique(risk), np.inf)[::-1]
    area = np.trapezoid(thresholds.sensitivity(cuts), thresholds.false_alarms(cuts))
    outcome = Surv.from_arrays(clinic.outcome.seen, clinic.outcome.wait)
    # Some risks differ only in their last bits, which it would otherwise count as ties.
    theirs, _ = cumulative_dynamic_auc(outcome, outcome, risk, [HORIZON], tied_tol=0)
    assert area == pytest.approx(theirs[0], abs=1e-6)
