"""The paper's search for the size of the hidden layer."""

from collections.abc import Sequence
from dataclasses import dataclass

from psobp_engine.cohort.cohort import Cohort
from psobp_engine.experiments.confirmation import SEARCH_SHARE, Confirmation, confirm, reserve
from psobp_engine.experiments.trials import Trial, try_sizes
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Message
from psobp_engine.runtime.workers import start_workers
from psobp_engine.settings.settings import Settings
from psobp_engine.tables.export import Sheet

_PAPERS_SIZES = range(3, 21)
_ERROR_PLACES = 5


@dataclass(frozen=True)
class HiddenSearch:
    sizes: list[int]
    trials: list[Trial]
    rule_of_thumb: tuple[float, float]
    best: Settings
    confirmation: Confirmation

    @property
    def error_name(self) -> Message:
        return self.confirmation.error_name

    @property
    def verdict(self) -> Message:
        errors = [trial.error for trial in self.trials]
        noise = min(trial.standard_error for trial in self.trials)
        if max(errors) - min(errors) < noise:
            return Message(
                "sizes_tie",
                "The size makes no clear difference here; {n} hidden nodes did best by a hair.",
                n=self.best.hidden,
            )
        return Message("best_size", "Best: {n} hidden nodes.", n=self.best.hidden)

    def sheets(self) -> dict[str, Sheet]:
        rows = [
            (size, round(trial.error, _ERROR_PLACES), round(trial.standard_error, _ERROR_PLACES))
            for size, trial in zip(self.sizes, self.trials, strict=True)
        ]
        return {"hidden": Sheet.of_rows(["hidden", "search_error", "standard_error"], rows)}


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
        confirmation = confirm(reservation, best, workers, control)
    rule_of_thumb = _rule_of_thumb(inputs=len(cohort.people.attributes))
    return HiddenSearch(list(sizes), trials, rule_of_thumb, best, confirmation)


def _rule_of_thumb(inputs: int) -> tuple[float, float]:
    """The paper's √(inputs + outputs), plus 1 to 10."""
    root = (inputs + 1) ** 0.5
    return root + 1, root + 10
