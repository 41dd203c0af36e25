"""The hidden-node search, the automatic search, and the comparison of methods."""

from typing import TYPE_CHECKING, Generic, Protocol, TypeVar

import numpy as np
from PySide6.QtWidgets import QLayout, QTabWidget, QWidget

from psobp_desktop.document.document import Document
from psobp_desktop.document.experiments import ExperimentRecord, FinishedExperiment
from psobp_desktop.runtime.jobs import JobName
from psobp_desktop.runtime.kernels import await_kernels
from psobp_desktop.runtime.language import say, tr
from psobp_desktop.widgets import dialogs
from psobp_desktop.widgets.basics import (
    STRETCH,
    Choice,
    Grow,
    button,
    column,
    disable_unless,
    label,
    row,
)
from psobp_desktop.widgets.listing import Listing
from psobp_desktop.widgets.notice import OUT_OF_DATE, Notices
from psobp_desktop.widgets.parameters import title_of, value_text
from psobp_desktop.widgets.plot import Plot
from psobp_desktop.widgets.theme import SERIES
from psobp_engine.cohort.cohort import Cohort
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Message
from psobp_engine.settings.settings import Settings
from psobp_engine.tables.export import Sheet, save_sheets

if TYPE_CHECKING:  # importing them loads numba
    from psobp_engine.experiments.comparison import Comparison
    from psobp_engine.experiments.hidden_nodes import HiddenSearch
    from psobp_engine.experiments.tuning import Tuning


class ExperimentResult(Protocol):
    @property
    def error_name(self) -> Message: ...

    def sheets(self) -> dict[str, Sheet]: ...


_Result = TypeVar("_Result", bound=ExperimentResult)


class Experiment(QWidget, Generic[_Result]):
    """Runs with the settings in the panel. The job imports the engine, which needs numba."""

    def __init__(
        self,
        document: Document,
        record: ExperimentRecord[_Result],
        about: str,
        amounts: dict[int, str],
        *views: QWidget | QLayout,
    ) -> None:
        super().__init__()
        self.document = document
        self._record = record
        self.result: _Result | None = None  # the one on show
        self.amount, self.notices, self.outcome = (
            Choice(amounts, letters=10),
            Notices(),
            label(style="heading"),
        )
        self.run = button(tr("Run experiment"), self._run, "primary")
        self.use = button(tr("Use the best"), self._use)
        self.export = button(tr("Export…"), self._export)
        controls = row(self.run, self.amount, self.use, self.export, STRETCH)
        self.setLayout(
            column(label(about, "muted"), controls, self.notices, self.outcome, *map(Grow, views))
        )
        self.amount.setVisible(bool(amounts))
        document.jobs.changed.connect(self._enable)
        self._enable()

    @staticmethod
    def work(cohort: Cohort, settings: Settings, amount: int, control: Control) -> _Result:
        raise NotImplementedError

    def present(self, result: _Result, unit: str) -> None:
        raise NotImplementedError

    def best_settings(self, result: _Result) -> Settings:
        """What "Use the best" applies. An experiment that chooses no settings hides that button."""
        raise NotImplementedError

    def _enable(self) -> None:
        document = self.document
        busy = document.jobs.get(JobName.EXPERIMENT) or document.jobs.get(JobName.TRAIN)
        why = (
            tr("Something is running. Cancel it in the status bar, or wait.")
            if busy
            else tr("The Data step needs you first.")
        )
        disable_unless(self.run, document.cohort and not busy, why)
        finished = self._record.latest
        if finished and finished.result is not self.result:
            self.result = finished.result
            self.present(finished.result, say(finished.result.error_name))
        for each in (self.use, self.export):
            disable_unless(each, finished, tr("Run the experiment first."))
        if finished and document.is_reviewed:
            current = document.cohort and document.cohort.fingerprint == finished.cohort.fingerprint
            self.notices.set([] if current else [OUT_OF_DATE], "warning")

    def _run(self) -> None:
        document = self.document
        cohort = document.cohort
        if cohort is None:
            return
        settings = document.settings
        amount = self.amount.value
        work = self.work  # the job may outlive this widget

        def job(control: Control) -> FinishedExperiment[_Result]:
            await_kernels(control)
            return FinishedExperiment(cohort, work(cohort, settings, amount, control))

        document.jobs.cancel(JobName.PREVIEW, JobName.REDUCT_COST)
        document.jobs.start(
            JobName.EXPERIMENT, job, self._record.keep, document.refuse, tr("Preparing")
        )

    def _use(self) -> None:
        if self.result:
            self.document.set_settings(self.best_settings(self.result))

    def _export(self) -> None:
        result = self.result
        if result is None:
            return
        if path := dialogs.ask_save(self, tr("Export"), "experiment", dialogs.sheet_kinds()):
            self.document.write(path, lambda _: save_sheets(result.sheets(), path))


