"""The likelihood of onsets between bounds, under a smooth curve shifted by each person's inputs.

A person's level at time t is `η = s(log t) + inputs · slopes`. Their survival is
`(1 + r exp(η))^(-1/r)`, or `exp(-exp(η))` where the frailty r is 0. A row contributes
`S(last healthy) - S(found)`, or `S(last seen)` without an onset. It assumes that the times of
visits, and leaving the study, say nothing more about the onset than the inputs do.

Every such density is log-concave, so the log-likelihood is concave and has one maximum.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from psobp_engine.runtime.arrays import Flags, Floats
from psobp_engine.survival.outcome import Outcome
from psobp_engine.survival.spline import Spline

_NARROWEST = 1e-4  # in log time. An exact date is the interval of this width that ends at it
_MAX_LEVEL = 30.0  # keeps the arithmetic finite


class Curvature(NamedTuple):
    """The log-likelihood's derivatives by the spline's coefficients, then the inputs' slopes."""

    gradient: Floats
    information: Floats  # minus the second derivatives
    pull: Floats  # for each row, the first derivative by a shift of its level
    weight: Floats  # and minus the second
    stretch: Floats  # for each row, the first derivative by a rise of its upper bound's level alone


@dataclass(frozen=True)
class SplineRows:
    """The spline's terms at each row's bounds. Every fit to one outcome can share them."""

    spline: Spline
    seen: Flags
    lower: Floats  # [row, term]
    widening: Floats  # the terms at the upper bound, less those at the lower

    @staticmethod
    def of(outcome: Outcome, spline: Spline) -> SplineRows:
        lower, upper = outcome.log_bounds
        seen = outcome.seen
        at_lower = spline.terms(np.where(seen, np.minimum(lower, upper - _NARROWEST), upper))
        widening = np.zeros_like(at_lower)
        widening[seen] = spline.terms(upper[seen]) - at_lower[seen]
        return SplineRows(spline, seen, at_lower, widening)

    def straight(self, rows: slice) -> SplineRows:
        """Some of the rows, under a spline without the bends."""
        line = Spline(self.spline.knots[:1])
        terms = slice(line.size)
        return SplineRows(
            line, self.seen[rows], self.lower[rows, terms], self.widening[rows, terms]
        )


class _AtBound(NamedTuple):
    log_survival: Floats
    hazard: Floats  # -d log S / dη
    hazard_slope: Floats


class Evaluation(NamedTuple):
    """The likelihood at one set of parameters, with all that its derivatives there need."""

    value: float  # its logarithm. Not a number where the curve falls across some row's interval
    lower: _AtBound  # of every row
    upper: _AtBound  # of the rows with an onset
    chance: Floats  # of each onset by its upper bound, given none by its lower


class IntervalLikelihood:
    """Only a row with an onset has an upper bound, so most of the work is on those rows alone."""

    def __init__(self, rows: SplineRows, inputs: Floats, frailty: float) -> None:
        self._frailty = frailty
        self._size = rows.spline.size
        self._onsets = np.flatnonzero(rows.seen)
        # Each is [parameter, row], since numpy is quickest along a long last axis.
        self._terms = np.empty((self._size + inputs.shape[1], len(inputs)))
        self._terms[: self._size] = rows.lower.T
        self._terms[self._size :] = inputs.T
        self._onset_terms = self._terms.take(self._onsets, axis=1)
        self._widening = rows.widening.T.take(self._onsets, axis=1)

    def at(self, parameters: Floats) -> Evaluation:
        level = parameters @ self._terms
        width = parameters[: self._size] @ self._widening
        lower = self._at_level(level)
        upper = self._at_level(level[self._onsets] + width)
        chance = -np.expm1(upper.log_survival - lower.log_survival[self._onsets])
        value = lower.log_survival.sum() + np.log(chance).sum()
        return Evaluation(float(value), lower, upper, chance)

    def curvature(self, evaluation: Evaluation) -> Curvature:
        """By each row's level, and by its width: the level at its upper bound less the lower."""
        _, lower, upper, chance = evaluation
        onsets = self._onsets
        # A row's term is log S(lower). An onset adds log(1 - exp(-gap)) to it,
        # where gap = log S(lower) / S(upper).
        by_gap = (1 - chance) / chance
        gap_weight = by_gap / chance  # minus the second derivative
        gap_by_level = upper.hazard - lower.hazard[onsets]
        gap_by_level_twice = upper.hazard_slope - lower.hazard_slope[onsets]
        pull = -lower.hazard
        pull[onsets] += by_gap * gap_by_level
        weight = lower.hazard_slope.copy()
        weight[onsets] += gap_weight * gap_by_level**2 - by_gap * gap_by_level_twice
        by_width = by_gap * upper.hazard
        stretch = np.zeros(len(pull))
        stretch[onsets] = by_width
        bending = by_gap * upper.hazard_slope
        cross_weight = gap_weight * gap_by_level * upper.hazard - bending
        width_weight = gap_weight * upper.hazard**2 - bending

        gradient = self._terms @ pull
        gradient[: self._size] += self._widening @ by_width
        information = self._information(weight, cross_weight, width_weight)
        return Curvature(gradient, information, pull, weight, stretch)

    def _information(self, weight: Floats, cross_weight: Floats, width_weight: Floats) -> Floats:
        """From minus the second derivatives by level, by level and width, and by width."""
        size = self._size
        weighted = self._terms * np.sqrt(np.maximum(weight, 0))
        information: Floats = weighted @ weighted.T
        cross = (self._widening * cross_weight) @ self._onset_terms.T
        information[:size] += cross
        information[:, :size] += cross.T
        information[:size, :size] += (self._widening * width_weight) @ self._widening.T
        return information

    def _at_level(self, level: Floats) -> _AtBound:
        u = np.exp(np.minimum(level, _MAX_LEVEL))
        r = self._frailty
        if not r:
            return _AtBound(log_survival=-u, hazard=u, hazard_slope=u)
        odds = r * u
        damping = 1 / (1 + odds)
        hazard = u * damping
        return _AtBound(np.log1p(odds) * (-1 / r), hazard, hazard * damping)
