"""The reduction of attributes that a project holds, and what it was worked out from."""

from dataclasses import dataclass
from typing import Any, Self

from psobp_engine.cohort.cohort import Cohort
from psobp_engine.roughsets.findings import Analysis
from psobp_engine.runtime.messages import Message
from psobp_engine.settings.settings import Settings

# A change to any other setting leaves the reduction as it is.
_REDUCTION_SETTINGS = {
    "preset",
    "reducer",
    "completion",
    "discretiser",
    "bins",
    "coverage",
    "reduct_number",
    "force_in",
    "force_out",
    "cuts",
    "seed",
}


@dataclass(frozen=True)
class ReductionInputs:
    """All that a reduction depends on. Equal inputs give the same reduction."""

    fingerprint: str
    settings: dict[str, Any]

    @classmethod
    def of(cls, cohort: Cohort, settings: Settings) -> Self:
        return cls(
            cohort.fingerprint, settings.model_dump(mode="json", include=_REDUCTION_SETTINGS)
        )


@dataclass(frozen=True, eq=False)
class FinishedReduction:
    inputs: ReductionInputs
    analysis: Analysis
    cost: Message | None = None  # what the reduct costs in held-out error, which is measured later