class HiddenNodes(Experiment["HiddenSearch"]):
    def __init__(self, document: Document) -> None:
        self.plot = Plot(tr("Error by hidden nodes"), tr("Hidden nodes"), "")
        about = tr(
            "Tries 3 to 20 hidden nodes, as the paper did. The band is its rule of thumb; the "
            "bars are standard errors over folds."
        )
        super().__init__(document, document.experiments.hidden_search, about, {}, self.plot)

    @staticmethod
    def work(cohort: Cohort, settings: Settings, amount: int, control: Control) -> "HiddenSearch":
        from psobp_engine.experiments.hidden_nodes import search_hidden

        return search_hidden(cohort, settings, control)

    def best_settings(self, result: "HiddenSearch") -> Settings:
        return result.best

    def present(self, result: "HiddenSearch", unit: str) -> None:
        plot, errors = self.plot, [trial.error for trial in result.trials]
        plot.name_axes(tr("Error by hidden nodes"), tr("Hidden nodes"), unit)
        plot.band("behind", *result.rule_of_thumb)
        ends = [(t.error - t.standard_error, t.error + t.standard_error) for t in result.trials]
        plot.whiskers("bars", np.repeat(result.sizes, 2), ends, plot.colours.muted)
        plot.line("error", result.sizes, errors, plot.colours.accent, unit)
        plot.dots("best", [result.best.hidden], [min(errors)], plot.colours.second, size=12)
        self.outcome.setText(f"{say(result.verdict)} {say(result.confirmation.sentence)}")


class AutomaticSearch(Experiment["Tuning"]):
    def __init__(self, document: Document) -> None:
        self.plot, self.listing = Plot(tr("Trials"), tr("Trial"), ""), Listing(sortable=True)
        about = tr(
            "Searches hidden nodes, learning rate, momentum, epochs, inertia and weight decay "
            "within a time budget."
        )
        super().__init__(
            document,
            document.experiments.tuning,
            about,
            {n: tr("{n} seconds", n=n) for n in (20, 60, 300, 1800)},
            self.plot,
            self.listing,
        )

    @staticmethod
    def work(cohort: Cohort, settings: Settings, amount: int, control: Control) -> "Tuning":
        from psobp_engine.experiments.tuning import tune

        return tune(cohort, settings, amount, control)

    def best_settings(self, result: "Tuning") -> Settings:
        return result.best

    def present(self, result: "Tuning", unit: str) -> None:
        from psobp_engine.experiments.tuning import TUNED

        plot, errors = self.plot, [error for _, error in result.tried]
        numbers = np.arange(1, len(errors) + 1)
        plot.name_axes(tr("Trials"), tr("Trial"), unit)
        plot.dots("trials", numbers, errors, plot.colours.muted, size=7)
        plot.line(
            "best", numbers, np.minimum.accumulate(errors), plot.colours.accent, tr("Best so far")
        )
        rows = [
            (str(n), f"{error:.5g}", *(value_text(k, getattr(s, k)) for k in TUNED))
            for n, (s, error) in enumerate(result.tried, 1)
        ]
        self.listing.show_rows([tr("Trial"), unit, *map(title_of, TUNED)], rows, numeric=range(8))
        self.outcome.setText(
            tr(
                "Best: trial {n}. {sentence}",
                n=int(np.argmin(errors)) + 1,
                sentence=result.confirmation.sentence,
            )
        )


class CompareMethods(Experiment["Comparison"]):
    def __init__(self, document: Document) -> None:
        self.curves = Plot(tr("Convergence"), tr("Compute, in epochs"), tr("Training error"))
        self.curves.hide_legend()  # the plot beside it names the colours
        self.spread = Plot(tr("Held-out error, each seed"), "", "")
        self.summary, self.predictions, tables = (
            Listing(sortable=True),
            Listing(sortable=True),
            QTabWidget(),
        )
        tables.addTab(self.summary, tr("Summary"))
        tables.addTab(self.predictions, tr("Actual and predicted"))
        about = tr("Does the swarm help? Eight methods on the same folds, at equal compute.")
        seeds = {n: tr("{n} seeds", n=n) for n in (3, 5, 10)}
        super().__init__(
            document,
            document.experiments.comparison,
            about,
            seeds,
            row(Grow(self.curves), Grow(self.spread)),
            tables,
        )
        self.use.hide()

    @staticmethod
    def work(cohort: Cohort, settings: Settings, amount: int, control: Control) -> "Comparison":
        from psobp_engine.experiments.comparison import compare

        return compare(cohort, settings, amount, control)

    def present(self, result: "Comparison", unit: str) -> None:
        from psobp_engine.experiments.methods import METHODS

        titles, sheets = [say(METHODS[name].title) for name in result.methods], result.sheets()
        for at, (title, method) in enumerate(zip(titles, result.methods.values(), strict=True)):
            self.curves.line(
                title,
                method.curve[0],
                method.curve[1],
                SERIES[at],
                title,
                dash="dash" if at < 3 else "solid",
            )
            self.spread.dots(
                title, method.errors, np.full(len(method.errors), at), SERIES[at], size=9
            )
        self.spread.name_axes(tr("Held-out error, each seed"), unit, "")
        self.spread.name_ticks("left", titles)
        self.spread.invertY()
        self.spread.frame(None, (-0.5, len(titles) - 0.5))
        rows = [
            (title, *line[1:])
            for title, line in zip(
                titles, sheets["summary"].rows(lambda text, _: text), strict=True
            )
        ]
        heads = [tr("Method"), unit, tr("Best seed"), tr("Worst seed"), tr("Epochs"), tr("Seconds")]
        self.summary.show_rows(heads, rows, numeric=range(1, 6))
        each = sheets["predictions"]
        leading = [tr("Row"), tr("Actual"), tr("Had the onset")][: len(each.names) - len(titles)]
        self.predictions.show_sheet(each.picked(range(len(each.names)), [*leading, *titles]))
        self.outcome.setText(say(result.verdict))
