"""The paper's search for the size of the hidden layer."""

from collections.abc import Sequence
from dataclasses import dataclass

from psobp_engine.cohort.cohort import Cohort
from psobp_engine.experiments.trials import Confirmation, Trial, confirm, reserve, try_sizes
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Message
from psobp_engine.runtime.workers import start_workers
from psobp_engine.settings.settings import Settings
from psobp_engine.tables.export import Sheet


@dataclass(frozen=True)
class HiddenSearch:
    sizes: list[int]
    trials: list[Trial]
    rule_of_thumb: tuple[float, float]
    best: Settings
    confirmation: Confirmation

    @property
    def verdict(self) -> Message:
        errors = [trial.error for trial in self.trials]
        if max(errors) - min(errors) < min(trial.standard_error for trial in self.trials):
            text = "The size makes no clear difference here; {n} hidden nodes did best by a hair."
            return Message("sizes_tie", text, n=self.best.hidden)
        return Message("best_size", "Best: {n} hidden nodes.", n=self.best.hidden)

    def sheets(self) -> dict[str, Sheet]:
        rows = [
            (n, round(t.error, 5), round(t.standard_error, 5))
            for n, t in zip(self.sizes, self.trials, strict=True)
        ]
        return {"hidden": Sheet.of_rows(["hidden", "search_error", "standard_error"], rows)}


def search_hidden(
    cohort: Cohort, settings: Settings, control: Control, sizes: Sequence[int] = range(3, 21)
) -> HiddenSearch:
    choosers, reserved = reserve(cohort, settings)
    stage = Message(
        "trying_sizes",
        "Trying hidden layers of {low} to {high} nodes",
        low=min(sizes),
        high=max(sizes),
    )
    with start_workers() as workers:
        trials = try_sizes(
            choosers,
            settings,
            list(sizes),
            workers,
            control,
            lambda f: control.report(stage, 0.95 * f),
        )
        best = settings.but(
            hidden=min(zip(sizes, trials, strict=True), key=lambda pair: pair[1].error)[0]
        )
        confirmation = confirm(choosers, reserved, best, workers, control)
    root = (len(choosers.attributes) + 1) ** 0.5
    return HiddenSearch(list(sizes), trials, (root + 1, root + 10), best, confirmation)
