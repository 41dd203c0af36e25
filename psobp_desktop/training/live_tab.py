"""The Live tab: the curves of the running job or of earlier runs, below a line of news."""

from functools import partial
from typing import cast

from PySide6.QtWidgets import QWidget

from psobp_desktop.document.document import Document
from psobp_desktop.document.step_name import StepName
from psobp_desktop.runtime.jobs import JobName
from psobp_desktop.runtime.language import tr
from psobp_desktop.training.history import RunHistory
from psobp_desktop.training.live import MODEL_TRACE, LivePlots
from psobp_desktop.training.previews import PreviewTrail
from psobp_desktop.training.trail_view import PreviewBar, PreviewListing
from psobp_desktop.widgets.basics import Grow, column
from psobp_desktop.widgets.notice import OUT_OF_DATE, Notices
from psobp_engine.model.model import Model
from psobp_engine.model.wording import unfit_reason, verdict
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Message
from psobp_engine.training.trace import Trace
from psobp_engine.validation.sample_size import sample_size


class LiveTab(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._shown: Trace | None = None  # None also while several runs are overlaid
        self._followed: Control | None = None  # of the run under way
        self._drawn_view: object = None
        self.trail = PreviewTrail(document, self)
        self.notices = Notices()
        self.preview_bar = PreviewBar(self.trail)
        self.previews = PreviewListing(self.trail)
        self.plots = LivePlots()
        self.history = RunHistory(document)
        self.plots.tabs.addTab(self.history, tr("Runs"))
        self.plots.tabs.addTab(self.previews, tr("Previews"))
        self.setLayout(column(self.notices, self.preview_bar, Grow(self.plots), spacing=6))
        self._list_previews()
        document.jobs.ticked.connect(self._draw_frame)
        document.jobs.changed.connect(self._follow_run)
        self.history.selected.connect(self._show_selected_runs)
        self.trail.changed.connect(self._show_preview)
        self.trail.refused.connect(self._refuse_preview)
        self._follow_run()

    def refresh(self) -> None:
        """List the runs. Show the one in use, unless a job is drawing."""
        self.history.refresh()
        if self._document.jobs.get(JobName.TRAIN):
            return
        run = self._document.run
        self._end_following()
        self.show_standing()
        self._show_trace(run.trace if run else None)

    def show_standing(self) -> None:
        """Say what stands in the way of training, or else how good the model in use is."""
        document = self._document
        run = document.run
        self.preview_bar.hide()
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

    def _follow_run(self) -> None:
        job = self._document.jobs.get(JobName.TRAIN)
        if job and job.control is not self._followed:
            self._begin_following(job.control)
        elif job is None and self._followed:  # it has ended without a result
            self._end_following()
            self.show_standing()

    def _begin_following(self, control: Control) -> None:
        self._followed = control
        self._shown = None
        self.history.listing.clearSelection()
        self.plots.clear()
        self.preview_bar.hide()
        self.notices.clear()
        self.notices.add(tr("Training. The faint curves that follow are the validation folds."))

    def _end_following(self) -> None:
        """The last frame may be the one in which it diverged."""
        if self._followed and self._followed.view:
            traces = cast(dict[int, Trace], self._followed.view)
            self._shown = traces[MODEL_TRACE]
            self.plots.finish(traces)
        self._followed = None

    def _list_previews(self) -> None:
        self.previews.refresh()
        tabs = self.plots.tabs
        tabs.setTabVisible(tabs.indexOf(self.previews), bool(self.trail.entries))

    def _show_preview(self) -> None:
        trail = self.trail
        self._list_previews()
        if not trail.entries or self._followed:
            return
        self.history.listing.clearSelection()
        earlier = trail.before(trail.position)
        self._shown = trail.entries[trail.position].trace
        self.plots.show_finished(self._shown, earlier.trace if earlier else None)
        self.notices.clear()
        self.preview_bar.refresh()
        self.preview_bar.show()

    def _refuse_preview(self, message: Message) -> None:
        self._show_trace(None)
        self.preview_bar.hide()
        self.notices.refuse(message)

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
        view = self._followed.view if self._followed else None
        if view and view is not self._drawn_view and self.plots.isVisible():
            self._drawn_view = view
            self.plots.follow(cast(dict[int, Trace], view))

    def _show_trace(self, trace: Trace | None) -> None:
        if trace is None:
            self.plots.clear()
        elif trace is not self._shown:
            self.plots.show_finished(trace)
        self._shown = trace

    def _show_selected_runs(self) -> None:
        if self._followed:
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
