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

from psobp_engine.runtime.arrays import Floats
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
    seen: Floats  # 1 or 0
    lower: Floats  # [row, term]
    widening: Floats  # the terms at the upper bound, less those at the lower

    @staticmethod
    def of(outcome: Outcome, spline: Spline) -> SplineRows:
        lower, upper = outcome.log_bounds
        lower = np.where(outcome.seen, np.minimum(lower, upper - _NARROWEST), upper)
        at_lower = spline.terms(lower)
        seen = outcome.seen.astype(np.float64)
        return SplineRows(spline, seen, at_lower, spline.terms(upper) - at_lower)


class _AtBound(NamedTuple):
    log_survival: Floats
    hazard: Floats  # -d log S / dη
    hazard_slope: Floats


class IntervalLikelihood:
    def __init__(self, rows: SplineRows, inputs: Floats, frailty: float) -> None:
        self._rows = rows
        self._inputs = inputs
        self._frailty = frailty

    def at(self, parameters: Floats) -> float:
        """Not a number where the curve falls across some row's interval."""
        lower, upper = self._bounds(parameters)
        return float(lower.log_survival.sum() + np.log(self._chance_within(lower, upper)).sum())

    def curvature(self, parameters: Floats) -> Curvature:
        """By each row's level, and by its width: the level at its upper bound less the lower."""
        rows = self._rows
        lower, upper = self._bounds(parameters)
        # A row's term is log S(lower) + log(1 - exp(-gap)), where gap = log S(lower) / S(upper).
        chance = self._chance_within(lower, upper)
        by_gap = rows.seen * (1 - chance) / chance
        by_gap_twice = -by_gap / chance
        gap_by_level = upper.hazard - lower.hazard
        pull = by_gap * gap_by_level - lower.hazard
        by_width = by_gap * upper.hazard
        gap_by_level_twice = upper.hazard_slope - lower.hazard_slope
        weight = lower.hazard_slope - by_gap_twice * gap_by_level**2 - by_gap * gap_by_level_twice
        cross = -by_gap_twice * gap_by_level * upper.hazard - by_gap * upper.hazard_slope
        width_weight = -by_gap_twice * upper.hazard**2 - by_gap * upper.hazard_slope

        inputs = self._inputs
        through_level = rows.lower * weight[:, None] + rows.widening * cross[:, None]
        through_width = rows.lower * cross[:, None] + rows.widening * width_weight[:, None]
        of_spline = rows.lower.T @ through_level + rows.widening.T @ through_width
        mixed = through_level.T @ inputs
        weighted = inputs * np.sqrt(np.maximum(weight, 0))[:, None]
        return Curvature(
            gradient=np.append(pull @ rows.lower + by_width @ rows.widening, pull @ inputs),
            information=np.block([[of_spline, mixed], [mixed.T, weighted.T @ weighted]]),
            pull=pull,
            weight=weight,
            stretch=by_width,
        )

    def _chance_within(self, lower: _AtBound, upper: _AtBound) -> Floats:
        """Of an onset by the upper bound, given none by the lower; 1 for a row without one."""
        within = -np.expm1(upper.log_survival - lower.log_survival)
        return np.where(self._rows.seen, within, 1.0)

    def _bounds(self, parameters: Floats) -> tuple[_AtBound, _AtBound]:
        coefficients, slopes = np.split(parameters, [self._rows.spline.size])
        level = self._rows.lower @ coefficients + self._inputs @ slopes
        width = self._rows.widening @ coefficients
        return self._at_level(level), self._at_level(level + width)

    def _at_level(self, level: Floats) -> _AtBound:
        u = np.exp(np.minimum(level, _MAX_LEVEL))
        r = self._frailty
        if not r:
            return _AtBound(log_survival=-u, hazard=u, hazard_slope=u)
        damping = 1 / (1 + r * u)
        hazard = u * damping
        return _AtBound(-np.log1p(r * u) / r, hazard, hazard * damping)
