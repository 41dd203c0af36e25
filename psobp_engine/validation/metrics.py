"""Metrics as functions of row weights, so that a bootstrap resample is one more call."""

from collections.abc import Callable

import numpy as np

from psobp_engine.runtime.arrays import Floats
from psobp_engine.survival.outcome import Outcome

Metrics = Callable[[Floats], dict[str, float]]


def case_metrics(forecasts: Floats, actual: Floats) -> Metrics:
    """Errors of the median age, and the share of onsets within the 80% range."""
    low, predicted, high = forecasts.T
    error = np.abs(predicted - actual)
    inside = (low <= actual) & (actual <= high)
    centred = actual - actual.mean()
    terms = np.array([error**2, error, error / actual, inside, centred, centred**2])

    def measure(weights: Floats) -> dict[str, float]:
        squared, absolute, relative, covered, mean, square = terms @ weights / weights.sum()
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
    rank = np.unique(ranked_risk, return_inverse=True)[1]
    squared_error = onset * (1 - risk) ** 2 + healthy * risk**2
    terms = np.array([squared_error, onset, onset + healthy, risk])

    def measure(weights: Floats) -> dict[str, float]:
        cases = np.bincount(rank, weights * onset)
        controls = np.bincount(rank, weights * healthy)
        controls_below = np.cumsum(controls) - controls / 2  # a tie counts half
        brier, onsets, known, expected = terms @ weights / weights.sum()
        return {
            "auc": cases @ controls_below / (cases.sum() * controls.sum()),
            "brier": brier,
            "observed_expected": onsets / known / expected,
        }

    return measure
