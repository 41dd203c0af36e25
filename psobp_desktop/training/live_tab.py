"""The Live tab: the curves of the running job or of earlier runs, below a line of news."""

from functools import partial
from typing import cast

from PySide6.QtWidgets import QWidget

from psobp_desktop.document.document import Document
from psobp_desktop.document.step_name import StepName
from psobp_desktop.runtime.language import tr
from psobp_desktop.training.history import RunHistory
from psobp_desktop.training.live import MODEL_TRACE, LivePlots
from psobp_desktop.training.work import running_control
from psobp_desktop.widgets.basics import Grow, column
from psobp_desktop.widgets.notice import OUT_OF_DATE, Notices
from psobp_engine.model.model import Model
from psobp_engine.model.wording import unfit_reason, verdict
from psobp_engine.training.trace import Trace
from psobp_engine.validation.sample_size import sample_size


class LiveTab(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._shown: Trace | None = None  # None also while several runs are overlaid
        self.notices = Notices()
        self.plots = LivePlots()
        self.history = RunHistory(document)
        self.setLayout(column(self.notices, Grow(self.plots), self.history, spacing=6))
        document.jobs.ticked.connect(self._draw_frame)
        self.history.selected.connect(self._show_selected_runs)

    def refresh(self) -> None:
        """List the runs. Show the one in use, unless a job is drawing."""
        self.history.refresh()
        if running_control(self._document.jobs):
            return
        run = self._document.run
        self.show_standing()
        self._show_trace(run.trace if run else None)

    def show_standing(self) -> None:
        """Say what stands in the way of training, or else how good the model in use is."""
        document = self._document
        run = document.run
        self.notices.clear()
        if document.review and document.review.obstacle:
            choices = {tr("Go to Data"): partial(document.go_to, StepName.DATA)}
            self.notices.add(document.review.obstacle, "warning", choices)
        elif run and document.is_stale(run):
            self.notices.add(OUT_OF_DATE, "warning")
        elif run:
            self._show_verdict(run.model)
        if run is None or document.is_stale(run):
            self._show_sample_size()

    def begin_run(self) -> None:
        self.history.listing.clearSelection()
        self.plots.begin()
        self.notices.clear()
        self.notices.add(tr("Training. The faint curves that follow are the validation folds."))

    def begin_preview(self) -> None:
        """The curves on show stay in grey, so that the effect of an edit can be seen."""
        self.history.listing.clearSelection()
        self.plots.begin(greyed=[self._shown] if self._shown else [])

    def show_preview(self, trace: Trace) -> None:
        self._shown = trace
        self.plots.show_traces({MODEL_TRACE: trace})
        explanation = tr(
            "A preview of {iterations:,} iterations and {epochs:,} epochs. Press Start to train "
            "and validate in full.",
            iterations=trace.iterations,
            epochs=trace.epochs,
        )
        self.notices.clear()
        self.notices.add(explanation)

    def _show_sample_size(self) -> None:
        cohort = self._document.cohort
        if cohort:
            size = sample_size(cohort)
            self.notices.add(size.sentence, "info" if size.is_enough else "warning")

    def _show_verdict(self, model: Model) -> None:
        message = verdict(model.validation) if model.validation else unfit_reason(model)
        choices = {tr("See results"): partial(self._document.go_to, StepName.RESULTS)}
        self.notices.add(message, "info" if model.is_fit_for_patients else "warning", choices)

    def _draw_frame(self) -> None:
        if not self.plots.isVisible():
            return
        running = running_control(self._document.jobs)
        if running and running.view:
            traces = cast(dict[int, Trace], running.view)
            self._shown = traces[MODEL_TRACE]
            self.plots.show_traces(traces)

    def _show_trace(self, trace: Trace | None) -> None:
        if trace is self._shown:
            return
        self._shown = trace
        self.plots.begin()
        if trace:
            self.plots.show_traces({MODEL_TRACE: trace})

    def _show_selected_runs(self) -> None:
        if running_control(self._document.jobs):
            return
        self.show_standing()
        traces = {name: run.trace for name, run in self.history.chosen().items()}
        if len(traces) > 1:
            self._shown = None
            self.plots.overlay(traces)
        elif traces:
            (trace,) = traces.values()
            self._show_trace(trace)
        elif self._document.run:
            self._show_trace(self._document.run.trace)
