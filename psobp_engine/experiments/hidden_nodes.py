"""The paper's search for the size of the hidden layer."""

from collections.abc import Sequence

from psobp_engine.cohort.cohort import Cohort
from psobp_engine.experiments.confirmation import SEARCH_SHARE, confirm, reserve
from psobp_engine.experiments.trials import try_sizes
from psobp_engine.results.searches import HiddenSearch, TrialError
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Message
from psobp_engine.runtime.workers import start_workers
from psobp_engine.settings.settings import Settings

_PAPERS_SIZES = range(3, 21)


def search_hidden(
    cohort: Cohort, settings: Settings, control: Control, sizes: Sequence[int] = _PAPERS_SIZES
) -> HiddenSearch:
    reservation = reserve(cohort, settings)
    stage = Message(
        "trying_sizes",
        "Trying hidden layers of {low} to {high} nodes",
        low=min(sizes),
        high=max(sizes),
    )

    def report(fraction: float) -> None:
        control.report(stage, SEARCH_SHARE * fraction)

    with start_workers() as workers:
        trials = try_sizes(reservation.choosers, settings, list(sizes), workers, control, report)
        errors = [trial.error for trial in trials]
        best = settings.but(hidden=sizes[errors.index(min(errors))])
        confirmation = confirm(reservation, best, settings, workers, control)
    rule_of_thumb = _rule_of_thumb(inputs=len(cohort.people.attributes))
    outcomes = [TrialError(trial.error, trial.standard_error) for trial in trials]
    return HiddenSearch(list(sizes), outcomes, rule_of_thumb, best, confirmation)


def _rule_of_thumb(inputs: int) -> tuple[float, float]:
    """The paper's √(inputs + outputs), plus 1 to 10."""
    root = (inputs + 1) ** 0.5
    return root + 1, root + 10
