"""The result of testing a saved model on a new table."""

from dataclasses import dataclass

from psobp_engine.cohort.cohort import Cohort
from psobp_engine.model.model import Validation
from psobp_engine.validation.held_out import HeldOut


@dataclass(frozen=True)
class Evaluation:
    cohort: Cohort
    held_out: HeldOut
    validation: Validation
