"""Metrics as functions of row weights, so that a bootstrap resample is one more call."""

from collections.abc import Callable

import numpy as np

from psobp_engine.cohort.kaplan_meier import KaplanMeier
from psobp_engine.cohort.outcome import Outcome
from psobp_engine.runtime.arrays import Floats
from psobp_engine.validation.status import known_status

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


def censored_metrics(risk: Floats, outcome: Outcome, horizon: float, ranks_people: bool) -> Metrics:
    """Harrell's C; and the cumulative/dynamic AUC, Brier score and O/E at the horizon.

    The last three assume that leaving the study is unrelated to risk. Without attributes, risks
    differ only between folds, which is no ranking of people: `ranks_people` is then false.
    """
    from psobp_engine.validation.concordance import Concordance  # opening a project needs no numba

    rank = np.zeros(len(risk), np.int64)
    if ranks_people:
        rank = np.unique(risk, return_inverse=True)[1]
    concordance = Concordance(outcome, rank)
    curve = KaplanMeier(outcome.wait, outcome.seen)
    status = known_status(outcome, np.array([horizon]))
    onset = status.onset[:, 0]
    known = status.weight[:, 0]
    squared_error = known * (onset - risk) ** 2
    as_case = np.where(onset, known, 0)
    as_control = np.where(onset, 0, known)

    def measure(weights: Floats) -> dict[str, float]:
        cases = np.bincount(rank, weights * as_case)
        controls = np.bincount(rank, weights * as_control)
        controls_below = np.cumsum(controls) - controls / 2  # a tie counts half
        observed = 1 - curve.at(curve.survival(weights), horizon)
        return {
            "c_index": concordance.index(weights),
            "auc": cases @ controls_below / (cases.sum() * controls.sum()),
            "brier": squared_error @ weights / weights.sum(),
            "observed_expected": float(observed * weights.sum() / (risk @ weights)),
        }

    return measure
