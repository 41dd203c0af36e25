"""Move a saved curve of onsets to fit new people, by the likelihood of their onsets' intervals."""

import numpy as np

from psobp_engine.model.spreads import Hazard
from psobp_engine.runtime.arrays import Floats
from psobp_engine.survival.likelihood import IntervalLikelihood, SplineRows
from psobp_engine.survival.outcome import Outcome
from psobp_engine.survival.regression import FAINT_RIDGE, CurveFitter
from psobp_engine.survival.spline import Spline
from psobp_engine.training.hazards import hazard_of

# The likelihood's parameters: a shift of the log hazard, then the factors on the logarithm of the
# saved curve and on the saved slope.
_LEVEL = 0
_SLOPE = 2
_AS_SAVED = (0.0, 1.0, 1.0)
_STRAIGHT = Spline(np.zeros(1))  # its terms are 1 and the log time

_TINY = 1e-12  # keeps logarithms finite where a curve is level or at 0
_LAST_STRETCH = 0.75  # from this share of its length, a curve shows how it would go on
_LONGEST_STEP = 1.0  # Newton's method overshoots from far away
_MAX_STEPS = 50
_CONVERGED = 1e-5


def within_reach(outcome: Outcome, spread: Hazard) -> Outcome:
    """Follow-up stops where the curve does, since later onsets say little of its times.

    Onsets between visits are left as they are: one may have come on either side of that end.
    """
    is_later = outcome.wait > spread.knots[-1]
    seen = outcome.seen & ~is_later
    if outcome.between_visits.any() or not seen.any():
        return outcome
    end = np.where(is_later, outcome.start + spread.knots[-1], outcome.end)
    return Outcome.exact(outcome.start, end, seen)


def log_likelihood(spread: Hazard, score: Floats, outcome: Outcome) -> float:
    with np.errstate(all="ignore"):
        found = _likelihood(_centred(spread, score), score, outcome).at(np.array(_AS_SAVED)).value
    return found if np.isfinite(found) else -np.inf


def shifted(spread: Hazard, score: Floats, outcome: Outcome, with_slope: bool) -> Hazard:
    """The same shape at the likeliest level, and perhaps the likeliest slope."""
    spread = _centred(spread, score)
    likelihood = _likelihood(spread, score, outcome)
    free = [_LEVEL, _SLOPE] if with_slope else [_LEVEL]
    parameters = np.array(_AS_SAVED)
    for _ in range(_MAX_STEPS):
        with np.errstate(all="ignore"):
            curvature = likelihood.curvature(likelihood.at(parameters))
        information = curvature.information[np.ix_(free, free)] + FAINT_RIDGE * np.eye(len(free))
        step = np.linalg.solve(information, curvature.gradient[free])
        length = float(np.abs(step).max())
        if not length > _CONVERGED:
            break
        parameters[free] += step * min(1.0, _LONGEST_STEP / length)
    return _scaled(spread, parameters[_LEVEL]).but(slope=float(spread.slope * parameters[_SLOPE]))


def new_curve(old: Hazard, score: Floats, outcome: Outcome) -> Hazard:
    """A smooth curve and a slope from these people alone, at the old frailty."""
    centre = float(score.mean())
    size = float(score.std()) or 1.0
    fit = CurveFitter(outcome).fit(((score - centre) / size)[:, None], old.frailty)
    curve = hazard_of(fit, outcome, slope=float(fit.slopes[0]) / size, centre=centre)
    # Its last knot is rounded up, past the times that the people show.
    shown = max(int(np.searchsorted(curve.knots, outcome.wait.max())) + 1, 2)
    return curve.but(knots=curve.knots[:shown], cumulative=curve.cumulative[:shown])


def on_knots_of(old: Hazard, new: Hazard) -> Hazard:
    """The new curve over the old one's times. Past its own end, it grows as the old one did."""
    knots = np.array(old.knots)
    end = new.knots[-1]
    old_at_end = max(float(np.interp(end, knots, old.cumulative)), _TINY)
    growth = np.where(knots > end, np.array(old.cumulative) / old_at_end, 1.0)
    cumulative = np.interp(knots, new.knots, new.cumulative) * growth
    return new.but(knots=old.knots, cumulative=tuple(cumulative.tolist()))


def _centred(spread: Hazard, score: Floats) -> Hazard:
    """The same risks, about these people's mean score."""
    centre = float(score.mean())
    return _scaled(spread, spread.slope * (centre - spread.centre)).but(centre=centre)


def _scaled(spread: Hazard, log_factor: float) -> Hazard:
    cumulative = np.array(spread.cumulative) * np.exp(log_factor)
    return spread.but(cumulative=tuple(cumulative.tolist()))


def _likelihood(spread: Hazard, score: Floats, outcome: Outcome) -> IntervalLikelihood:
    """On a clock that reads the saved cumulative hazard, the saved curve is a straight line."""
    in_log_time = SplineRows.of(outcome, _STRAIGHT)
    log_lower = in_log_time.lower[:, 1]
    lower = _log_cumulative(spread, log_lower)
    upper = _log_cumulative(spread, log_lower + in_log_time.widening[:, 1])
    at_lower = _STRAIGHT.terms(lower)
    widening = _STRAIGHT.terms(np.maximum(upper, lower + _TINY)) - at_lower
    rows = SplineRows(_STRAIGHT, in_log_time.seen, at_lower, widening)
    log_ratio = spread.slope * (score - spread.centre)
    return IntervalLikelihood(rows, log_ratio[:, None], spread.frailty)


def _log_cumulative(spread: Hazard, log_times: Floats) -> Floats:
    """Past the last knot, it goes on as a Weibull curve."""

    def within(times: Floats) -> Floats:
        return np.log(np.maximum(np.interp(times, spread.knots, spread.cumulative), _TINY))

    end = spread.knots[-1]
    before_end, at_end = within(np.array([_LAST_STRETCH * end, end]))
    shape = (at_end - before_end) / -np.log(_LAST_STRETCH)
    return np.asarray(within(np.exp(log_times)) + shape * np.maximum(log_times - np.log(end), 0))
