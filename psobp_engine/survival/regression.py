"""Fit a smooth curve of onsets and the inputs' slopes, by penalised maximum likelihood.

With no bends and no frailty this is Weibull regression; with a frailty of 1, log-logistic.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from psobp_engine.runtime.arrays import Floats
from psobp_engine.runtime.sampling import evenly
from psobp_engine.survival.evidence import has_one_round
from psobp_engine.survival.likelihood import Curvature, IntervalLikelihood, SplineRows
from psobp_engine.survival.outcome import Outcome
from psobp_engine.survival.spline import Spline

_KNOT_SHARES = (0.02, 0.25, 0.5, 0.75, 0.98)  # of the onsets
_CLOSEST_KNOTS = 0.1  # in log time. Closer ones would follow the scatter within a round of visits
# The curve's slope is expected to change by about a third as the risk grows e-fold.
_STIFFNESS = 10.0
_PILOT_ROWS = 5000  # enough for a rough slope
_PRIOR_POINTS = 20

# The log of the cumulative hazard rises by this much for each unit of log time: in adults the
# hazard grows slowly. The belief counts as so many onsets. Faint, it only keeps the curve rising.
_USUAL_SHAPE = 1.2
_FAINT_BELIEF = 0.2
_FIRM_BELIEF = 50.0  # where one round of visits says nothing about the shape

# Between proportional hazards and odds: strong risks fade as the frail fall ill.
USUAL_FRAILTY = 0.5
FAINT_RIDGE = 0.1  # keeps a slope finite where the inputs separate people fully
_MAX_STEPS = 50
_MAX_HALVINGS = 30
_CONVERGED = 1e-2  # twice the log-likelihood that another step promises
_INVERTIBLE = 1e-9


@dataclass(frozen=True)
class CurveFit:
    spline: Spline
    frailty: float
    parameters: Floats  # the spline's coefficients, then the inputs' slopes
    likelihood: float  # its logarithm, less the penalties
    curvature: Curvature  # likewise penalised, from the last step

    @property
    def slopes(self) -> Floats:
        return self.parameters[self.spline.size :]

    def cumulative(self, times: Floats) -> Floats:
        """`exp(s(log t))`: with no frailty, the cumulative hazard of someone whose inputs are 0."""
        coefficients = self.parameters[: self.spline.size]
        cumulative = np.zeros(len(times))
        cumulative[times > 0] = np.exp(self.spline.terms(np.log(times[times > 0])) @ coefficients)
        return cumulative


class CurveFitter:
    """All that fits to one outcome share. `smooth=False` allows no bends."""

    def __init__(self, outcome: Outcome, smooth: bool = True) -> None:
        one_round = has_one_round(outcome)
        knots = _knots(outcome)
        spline = Spline(knots if smooth and not one_round else knots[:1])
        self._rows = SplineRows.of(outcome, spline)
        belief = _FIRM_BELIEF if one_round else _FAINT_BELIEF
        line = _flat(outcome, knots[0])
        if smooth:
            line = _pilot(self._rows, belief, line)
        self._start = np.append(line, np.zeros(spline.size - len(line)))
        self._prior = _CurvePrior(spline, belief, shape=line[1])

    def fit(
        self,
        inputs: Floats | None = None,
        frailty: float = 0.0,
        ridge: Floats | float = FAINT_RIDGE,
        start: Floats | None = None,
    ) -> CurveFit:
        """`ridge` is the penalty on half of each slope's square."""
        if inputs is None:
            inputs = np.empty((len(self._rows.seen), 0))
        if start is None:
            start = np.append(self._start, np.zeros(inputs.shape[1]))
        likelihood = IntervalLikelihood(self._rows, inputs, frailty)
        penalty = self._prior.penalty(np.full(inputs.shape[1], ridge))
        best = _maximise(likelihood, self._prior, penalty, start)
        return CurveFit(self._rows.spline, frailty, *best)


