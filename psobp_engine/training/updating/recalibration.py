"""Refit how a model's scores become risks or ages. The order in which it puts people stays.

The level is always refitted, and the slope or the shape only where the new people prove the need.
This follows the closed test of Vergouwe and others, Statistics in Medicine 2017.
"""

from enum import Enum
from typing import NamedTuple

import numpy as np

from psobp_engine.cohort.people import People
from psobp_engine.model.predictor import Predictor
from psobp_engine.model.scorers import Networks
from psobp_engine.model.spreads import Hazard, Residuals
from psobp_engine.runtime.arrays import Floats
from psobp_engine.survival.outcome import Outcome
from psobp_engine.training.residuals import fit_residual_spread
from psobp_engine.training.updating.hazard_shifts import (
    log_likelihood,
    new_curve,
    on_knots_of,
    shifted,
    within_reach,
)

# Tests at 1%, since a needless change costs accuracy.
_Z_99 = 2.576
_GAIN_FOR_A_SLOPE = 3.3  # in log-likelihood: half of chi-squared on 1 degree of freedom
_GAIN_FOR_A_CURVE = 7.5  # and on 5


class Extent(Enum):
    """The most that was refitted."""

    LEVEL = "level"
    SLOPE = "slope"
    SHAPE = "shape"


class Recalibration(NamedTuple):
    predictor: Predictor
    extent: Extent


def recalibrate(predictor: Predictor, people: People) -> Recalibration:
    """It assumes that the scorer never learnt from these people."""
    score = predictor.scorer.score(people.values)
    if isinstance(predictor.spread, Hazard):
        return _of_risks(predictor, predictor.spread, score, people)
    return _of_ages(predictor, predictor.spread, score, people)


def _of_risks(predictor: Predictor, old: Hazard, score: Floats, people: People) -> Recalibration:
    outcome = within_reach(people.outcome, old)
    rows_a_person = len(people) / people.distinct  # one person's visits repeat their evidence

    def support(spread: Hazard) -> float:
        if spread.slope * old.slope < 0:  # new data must not turn the model around
            return -np.inf
        return log_likelihood(spread, score, outcome) / rows_a_person

    level = shifted(old, score, outcome, with_slope=False)
    slope = shifted(old, score, outcome, with_slope=True)
    curve = new_curve(old, score, outcome)
    spreads = {Extent.LEVEL: level, Extent.SLOPE: slope, Extent.SHAPE: on_knots_of(old, curve)}
    merits = {
        Extent.LEVEL: support(level),
        Extent.SLOPE: support(slope) - _GAIN_FOR_A_SLOPE,
        Extent.SHAPE: support(curve) - _GAIN_FOR_A_CURVE,
    }
    extent = max(merits, key=merits.__getitem__)
    return Recalibration(predictor.but(spread=spreads[extent]), extent)


def _of_ages(predictor: Predictor, old: Residuals, score: Floats, people: People) -> Recalibration:
    scorer = predictor.scorer
    slope = _proven_slope(score, people.outcome, people.distinct)
    if slope is not None and isinstance(scorer, Networks) and scorer.linear is None:
        intercept = float(np.mean(people.outcome.end - slope * score))
        scorer = scorer.but(offset=intercept + slope * scorer.offset, scale=slope * scorer.scale)
        spread = fit_residual_spread(people.outcome.end - intercept - slope * score)
        return Recalibration(Predictor(scorer=scorer, spread=spread), Extent.SLOPE)

    residuals = people.outcome.end - score
    quantiles = np.array(old.quantiles)
    # Each stretch between quantiles holds as many people, so the far ends count for little.
    old_residuals = (quantiles[1:] + quantiles[:-1]) / 2
    error_of_log_width = (2 * people.distinct) ** -0.5
    widest = np.exp(_Z_99 * error_of_log_width)
    if not old_residuals.std() / widest <= residuals.std() <= old_residuals.std() * widest:
        return Recalibration(predictor.but(spread=fit_residual_spread(residuals)), Extent.SHAPE)
    moved = quantiles + residuals.mean() - old_residuals.mean()
    spread = Residuals(quantiles=tuple(moved.tolist()))
    return Recalibration(predictor.but(spread=spread), Extent.LEVEL)


def _proven_slope(score: Floats, outcome: Outcome, people: int) -> float | None:
    """The least-squares slope of onset age on the score, if it is clearly not 1."""
    if not np.ptp(score):
        return None
    slope = float(np.cov(score, outcome.end)[0, 1] / score.var(ddof=1))
    error = np.std(outcome.end - slope * score) / score.std() / people**0.5
    if abs(slope - 1) <= _Z_99 * error:
        return None
    return max(slope, 0.0)
