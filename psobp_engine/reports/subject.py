"""What a section of evidence is about."""

from dataclasses import dataclass

from psobp_engine.cohort.cohort import Cohort
from psobp_engine.model.figures import Validation
from psobp_engine.model.model import Model
from psobp_engine.validation.held_out import HeldOut


@dataclass(frozen=True, eq=False)
class Subject:
    """A model's cross-validation, or its test on another table."""

    model: Model
    held_out: HeldOut
    validation: Validation
    horizon: float | None  # the time at which risks are judged. None where forecasts are ages
    cohort: Cohort | None  # whose rows were held out. None if it has changed, or was not kept
