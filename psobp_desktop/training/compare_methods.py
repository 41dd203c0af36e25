"""The experiment that sets the improved swarm beside other ways to train a network."""

import numpy as np
from PySide6.QtWidgets import QTabWidget

from psobp_desktop.document.document import Document
from psobp_desktop.runtime.language import say, tr
from psobp_desktop.training.experiment import ExperimentTab
from psobp_desktop.widgets.basics import Grow, row
from psobp_desktop.widgets.listing import Listing
from psobp_desktop.widgets.plot import Plot
from psobp_desktop.widgets.theme import SERIES
from psobp_engine.cohort.cohort import Cohort
from psobp_engine.results.comparison import Comparison
from psobp_engine.runtime.control import Control
from psobp_engine.settings.settings import Settings
from psobp_engine.tables.export import Sheet

_SEED_COUNTS = (3, 5, 10)
_LEAST_PLOT_HEIGHT = 280  # pixels; a legend of eight methods takes up to four lines


class CompareMethodsTab(ExperimentTab[Comparison]):
    def __init__(self, document: Document) -> None:
        self.curves = Plot(tr("Convergence"), tr("Compute, in epochs"), tr("Training error"))
        self.curves.say_when_empty(tr("Run the experiment to see how fast each method learns."))
        self.curves.setMinimumHeight(_LEAST_PLOT_HEIGHT)
        self.spread = Plot(tr("Held-out error, each seed"), "", "")
        self.spread.say_when_empty(tr("Each method's error on held-out rows will appear here."))
        self.summary = Listing(sortable=True)
        self.predictions = Listing(sortable=True)
        tables = QTabWidget()
        tables.addTab(self.summary, tr("Summary"))
        tables.addTab(self.predictions, tr("Actual and predicted"))
        super().__init__(
            document,
            "comparison",
            about=tr("Does the swarm help? Eight methods on the same folds, at equal compute."),
            amounts={seeds: tr("{n} seeds", n=seeds) for seeds in _SEED_COUNTS},
            plots=row(Grow(self.curves), Grow(self.spread)),
            tables=tables,
        )
        self.use.hide()

    @staticmethod
    def work(cohort: Cohort, settings: Settings, amount: int, control: Control) -> Comparison:
        from psobp_engine.experiments.comparison import compare

        return compare(cohort, settings, seeds=amount, control=control)

    def present(self, result: Comparison, error_name: str) -> None:
        from psobp_engine.experiments.methods import METHODS

        titles = [say(METHODS[name].title) for name in result.methods]
        self._plot_curves(result, titles)
        self._plot_spread(result, titles, error_name)
        sheets = result.sheets()
        self._list_summary(sheets["summary"], titles, error_name)
        self._list_predictions(sheets["predictions"], titles)
        self.outcome.setText(say(result.verdict))

    def _plot_curves(self, result: Comparison, titles: list[str]) -> None:
        from psobp_engine.experiments.methods import METHODS

        for position, (name, method) in enumerate(result.methods.items()):
            title = titles[position]
            compute, error = method.curve
            dash = "solid" if METHODS[name].searches else "dash"
            self.curves.line(title, compute, error, SERIES[position], name=title, dash=dash)

    def _plot_spread(self, result: Comparison, titles: list[str], error_name: str) -> None:
        """A row of dots for each method, from the top down."""
        for position, method in enumerate(result.methods.values()):
            heights = np.full(len(method.errors), position)
            self.spread.dots(titles[position], method.errors, heights, SERIES[position], size=9)
        self.spread.name_axes(tr("Held-out error, each seed"), error_name, "")
        self.spread.name_ticks("left", titles)
        self.spread.invertY()
        self.spread.frame(y=(-0.5, len(titles) - 0.5))

    def _list_summary(self, sheet: Sheet, titles: list[str], error_name: str) -> None:
        """The sheet starts each row with a method's code name, which its title replaces."""
        headings = [
            tr("Method"),
            error_name,
            tr("Best seed"),
            tr("Worst seed"),
            tr("Epochs"),
            tr("Seconds"),
        ]
        texts = sheet.rows(lambda text, _is_numeric: text)
        rows = [[title, *figures] for title, (_name, *figures) in zip(titles, texts, strict=True)]
        self.summary.show_rows(headings, rows, numeric=range(1, len(headings)))

    def _list_predictions(self, sheet: Sheet, titles: list[str]) -> None:
        """The sheet says what happened to each row, and then has a column for each method."""
        column_count = len(sheet.names)
        headings = [tr("Row"), tr("Actual")]
        if column_count > len(headings) + len(titles):  # some people had no onset
            headings.append(tr("Had the onset"))
        self.predictions.show_sheet(sheet.picked(range(column_count), headings + titles))
