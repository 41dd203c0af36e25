"""Everything that a saved model knows. It holds no patient's row."""

from typing import Literal, Self

import numpy as np
from pydantic import Field, model_validator

from psobp_engine.cohort.roles import Roles, Study
from psobp_engine.model.scorers import Linear, Networks
from psobp_engine.model.spreads import Hazard, Residuals
from psobp_engine.runtime.arrays import Floats
from psobp_engine.runtime.frozen import Frozen
from psobp_engine.runtime.messages import Message
from psobp_engine.settings.settings import Settings
from psobp_engine.tables.setup import ColumnSetup, Kind
from psobp_engine.tables.vocabulary import title_for

RANGE = (0.1, 0.5, 0.9)  # the median, within its 80% range


class Attribute(Frozen):
    setup: ColumnSetup
    typical: float  # what a missing value is filled with
    usual: tuple[float, float]  # the middle 95% in training
    accepted: tuple[float, float]
    missing_share: float

    @property
    def title(self) -> Message | str:
        return title_for(self.setup)

    @property
    def typical_text(self) -> str:
        setup = self.setup
        return (
            setup.levels[int(self.typical)]
            if setup.levels
            else f"{self.typical:.4g} {setup.unit}".strip()
        )


class Predictor(Frozen):
    scorer: Networks | Linear
    spread: Residuals | Hazard = Field(discriminator="form")

    def times(self, score: Floats, healthy_until: Floats | None = None) -> Floats:
        """[row, (low, median, high)], given that there was no onset up to `healthy_until`."""
        still = 1.0 if healthy_until is None else self.spread.survival(score, healthy_until)
        return np.column_stack([self.spread.time_at(score, still * (1 - q)) for q in RANGE])


class Population(Frozen):
    rows: int
    onsets: int
    youngest: float  # the current ages that the model answers for
    oldest: float
    first_onset: float
    last_age: float  # nothing is said about later ages
    follow_up: float  # nor about longer waits


class Estimate(Frozen):
    """A value with its 95% confidence interval."""

    value: float
    low: float
    high: float


class Validation(Frozen):
    """Held-out figures, by metric and then by "model", "linear" and "none"."""

    rows: int
    horizon: float | None
    figures: dict[str, dict[str, Estimate]]
    gain_over_none: Estimate  # the share by which the mean loss falls
    gain_over_linear: Estimate
    importance: dict[str, Estimate] = Field(default_factory=dict)

    @property
    def has_skill(self) -> bool:
        return self.gain_over_none.low > 0


class Model(Frozen):
    app_version: str
    date: str
    condition: str = "hypertension"
    population_note: str = ""
    invented: bool
    study: Study
    roles: Roles
    attributes: tuple[Attribute, ...] = Field(min_length=1)
    other_columns: tuple[ColumnSetup, ...]  # outcome columns and the sources of derived ones
    population: Population
    settings: Settings
    stopped_early: bool
    predictor: Predictor
    baselines: dict[Literal["linear", "none"], Predictor]
    validation: Validation | None

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        scorers = [each.scorer for each in (self.predictor, *self.baselines.values())]
        if len(scorers) != 3 or any(
            len(scorer.fills) != len(self.attributes) for scorer in scorers
        ):
            raise ValueError("the predictors do not match the attributes")
        for each in self.attributes:
            category = each.setup.kind == Kind.CATEGORY
            if not (
                0 <= each.typical < len(each.setup.levels)
                if category
                else each.setup.kind == Kind.NUMBER and not each.setup.levels
            ):
                raise ValueError("an attribute is neither a number nor a category")
        if not 0 <= self.population.youngest <= self.population.last_age <= 200:
            raise ValueError("the ages are impossible")
        return self

    @property
    def names(self) -> list[str]:
        return [attribute.setup.name for attribute in self.attributes]

    @property
    def has_skill(self) -> bool:
        return self.validation is not None and self.validation.has_skill
