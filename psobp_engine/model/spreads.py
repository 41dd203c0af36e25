"""How onset times are distributed around a score. Time runs from the exam, or from birth."""

from typing import Literal

import numpy as np
from pydantic import Field

from psobp_engine.runtime.arrays import Floats
from psobp_engine.runtime.frozen import Frozen


class Residuals(Frozen):
    """Cases only: evenly spaced quantiles of out-of-fold residuals, in years."""

    form: Literal["residuals"] = "residuals"
    quantiles: tuple[float, ...] = Field(min_length=2)

    @property
    def _shares(self) -> Floats:
        return np.linspace(0, 1, len(self.quantiles))

    def survival(self, score: Floats, time: Floats | float) -> Floats:
        return np.asarray(1 - np.interp(time - score, self.quantiles, self._shares))

    def time_at(self, score: Floats, survival: Floats | float) -> Floats:
        return np.asarray(score + np.interp(1 - survival, self._shares, self.quantiles))


class Hazard(Frozen):
    """Censored: survival is `(1 + r u)^(-1/r)` with `u = H(time) exp(slope (score - centre))`.

    H is linear between the knots. The frailty r is 0 for proportional hazards, where survival
    is `exp(-u)`, and 1 for proportional odds, which includes the log-logistic.
    """

    form: Literal["hazard"] = "hazard"
    knots: tuple[float, ...] = Field(min_length=2)
    cumulative: tuple[float, ...]
    slope: float
    centre: float
    frailty: float = Field(ge=0)

    def _relative(self, score: Floats) -> Floats:
        return np.exp(np.clip(self.slope * (score - self.centre), -50, 50))

    def survival(self, score: Floats, time: Floats | float) -> Floats:
        u, r = np.interp(time, self.knots, self.cumulative) * self._relative(score), self.frailty
        return np.asarray(np.exp(-np.log1p(r * u) / r if r else -u))

    def time_at(self, score: Floats, survival: Floats | float) -> Floats:
        """Infinite where that is after the last knot."""
        log, r = -np.log(np.maximum(survival, 1e-100)), self.frailty
        needed = (np.expm1(r * log) / r if r else log) / self._relative(score)
        return np.asarray(np.interp(needed, self.cumulative, self.knots, right=np.inf))
