"""Fit the spread of onset times around held-out scores, and the two baselines."""

import numpy as np

from psobp_engine.cohort.cohort import People
from psobp_engine.cohort.outcome import Outcome
from psobp_engine.cohort.roles import Study
from psobp_engine.model.encoding import completed, encode, fill_values, standard_view
from psobp_engine.model.model import Predictor
from psobp_engine.model.scorers import Linear
from psobp_engine.model.spreads import Hazard, Residuals
from psobp_engine.runtime.arrays import Floats
from psobp_engine.runtime.messages import Refusal
from psobp_engine.training.hazards import fit_hazards, knots_for

MIN_RESIDUALS = 10
_MIN_ONSETS = 2
_FRAILTIES = (0.0, 0.5, 1.0, 2.0)


def fit_spread(score: Floats, outcome: Outcome) -> Residuals | Hazard:
    needed = MIN_RESIDUALS if outcome.study == Study.CASES else _MIN_ONSETS
    if outcome.seen.sum() < needed:
        raise Refusal(
            "too_few_for_range",
            "Too few rows to calibrate a range on: {n} onsets, where {needed} are needed.",
            n=int(outcome.seen.sum()),
            needed=needed,
        )
    if outcome.study == Study.CASES:
        return _residual_spread(outcome.end - score)
    centre, size = float(score.mean()), float(score.std()) or 1.0
    standard, knots = ((score - centre) / size)[:, None], knots_for(outcome)
    fits = [fit_hazards(standard, outcome, knots, 0.0)]
    for frailty in _FRAILTIES[1:]:
        fit = fit_hazards(standard, outcome, knots, frailty, start=fits[-1].parameters)
        if fit.likelihood < fits[-1].likelihood:
            break
        fits.append(fit)
    # A later score never means a sooner onset: held-out noise must not turn the model around.
    best = fits[-1] if fits[-1].slopes[0] < 0 else fit_hazards(standard[:, :0], outcome, knots, 0.0)
    return best.spread(float(best.slopes.sum()) / size, centre)


def _residual_spread(residuals: Floats) -> Residuals:
    """The median is the point nearest the network's own output within its 95% interval.

    A sample median is noisy, and every year that it strays from the mean adds to the error.
    """
    margin = min(0.98 / len(residuals) ** 0.5, 0.2)
    middle = np.clip(np.mean(residuals < 0), 0.5 - margin, 0.5 + margin)
    shares = np.interp(np.linspace(0, 1, 101), (0, 0.1, 0.5, 0.9, 1), (0, 0.1, middle, 0.9, 1))
    # Plotting positions of k/(n+1) give a new row its stated chance of lying inside.
    return Residuals(quantiles=tuple(np.quantile(residuals, shares, method="weibull")))


def fit_baseline(people: People, *, linear: bool) -> Predictor:
    """Ridge or proportional-hazards regression, or the same with no attributes."""
    fills = fill_values(people.attributes, people.values)
    values, outcome = completed(people.values, fills), people.outcome
    view = standard_view(people.attributes, values) if linear else ()
    inputs = encode(view, values).astype(np.float64)
    spread: Residuals | Hazard
    if outcome.study == Study.CASES:
        coefficients, offset, held_out = _ridge(inputs, outcome.end)
        spread = fit_spread(held_out, outcome)
    else:
        fit = fit_hazards(inputs, outcome, knots_for(outcome), 0.0, ridge=3.0)
        coefficients, offset, spread = -fit.slopes, 0.0, fit.spread(-1.0, 0.0)
    scorer = Linear(fills=fills, view=view, coefficients=tuple(coefficients), offset=offset)
    return Predictor(scorer=scorer, spread=spread)


def _ridge(inputs: Floats, target: Floats) -> tuple[Floats, float, Floats]:
    """Coefficients, intercept and leave-one-out predictions, at the penalty that those favour."""
    centre = inputs.mean(axis=0)
    inputs, centred = inputs - centre, target - target.mean()
    variances, axes = np.linalg.eigh(inputs.T @ inputs)
    turned = inputs @ axes
    shrink = 1 / (variances[:, None] + np.logspace(-2, 5, 15))
    solutions = (turned.T @ centred)[:, None] * shrink
    leverage = np.minimum(turned**2 @ shrink + 1 / len(target), 1 - 1e-9)
    residuals = (centred[:, None] - turned @ solutions) / (1 - leverage)
    best = int((residuals**2).sum(axis=0).argmin())
    coefficients = axes @ solutions[:, best]
    return coefficients, float(target.mean() - centre @ coefficients), target - residuals[:, best]
