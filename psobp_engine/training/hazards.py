"""For censored tables: the smooth distribution of waits around a score."""

import math

import numpy as np

from psobp_engine.cohort.extremes import expected_span
from psobp_engine.model.spreads import Hazard
from psobp_engine.runtime.arrays import Floats
from psobp_engine.survival.outcome import Outcome
from psobp_engine.survival.regression import CurveFit, CurveFitter
from psobp_engine.training.residuals import require_onsets

_MIN_ONSETS = 2
_FRAILTIES = (0.5, 1.0, 2.0)  # tried in turn after 0, while the likelihood rises
_KNOTS = 129  # straight lines between so many follow the curve to a thousandth of a risk
_DIGITS = 8


def fit_hazard_spread(score: Floats, outcome: Outcome) -> Hazard:
    """From held-out scores, at the likeliest frailty."""
    require_onsets(outcome.onsets, _MIN_ONSETS)
    centre = float(score.mean())
    size = float(score.std()) or 1.0
    standard = ((score - centre) / size)[:, None]
    fitter = CurveFitter(outcome)
    best = fitter.fit(standard)
    for frailty in _FRAILTIES:
        fit = fitter.fit(standard, frailty, start=best.parameters)
        if fit.likelihood < best.likelihood:
            break
        best = fit
    # A later score never means a sooner onset: held-out noise must not turn the model around.
    if best.slopes[0] >= 0:
        return hazard_of(fitter.fit(), outcome, slope=0.0, centre=centre)
    return hazard_of(best, outcome, slope=float(best.slopes[0]) / size, centre=centre)


def hazard_of(fit: CurveFit, outcome: Outcome, slope: float, centre: float) -> Hazard:
    """The fitted curve as a table, up to the longest wait. Its knots are closest at the start."""
    knots = math.ceil(expected_span(outcome.wait).high) * np.linspace(0, 1, _KNOTS) ** 2
    cumulative = np.maximum.accumulate(fit.cumulative(knots))
    return Hazard(
        knots=tuple(knots),
        cumulative=tuple(float(f"{value:.{_DIGITS}g}") for value in cumulative),
        slope=slope,
        centre=centre,
        frailty=fit.frailty,
    )
