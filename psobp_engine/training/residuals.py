"""For tables of cases: ridge regression, and the spread of onset ages around a score."""

from typing import NamedTuple

import numpy as np

from psobp_engine.cohort.extremes import with_expected_tails
from psobp_engine.model.figures import Z_95
from psobp_engine.model.predictor import QUANTILES
from psobp_engine.model.spreads import Residuals
from psobp_engine.runtime.arrays import Floats
from psobp_engine.runtime.messages import Refusal

MIN_RESIDUALS = 10  # the fewest that have a tenth below the range and a tenth above it
_STORED_QUANTILES = 101
_MAX_MEDIAN_SHIFT = 0.2  # as a share of the residuals, which keeps it well inside the range
_PENALTIES = np.logspace(-2, 5, 15)
_MAX_LEVERAGE = 1 - 1e-9


class RidgeFit(NamedTuple):
    coefficients: Floats
    intercept: float
    left_out_predictions: Floats  # each row's, from the fit to all other rows


def require_onsets(onsets: int, needed: int) -> None:
    if onsets < needed:
        raise Refusal(
            "too_few_for_range",
            "Too few rows to calibrate a range on: {n} onsets, where {needed} are needed.",
            n=onsets,
            needed=needed,
        )


def fit_residual_spread(residuals: Floats) -> Residuals:
    """Quantiles of held-out residuals, assumed to be alike for all people.

    A sample median is noisy, and every year that it strays from the mean adds to the error. So the
    median is the point nearest the score itself within the median's 95% interval.
    """
    require_onsets(len(residuals), MIN_RESIDUALS)
    low, half, high = QUANTILES
    margin = min(Z_95 * half / len(residuals) ** 0.5, _MAX_MEDIAN_SHIFT)
    middle = np.clip(np.mean(residuals < 0), half - margin, half + margin)
    even_shares = np.linspace(0, 1, _STORED_QUANTILES)
    shares = np.interp(even_shares, (0, low, half, high, 1), (0, low, middle, high, 1))
    # Plotting positions of k/(n+1) give a new row its stated chance of lying inside.
    quantiles = np.quantile(with_expected_tails(residuals), shares, method="weibull")
    return Residuals(quantiles=tuple(quantiles))


def ridge(inputs: Floats, target: Floats) -> RidgeFit:
    """Ridge regression, at the penalty with the least leave-one-out error.

    Along the inputs' principal axes every penalty costs one division, and a row's leave-one-out
    residual is its own residual over (1 - leverage).
    """
    centre = inputs.mean(axis=0)
    centred_inputs = inputs - centre
    centred_target = target - target.mean()
    variances, axes = np.linalg.eigh(centred_inputs.T @ centred_inputs)
    components = axes.T @ centred_inputs.T  # [axis, row]
    shrinkage = 1 / (variances + _PENALTIES[:, None])  # [penalty, axis]
    solutions = shrinkage * (components @ centred_target)
    # These two are [penalty, row], and large enough to be worth changing in place.
    residuals = solutions @ components
    np.subtract(centred_target, residuals, out=residuals)
    leverage = shrinkage @ np.square(components, out=components)
    leverage += 1 / len(target)
    np.minimum(leverage, _MAX_LEVERAGE, out=leverage)
    residuals /= np.subtract(1, leverage, out=leverage)
    best = int(np.vecdot(residuals, residuals).argmin())
    coefficients = axes @ solutions[best]
    intercept = float(target.mean() - centre @ coefficients)
    return RidgeFit(coefficients, intercept, target - residuals[best])
