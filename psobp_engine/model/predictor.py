"""A score and the spread around it: together, a distribution of onset times for each person."""

import hashlib
import json

import numpy as np
from pydantic import Field

from psobp_engine.model.scorers import Equation, Linear, Networks
from psobp_engine.model.spreads import Hazard, Residuals
from psobp_engine.runtime.arrays import Floats
from psobp_engine.runtime.frozen import Frozen

QUANTILES = (0.1, 0.5, 0.9)  # the median, within its 80% range
LOW, MEDIAN, HIGH = range(len(QUANTILES))


class Predictor(Frozen):
    scorer: Networks | Equation | Linear
    spread: Residuals | Hazard = Field(discriminator="form")

    def times(self, score: Floats, healthy_until: Floats | None = None) -> Floats:
        """[row, quantile], given that there was no onset up to `healthy_until`."""
        healthy = 1.0 if healthy_until is None else self.spread.survival(score, healthy_until)
        return np.column_stack([self.spread.time_at(score, healthy * (1 - q)) for q in QUANTILES])

    def risks(self, score: Floats, time: float) -> Floats:
        """The chance of an onset by `time`, for someone who lives that long."""
        return 1 - self.spread.survival(score, time)

    def new_id(self) -> str:
        """A short name for what this computes, given once, to the model that is made with it."""
        content = self.model_dump(mode="json", exclude_none=True)
        text = json.dumps(content, sort_keys=True, separators=(",", ":"))
        digits = hashlib.sha256(text.encode()).hexdigest().upper()
        return f"{digits[:4]}-{digits[4:8]}"
