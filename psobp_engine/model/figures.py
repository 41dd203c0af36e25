"""How well a model did on people that it never saw."""

from pydantic import Field

from psobp_engine.runtime.frozen import Frozen

# The model, and the two baselines that it is judged beside.
MODEL = "model"
LINEAR = "linear"
NO_ATTRIBUTES = "none"
BASELINES = (LINEAR, NO_ATTRIBUTES)

SLOPE = "calibration_slope"  # the one metric that only the model has

# Misses that would not change what a clinician does.
TOLERATED = {"observed_expected": (0.9, 1 / 0.9), "coverage": (0.72, 0.88)}

Z_95 = 1.96  # standard errors on either side of a 95% interval


class Estimate(Frozen):
    """A value with its 95% confidence interval."""

    value: float
    low: float
    high: float


Figures = dict[str, dict[str, Estimate]]  # by metric, then by contender


class HorizonFigures(Frozen):
    horizon: float
    figures: Figures


class Validation(Frozen):
    rows: int
    horizon: float | None
    figures: Figures
    other_horizons: tuple[HorizonFigures, ...] = ()
    calibrated: bool | None = None  # whether its risks or ranges held. None: it was not judged
    gain_over_none: Estimate  # the share by which the mean loss falls
    gain_over_linear: Estimate
    importance: dict[str, Estimate] = Field(default_factory=dict)

    @property
    def has_skill(self) -> bool:
        return self.gain_over_none.low > 0
