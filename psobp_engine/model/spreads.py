"""How onset times are distributed around a score. Time runs from the exam, or from birth."""

from typing import Literal

import numpy as np
from pydantic import Field

from psobp_engine.runtime.arrays import Floats
from psobp_engine.runtime.frozen import Frozen

# Both only keep the arithmetic finite.
_MAX_LOG_RATIO = 50
_LEAST_SURVIVAL = 1e-100


class Residuals(Frozen):
    """Cases only: evenly spaced quantiles of out-of-fold residuals, in years.

    It assumes that the residuals are alike whatever the score.
    """

    form: Literal["residuals"] = "residuals"
    quantiles: tuple[float, ...] = Field(min_length=2)

    def survival(self, score: Floats, time: Floats | float) -> Floats:
        return np.asarray(1 - np.interp(time - score, self.quantiles, self._shares))

    def time_at(self, score: Floats, survival: Floats | float) -> Floats:
        return np.asarray(score + np.interp(1 - survival, self._shares, self.quantiles))

    def centred(self) -> Residuals:
        """The same spread, moved so that the median forecast is the score itself."""
        return Residuals(quantiles=tuple(np.array(self.quantiles) - np.median(self.quantiles)))

    @property
    def _shares(self) -> Floats:
        return np.linspace(0, 1, len(self.quantiles))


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

    def survival(self, score: Floats, time: Floats | float) -> Floats:
        u = np.interp(time, self.knots, self.cumulative) * self._ratio(score)
        r = self.frailty
        minus_log_survival = np.log1p(r * u) / r if r else u
        return np.asarray(np.exp(-minus_log_survival))

    def time_at(self, score: Floats, survival: Floats | float) -> Floats:
        """Infinite where that is after the last knot."""
        minus_log_survival = -np.log(np.maximum(survival, _LEAST_SURVIVAL))
        r = self.frailty
        u = np.expm1(r * minus_log_survival) / r if r else minus_log_survival
        cumulative = u / self._ratio(score)
        return np.asarray(np.interp(cumulative, self.cumulative, self.knots, right=np.inf))

    def _ratio(self, score: Floats) -> Floats:
        log_ratio = self.slope * (score - self.centre)
        return np.exp(np.clip(log_ratio, -_MAX_LOG_RATIO, _MAX_LOG_RATIO))


Spread = Residuals | Hazard
