"""The latest result of each experiment."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, TypeVar

from psobp_engine.cohort.cohort import Cohort

if TYPE_CHECKING:  # importing them loads numba
    from psobp_engine.experiments.comparison import Comparison
    from psobp_engine.experiments.hidden_nodes import HiddenSearch
    from psobp_engine.experiments.tuning import Tuning

_Result = TypeVar("_Result")


@dataclass(frozen=True, eq=False)
class FinishedExperiment(Generic[_Result]):
    cohort: Cohort  # what it ran on, which tells when it is out of date
    result: _Result


class ExperimentRecord(Generic[_Result]):
    """Holds the latest result of one kind of experiment."""

    def __init__(self) -> None:
        self._latest: FinishedExperiment[_Result] | None = None

    @property
    def latest(self) -> FinishedExperiment[_Result] | None:
        return self._latest

    def keep(self, finished: FinishedExperiment[_Result]) -> None:
        self._latest = finished


class ExperimentRecords:
    """One record for each kind of experiment."""

    def __init__(self) -> None:
        self.hidden_search: ExperimentRecord[HiddenSearch] = ExperimentRecord()
        self.tuning: ExperimentRecord[Tuning] = ExperimentRecord()
        self.comparison: ExperimentRecord[Comparison] = ExperimentRecord()
