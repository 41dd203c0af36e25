"""The slopes of an unpenalised regression, with errors that allow for a person's several rows."""

from typing import NamedTuple

import numpy as np

from psobp_engine.cohort.people import People
from psobp_engine.model.figures import Z_95, Estimate
from psobp_engine.runtime.arrays import Floats, Ints
from psobp_engine.survival.likelihood import SplineRows
from psobp_engine.survival.outcome import Outcome
from psobp_engine.survival.regression import CurveFitter

_LEAST_OWN_VARIANCE = 1e-6  # an input with a smaller share of its own only repeats the others


class _Regression(NamedTuple):
    """The inputs' parameters come last."""

    parameters: Floats
    information: Floats
    scores: Floats  # [row, parameter]: each row's part of the log-likelihood's gradient


def linear_effects(inputs: Floats, people: People) -> list[Estimate | None]:
    """What one more of each input does while the others stay, with its 95% Wald interval.

    With censoring that is a log hazard ratio, from a proportional-hazards model with a spline
    baseline (Royston and Parmar, 2002) in which onsets may be intervals. For cases it is years of
    onset age, by least squares. Where people repeat, errors are sandwich estimates clustered by
    person (Liang and Zeger, 1986). An input that those before it determine has None.
    """
    effects: list[Estimate | None] = [None] * inputs.shape[1]
    centred = inputs - inputs.mean(axis=0)
    varying = np.flatnonzero(np.ptp(inputs, axis=0) > 0)
    kept = varying[_independent(centred[:, varying])]
    if not len(kept) or people.distinct <= len(kept) + 1:
        return effects
    scales = centred[:, kept].std(axis=0)
    regress = _proportional_hazards if people.study.censored else _least_squares
    regression = regress(centred[:, kept] / scales, people.outcome)
    slopes = regression.parameters[-len(kept) :] / scales
    errors = np.sqrt(np.diag(_covariance(regression, people))[-len(kept) :]) / scales
    for at, slope, error in zip(kept, slopes, errors, strict=True):
        effects[at] = Estimate(value=slope, low=slope - Z_95 * error, high=slope + Z_95 * error)
    return effects


def _independent(centred: Floats) -> Ints:
    """The columns that add something to those before them, by Gaussian elimination."""
    products = centred.T @ centred
    totals = np.diag(products).copy()
    kept = []
    for at, total in enumerate(totals):
        own = products[at, at]
        if own > _LEAST_OWN_VARIANCE * total:
            kept.append(at)
            products = products - np.outer(products[at], products[at]) / own
    return np.array(kept, np.int64)


def _proportional_hazards(inputs: Floats, outcome: Outcome) -> _Regression:
    fit = CurveFitter(outcome).fit(inputs)
    rows = SplineRows.of(outcome, fit.spline)
    pull = fit.curvature.pull[:, None]
    of_spline = pull * rows.lower + fit.curvature.stretch[:, None] * rows.widening
    scores = np.hstack([of_spline, pull * inputs])
    return _Regression(fit.parameters, fit.curvature.information, scores)


def _least_squares(inputs: Floats, outcome: Outcome) -> _Regression:
    design = np.column_stack([np.ones(len(inputs)), inputs])
    products = design.T @ design
    parameters = np.linalg.solve(products, design.T @ outcome.end)
    residuals = outcome.end - design @ parameters
    variance = residuals @ residuals / (len(design) - len(parameters))
    return _Regression(parameters, products / variance, design * residuals[:, None] / variance)


def _covariance(regression: _Regression, people: People) -> Floats:
    inverse = np.linalg.inv(regression.information).astype(np.float64)
    if people.distinct == len(people):
        return inverse
    by_person = np.array([np.bincount(people.person, score) for score in regression.scores.T])
    return np.asarray(inverse @ (by_person @ by_person.T) @ inverse)
