"""The experiment that searches several settings at once, within a time budget."""

import numpy as np

from psobp_desktop.document.document import Document
from psobp_desktop.runtime.language import tr
from psobp_desktop.training.experiment import ExperimentTab
from psobp_desktop.widgets.listing import Listing
from psobp_desktop.widgets.parameters import title_of, value_text
from psobp_desktop.widgets.plot import Plot
from psobp_engine.cohort.cohort import Cohort
from psobp_engine.results.searches import TUNED, Tuning
from psobp_engine.runtime.control import Control
from psobp_engine.settings.settings import Settings

_BUDGETS_IN_SECONDS = (20, 60, 300, 1800)


class AutomaticSearchTab(ExperimentTab[Tuning]):
    def __init__(self, document: Document) -> None:
        self.plot = Plot(tr("Trials"), tr("Trial"), "")
        self.plot.say_when_empty(tr("Run the experiment to see the error of each trial."))
        self.listing = Listing(sortable=True)
        super().__init__(
            document,
            "tuning",
            about=tr(
                "Searches hidden nodes, learning rate, momentum, epochs, inertia and weight decay "
                "within a time budget."
            ),
            amounts={seconds: tr("{n} seconds", n=seconds) for seconds in _BUDGETS_IN_SECONDS},
            plots=self.plot,
            tables=self.listing,
        )

    @staticmethod
    def work(cohort: Cohort, settings: Settings, amount: int, control: Control) -> Tuning:
        from psobp_engine.experiments.tuning import tune

        return tune(cohort, settings, seconds=amount, control=control)

    def best_settings(self, result: Tuning) -> Settings:
        return result.best

    def present(self, result: Tuning, error_name: str) -> None:
        errors = [trial.error for trial in result.tried]
        self._plot_errors(errors, error_name)
        self._list_trials(result, error_name)
        best_row = int(np.argmin(errors))
        self.listing.choose(best_row)
        best_number = best_row + 1
        self.outcome.setText(
            tr("Best: trial {n}. {sentence}", n=best_number, sentence=result.confirmation.sentence)
        )

    def _plot_errors(self, errors: list[float], error_name: str) -> None:
        numbers = np.arange(1, len(errors) + 1)
        best_so_far = np.minimum.accumulate(errors)
        plot = self.plot
        plot.name_axes(tr("Trials"), tr("Trial"), error_name)
        plot.dots("trials", numbers, errors, plot.colours.muted, name=tr("Trial"), size=7)
        plot.line("best", numbers, best_so_far, plot.colours.accent, name=tr("Best so far"))

    def _list_trials(self, result: Tuning, error_name: str) -> None:
        headings = [tr("Trial"), error_name, *map(title_of, TUNED)]
        rows = []
        for number, trial in enumerate(result.tried, start=1):
            values = [value_text(name, getattr(trial.settings, name)) for name in TUNED]
            rows.append([str(number), f"{trial.error:.5g}", *values])
        self.listing.show_rows(headings, rows, numeric=range(len(headings)))
