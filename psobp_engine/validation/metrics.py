"""Metrics as functions of row weights, so that a bootstrap resample is one more call."""

from collections.abc import Callable

import numpy as np

from psobp_engine.cohort.kaplan_meier import KaplanMeier
from psobp_engine.cohort.outcome import Outcome
from psobp_engine.runtime.arrays import Flags, Floats, Ints
from psobp_engine.runtime.compiling import inlined, kernel

Metrics = Callable[[Floats], dict[str, float]]


def case_metrics(forecasts: Floats, actual: Floats) -> Metrics:
    low, predicted, high = forecasts.T
    error, centred = np.abs(predicted - actual), actual - actual.mean()
    inside = (low <= actual) & (actual <= high)
    terms = np.array([error**2, error, error / actual, inside, centred, centred**2])

    def measure(weights: Floats) -> dict[str, float]:
        squared, absolute, relative, covered, mean, square = terms @ weights / weights.sum()
        return {
            "rmse": squared**0.5,
            "mae": absolute,
            "r2": 1 - squared / (square - mean**2),
            "relative_error": 100 * relative,
            "coverage": covered,
        }

    return measure


def censored_metrics(
    risk: Floats, ranks_people: bool, outcome: Outcome, horizon: float, onset: Flags, known: Floats
) -> Metrics:
    """Harrell's C; and the cumulative/dynamic AUC, Brier score and O/E at the horizon."""
    curve = KaplanMeier(outcome.wait, outcome.seen)
    # Without attributes, risks differ only between folds, which is no ranking of people.
    rank = np.unique(risk * ranks_people, return_inverse=True)[1]
    ranks = int(rank.max()) + 1
    latest_first = np.lexsort((outcome.seen, -outcome.wait))
    ordered = outcome.wait[latest_first], outcome.seen[latest_first], rank[latest_first]
    squared, as_case, as_control = known * (onset - risk) ** 2, known * onset, known * ~onset

    def measure(weights: Floats) -> dict[str, float]:
        cases, controls = (
            np.bincount(rank, weights * side, ranks) for side in (as_case, as_control)
        )
        observed = 1 - curve.at(curve.survival(weights), horizon)
        return {
            "c_index": _concordance(*ordered, weights[latest_first], np.zeros(ranks + 1)),
            "auc": cases @ (np.cumsum(controls) - controls / 2) / (cases.sum() * controls.sum()),
            "brier": squared @ weights / weights.sum(),
            "observed_expected": float(observed * weights.sum() / (risk @ weights)),
        }

    return measure


@inlined
def _below(tree: Floats, rank: int) -> float:
    weight = 0.0
    while rank > 0:
        weight += tree[rank]
        rank &= rank - 1
    return weight


@kernel
def _concordance(wait: Floats, seen: Flags, rank: Ints, weights: Floats, tree: Floats) -> float:
    """Rows come latest first, the censored before the onsets of the same time.

    `tree` is a Fenwick tree of the weight, by risk, of rows known to outlast the current one.
    """
    agreeing = pairs = outlasting = 0.0
    entered = 0
    for row in range(len(wait)):
        if seen[row] and weights[row]:
            while wait[entered] > wait[row] or not seen[entered]:
                at = rank[entered] + 1
                while at < len(tree):
                    tree[at] += weights[entered]
                    at += at & -at
                outlasting += weights[entered]
                entered += 1
            agreeing += weights[row] * (_below(tree, rank[row]) + _below(tree, rank[row] + 1)) / 2
            pairs += weights[row] * outlasting
    return agreeing / pairs
