"""The clinic's own bands of risk, each with what it does for such patients."""

from itertools import pairwise
from typing import Self

import numpy as np
from pydantic import Field, PositiveFloat, model_validator

from psobp_engine.runtime.arrays import Floats, Ints
from psobp_engine.runtime.frozen import Frozen

NO_BAND = -1


class RiskBand(Frozen):
    from_risk: float = Field(ge=0, lt=1)  # up to the next band's
    name: str
    follow_up: str = ""


class RiskBands(Frozen):
    horizon: PositiveFloat  # years
    bands: tuple[RiskBand, ...] = Field(min_length=1)

    @model_validator(mode="after")
    def _rise(self) -> Self:
        if any(low.from_risk >= high.from_risk for low, high in pairwise(self.bands)):
            raise ValueError("the bands must rise")
        return self

    def positions(self, risks: Floats) -> Ints:
        """Each risk's band, or `NO_BAND` if it is unknown or below the first."""
        starts = [band.from_risk for band in self.bands]
        positions = np.searchsorted(starts, risks, side="right") - 1
        return np.where(np.isnan(risks), NO_BAND, positions)
