"""The experiment that tries each size of hidden layer."""

import numpy as np

from psobp_desktop.document.document import Document
from psobp_desktop.runtime.language import say, tr
from psobp_desktop.training.experiment import ExperimentTab
from psobp_desktop.widgets.plot import Plot
from psobp_engine.cohort.cohort import Cohort
from psobp_engine.results.searches import HiddenSearch
from psobp_engine.runtime.control import Control
from psobp_engine.settings.settings import Settings


class HiddenNodesTab(ExperimentTab[HiddenSearch]):
    def __init__(self, document: Document) -> None:
        self.plot = Plot(tr("Error by hidden nodes"), tr("Hidden nodes"), "")
        self.plot.say_when_empty(tr("Run the experiment to see the error of each network size."))
        super().__init__(
            document,
            "hidden_search",
            about=tr(
                "Tries 3 to 20 hidden nodes, as the paper did. The band is its rule of thumb; the "
                "bars are standard errors over folds."
            ),
            amounts={},
            plots=self.plot,
        )

    @staticmethod
    def work(cohort: Cohort, settings: Settings, amount: int, control: Control) -> HiddenSearch:
        from psobp_engine.experiments.hidden_nodes import search_hidden

        return search_hidden(cohort, settings, control)

    def best_settings(self, result: HiddenSearch) -> Settings:
        """Only the size was searched, so what has been tuned since stays."""
        return self.document.settings.but(hidden=result.best.hidden)

    def present(self, result: HiddenSearch, error_name: str) -> None:
        errors = np.array([trial.error for trial in result.trials])
        standard_errors = np.array([trial.standard_error for trial in result.trials])
        whisker_ends = np.column_stack([errors - standard_errors, errors + standard_errors])
        plot = self.plot
        plot.name_axes(tr("Error by hidden nodes"), tr("Hidden nodes"), error_name)
        plot.band("behind", *result.rule_of_thumb)
        plot.whiskers("bars", np.repeat(result.sizes, 2), whisker_ends, plot.colours.muted)
        plot.line("error", result.sizes, errors, plot.colours.accent, name=error_name)
        plot.dots(
            "best", [result.best.hidden], [min(errors)], plot.colours.second, tr("Best"), size=12
        )
        self.outcome.setText(f"{say(result.verdict)} {say(result.confirmation.sentence)}")
