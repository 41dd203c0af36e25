"""The clinic's own bands of risk, each with what it does for such patients."""

from itertools import pairwise
from typing import Self

import numpy as np
from pydantic import Field, PositiveFloat, model_validator

from psobp_engine.runtime.arrays import Floats, Ints
from psobp_engine.runtime.frozen import Frozen
from psobp_engine.runtime.messages import Refusal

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


def with_band(bands: RiskBands | None, horizon: float, name: str, from_risk: float) -> RiskBands:
    """Add a band, or move the one of this name. The others stay as the clinic set them."""
    band = RiskBand(from_risk=from_risk, name=name)
    others = []
    for each in bands.bands if bands else ():
        if each.name == name:
            band = each.but(from_risk=from_risk)
        else:
            others.append(each)
    if bands and others and bands.horizon != horizon:
        raise Refusal(
            "bands_of_another_horizon",
            "The model's bands go by the {years:g}-year risk. Choose that time first.",
            years=bands.horizon,
        )
    for other in others:
        if other.from_risk == from_risk:
            raise Refusal("band_exists", "The band “{name}” starts there already.", name=other.name)
    rising = sorted([*others, band], key=lambda each: each.from_risk)
    return RiskBands(horizon=horizon, bands=tuple(rising))
