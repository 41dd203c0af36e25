"""All the results in a project, besides the runs themselves.

To keep one more kind, give `ProjectResults` or `RunResults` a field with a default. Saving,
recovery and the modified mark follow. The names of fields, at every depth, are the saved format:
once released they may be added to, with defaults, but never renamed.
"""

from dataclasses import dataclass

from psobp_engine.model.figures import Validation
from psobp_engine.results.comparison import Comparison
from psobp_engine.results.external_test import ExternalTest
from psobp_engine.results.reduction import FinishedReduction
from psobp_engine.results.searches import HiddenSearch, Tuning
from psobp_engine.results.transfer import Transfer
from psobp_engine.settings.settings import Settings
from psobp_engine.validation.groups import Grouping


@dataclass(frozen=True, eq=False)
class FinishedExperiment[Result]:
    fingerprint: str  # of the cohort that it ran on, which tells when it is out of date
    result: Result
    settings: Settings | None = None  # that it began with. None in projects that did not keep them


@dataclass(frozen=True)
class ProjectResults:
    """The latest result of each kind that belongs to no run."""

    reduction: FinishedReduction | None = None
    hidden_search: FinishedExperiment[HiddenSearch] | None = None
    tuning: FinishedExperiment[Tuning] | None = None
    comparison: FinishedExperiment[Comparison] | None = None


@dataclass(frozen=True, eq=False)
class Split:
    """Held-out figures for each level of a column."""

    column: str
    grouping: Grouping  # what they were computed from, which tells when they are out of date
    figures: dict[str, Validation]  # under names such as "sex: female"


@dataclass(frozen=True)
class RunResults:
    """What has been added to a run since it was trained."""

    tests: tuple[ExternalTest, ...] = ()
    shown_test: int | None = None  # None: the cross-validation
    split: Split | None = None  # of what is shown
    renamed_settings: Settings | None = None  # the run's own, if their columns have new names
    transfers: tuple[Transfer, ...] = ()  # by time or by site: the latest for each column

    def __post_init__(self) -> None:
        if self.shown_test is not None and not 0 <= self.shown_test < len(self.tests):
            raise ValueError("no such test")

    @property
    def test(self) -> ExternalTest | None:
        """The one that is shown."""
        return None if self.shown_test is None else self.tests[self.shown_test]