class _CurvePrior:
    """A gamma prior on the curve's slope at each point, which rules out a falling curve.

    Bends are penalised too. `belief` is in onsets, and `shape` is a rough slope of the curve.
    """

    def __init__(self, spline: Spline, belief: float, shape: float) -> None:
        points = np.linspace(spline.knots[0], spline.knots[-1], _PRIOR_POINTS)
        self._size = spline.size
        self._shape_terms = spline.slopes(points)
        self._belief = belief / _PRIOR_POINTS
        # Dividing by the shape measures time in units of risk, alike for ages and for waits.
        self._roughness = _STIFFNESS * spline.roughness(points) / shape**3

    def penalty(self, ridges: Floats) -> Floats:
        """The matrix of the quadratic penalties, on the bends and on the inputs' slopes."""
        penalty = np.diag(np.append(np.zeros(self._size), ridges))
        penalty[: self._size, : self._size] = self._roughness
        return penalty

    def log_density(self, parameters: Floats, penalty: Floats) -> float:
        shapes = self._shape_terms @ parameters[: self._size]
        of_shapes = self._belief * (np.log(shapes) - shapes / _USUAL_SHAPE).sum()
        return float(of_shapes - parameters @ penalty @ parameters / 2)

    def added_to(self, curvature: Curvature, parameters: Floats, penalty: Floats) -> Curvature:
        terms = self._shape_terms
        size = self._size
        shapes = terms @ parameters[:size]
        gradient = curvature.gradient - penalty @ parameters
        gradient[:size] += self._belief * (1 / shapes - 1 / _USUAL_SHAPE) @ terms
        information = curvature.information + penalty
        information.flat[:: len(penalty) + 1] += _INVERTIBLE  # the diagonal
        information[:size, :size] += self._belief * (terms.T / shapes**2) @ terms
        return curvature._replace(gradient=gradient, information=information)


class _Maximum(NamedTuple):
    parameters: Floats
    likelihood: float
    curvature: Curvature


def _maximise(
    likelihood: IntervalLikelihood, prior: _CurvePrior, penalty: Floats, parameters: Floats
) -> _Maximum:
    """Newton's method, from these parameters."""
    with np.errstate(all="ignore"):  # an overlong step is simply halved
        here = likelihood.at(parameters)
        best = here.value + prior.log_density(parameters, penalty)
        for _ in range(_MAX_STEPS):
            curvature = prior.added_to(likelihood.curvature(here), parameters, penalty)
            step = np.linalg.solve(curvature.information, curvature.gradient)
            promise = step @ curvature.gradient
            for _ in range(_MAX_HALVINGS):
                moved = parameters + step
                there = likelihood.at(moved)
                tried = there.value + prior.log_density(moved, penalty)
                if tried >= best:
                    parameters = moved
                    here = there
                    best = tried
                    break
                step = step / 2
            if not promise >= _CONVERGED:
                break
    return _Maximum(parameters, best, curvature)


def _knots(outcome: Outcome) -> Floats:
    """At quantiles of the times at which onsets were found."""
    waits = outcome.wait[outcome.seen] if outcome.onsets else outcome.wait
    knots: list[float] = []
    for knot in np.log(np.quantile(waits, _KNOT_SHARES)).tolist():
        if not knots or knot - knots[-1] >= _CLOSEST_KNOTS:
            knots.append(knot)
    return np.array(knots)


def _flat(outcome: Outcome, log_time: float) -> Floats:
    """The level at this time, and the slope, of a constant hazard."""
    hazard = max(outcome.onsets, 1) / outcome.middle_wait.sum()
    return np.array([np.log(hazard) + log_time, 1.0])


def _pilot(rows: SplineRows, belief: float, flat: Floats) -> Floats:
    """The same of a Weibull curve."""
    sample = rows.straight(evenly(len(rows.seen), _PILOT_ROWS))
    likelihood = IntervalLikelihood(sample, np.empty((len(sample.seen), 0)), frailty=0.0)
    prior = _CurvePrior(sample.spline, belief, shape=flat[1])
    return _maximise(likelihood, prior, prior.penalty(np.empty(0)), flat).parameters
