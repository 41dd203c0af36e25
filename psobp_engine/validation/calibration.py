"""Whether forecasts mean what they say: what happened, regressed on what was forecast."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from psobp_engine.model.figures import Z_95, Estimate
from psobp_engine.runtime.arrays import Floats, Ints
from psobp_engine.survival.spline import Spline
from psobp_engine.validation.bootstrap import ANY_VALUE, estimate, resampled_weights
from psobp_engine.validation.status import Status

_FEWEST_OF_EACH = 10  # rows with the onset, and without: with fewer a slope is noise
_LEAST_RISK = 1e-6  # keeps the log odds finite
_LEAST_SPREAD = 1e-6  # forecasts that differ by less are all the same
_MOST_STEPS = 30  # Newton's method needs under ten, unless the fit runs off to infinity
_SETTLED = 1e-7

# Harrell's places for knots. The second bend needs many onsets.
_THREE_KNOTS = (0.1, 0.5, 0.9)
_FOUR_KNOTS = (0.05, 0.35, 0.65, 0.95)
_ONSETS_FOR_FOUR_KNOTS = 200
_DRAWN_BETWEEN = (0.01, 0.99)  # quantiles of risk. Beyond them a curve rests on too few
_CURVE_POINTS = 100


@dataclass(frozen=True)
class CalibrationCurve:
    """The observed risk at each predicted one, with its pointwise 95% interval."""

    predicted: Floats
    observed: Floats
    low: Floats
    high: Floats


class _LogisticFit(NamedTuple):
    coefficients: Floats
    covariance: Floats


def calibration_slope(risk: Floats, status: Status, person: Ints) -> Estimate | None:
    """The slope of the log odds of an onset on the forecast log odds (Cox, 1958).

    Below 1 the risks are too extreme, and above 1 too alike. None if the data cannot tell.
    """
    log_odds = _log_odds(risk)
    fit = _fit_logistic(np.column_stack([np.ones(len(risk)), log_odds]), status, person)
    if fit is None:
        return None
    slope = float(fit.coefficients[1])
    margin = Z_95 * float(np.sqrt(fit.covariance[1, 1]))
    return Estimate(value=slope, low=slope - margin, high=slope + margin)


def calibration_curve(risk: Floats, status: Status, person: Ints) -> CalibrationCurve | None:
    """A logistic regression on a natural spline of the forecast log odds."""
    log_odds = _log_odds(risk)
    has_many = np.count_nonzero(status.onset) >= _ONSETS_FOR_FOUR_KNOTS
    spline = Spline(np.unique(np.quantile(log_odds, _FOUR_KNOTS if has_many else _THREE_KNOTS)))
    fit = _fit_logistic(spline.terms(log_odds), status, person)
    if fit is None:
        return None
    lowest, highest = np.quantile(risk, _DRAWN_BETWEEN)
    predicted = np.linspace(lowest, highest, _CURVE_POINTS)
    terms = spline.terms(_log_odds(predicted))
    fitted = terms @ fit.coefficients
    margin = Z_95 * np.sqrt(np.sum(terms @ fit.covariance * terms, axis=1))
    return CalibrationCurve(
        predicted, _chance(fitted), _chance(fitted - margin), _chance(fitted + margin)
    )


def age_slope(predicted: Floats, actual: Floats, person: Ints) -> Estimate | None:
    """The least-squares slope of actual onset ages on predicted ones. None if all are the same."""
    if np.ptp(predicted) < _LEAST_SPREAD:
        return None
    slopes = []
    for weights in resampled_weights(person):
        centred = predicted - np.average(predicted, weights=weights)
        with np.errstate(divide="ignore", invalid="ignore"):  # such a resample is left out
            slopes.append((weights * centred) @ actual / (weights @ centred**2))
    return estimate(np.array(slopes), ANY_VALUE)


def _fit_logistic(terms: Floats, status: Status, person: Ints) -> _LogisticFit | None:
    """Its covariance is the sandwich over people, which takes the weights as known."""
    fewest = min(np.count_nonzero(status.onset), np.count_nonzero(status.healthy))
    if fewest < _FEWEST_OF_EACH or np.ptp(terms[:, 1]) < _LEAST_SPREAD:
        return None
    weight = status.onset + status.healthy
    coefficients = np.zeros(terms.shape[1])
    for _ in range(_MOST_STEPS):
        chance = _chance(terms @ coefficients)
        residual = status.onset - weight * chance
        information = (terms.T * (weight * chance * (1 - chance))) @ terms
        try:
            inverse = np.linalg.inv(information)
        except np.linalg.LinAlgError:
            return None
        step = inverse @ (residual @ terms)
        coefficients = coefficients + step
        if np.abs(step).max() < _SETTLED:
            by_person = np.array([np.bincount(person, residual * term) for term in terms.T])
            influence = inverse @ by_person
            return _LogisticFit(coefficients, influence @ influence.T)
    return None


def _log_odds(risk: Floats) -> Floats:
    bounded = np.clip(risk, _LEAST_RISK, 1 - _LEAST_RISK)
    return np.asarray(np.log(bounded / (1 - bounded)))


def _chance(log_odds: Floats) -> Floats:
    return np.asarray((1 + np.tanh(log_odds / 2)) / 2)  # this form cannot overflow
