"""Metrics as functions of row weights, so that a bootstrap resample is one more column."""

from collections.abc import Callable

import numpy as np

from psobp_engine.runtime.arrays import Floats
from psobp_engine.survival.outcome import Outcome

Metrics = Callable[[Floats], dict[str, Floats]]  # from [row, resample] to each one's figures


def case_metrics(forecasts: Floats, actual: Floats) -> Metrics:
    """Errors of the median age, and the share of onsets within the 80% range."""
    low, predicted, high = forecasts.T
    error = np.abs(predicted - actual)
    inside = (low <= actual) & (actual <= high)
    centred = actual - actual.mean()
    terms = np.array([error**2, error, error / actual, inside, centred, centred**2])

    def measure(weights: Floats) -> dict[str, Floats]:
        squared, absolute, relative, covered, mean, square = _means(terms, weights)
        variance = square - mean**2
        return {
            "rmse": squared**0.5,
            "mae": absolute,
            "r2": 1 - squared / variance,
            "relative_error": 100 * relative,
            "coverage": covered,
        }

    return measure


def ranking_metrics(risk: Floats, outcome: Outcome) -> Metrics:
    """Harrell's C."""
    from psobp_engine.validation.concordance import Concordance  # opening a project needs no numba

    concordance = Concordance(outcome, np.unique(risk, return_inverse=True)[1])
    return lambda weights: {"c_index": concordance.index(weights)}


def horizon_metrics(risk: Floats, ranked_risk: Floats, onset: Floats, healthy: Floats) -> Metrics:
    """The cumulative/dynamic AUC, the Brier score and observed/expected, at one horizon.

    `onset` and `healthy` are each row's `StatusWeights` then. All assume that visits and leaving
    the study are unrelated to risk.
    """
    auc = _auc(ranked_risk, onset, healthy)
    squared_error = onset * (1 - risk) ** 2 + healthy * risk**2
    terms = np.array([squared_error, onset, onset + healthy, risk])

    def measure(weights: Floats) -> dict[str, Floats]:
        brier, onsets, known, expected = _means(terms, weights)
        return {"auc": auc(weights), "brier": brier, "observed_expected": onsets / known / expected}

    return measure


def _auc(risk: Floats, onset: Floats, healthy: Floats) -> Callable[[Floats], Floats]:
    """The weighted share of pairs of a case and a control in which the case has more risk."""
    cases = np.flatnonzero(onset)
    controls = np.flatnonzero(healthy)
    controls = controls[np.argsort(risk[controls], kind="stable")]
    lower = np.searchsorted(risk[controls], risk[cases], "left")
    lower_or_tied = np.searchsorted(risk[controls], risk[cases], "right")
    of_cases = onset[cases]
    of_controls = healthy[controls, None]

    def measure(weights: Floats) -> Floats:
        running = np.zeros((1 + len(controls), weights.shape[1]))
        np.cumsum(of_controls * weights.take(controls, axis=0), axis=0, out=running[1:])
        twice_below = running.take(lower, axis=0) + running.take(lower_or_tied, axis=0)
        case_weights = weights.take(cases, axis=0)
        agreeing = of_cases @ (case_weights * twice_below) / 2  # a tie counts half
        return np.asarray(agreeing / (of_cases @ case_weights * running[-1]))

    return measure


def _means(terms: Floats, weights: Floats) -> Floats:
    """[term, resample], from [term, row]."""
    return np.asarray(terms @ weights / (np.ones(len(weights)) @ weights))
