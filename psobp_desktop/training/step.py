"""The Training step."""

from functools import partial
from typing import cast

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QCheckBox, QTabWidget

from psobp_desktop.document.document import Document
from psobp_desktop.document.step_name import StepName
from psobp_desktop.runtime.jobs import JobName
from psobp_desktop.runtime.kernels import await_kernels, load_kernels
from psobp_desktop.runtime.language import tr
from psobp_desktop.training.experiments import AutomaticSearch, CompareMethods, HiddenNodes
from psobp_desktop.training.history import History
from psobp_desktop.training.live import LivePlots
from psobp_desktop.training.panel import Panel
from psobp_desktop.widgets.basics import (
    STRETCH,
    Grow,
    action,
    button,
    card,
    column,
    disable_unless,
    holder,
    row,
    tip,
)
from psobp_desktop.widgets.notice import OUT_OF_DATE, Notices
from psobp_desktop.widgets.step import StepView
from psobp_engine.cohort.cohort import Cohort
from psobp_engine.model.wording import unfit_reason, verdict
from psobp_engine.runtime.control import Control
from psobp_engine.settings.parameters import PARAMETERS
from psobp_engine.settings.settings import Settings
from psobp_engine.training.run import Run
from psobp_engine.training.trace import Trace

_TYPING_MS = 150


def _train(cohort: Cohort, settings: Settings, control: Control) -> Run:
    await_kernels(control)
    from psobp_engine.training.pipeline import train

    control.live = True
    return train(cohort, settings, control)


def _preview(cohort: Cohort, settings: Settings, control: Control) -> Trace:
    await_kernels(control)
    from psobp_engine.training.preview import preview

    control.live = True
    return preview(cohort, settings, control)


class TrainingStep(StepView):
    def __init__(self, document: Document) -> None:
        super().__init__(document, document.runs_changed, document.reviewed)
        self.panel, self.plots, self.history, self.notices = (
            Panel(document),
            LivePlots(),
            History(document),
            Notices(),
        )
        self._shown: Trace | None = None
        self._was_running = False
        self.start = button(tr("Start"), self._start, "primary")
        self.pause, self.stop = button(tr("Pause"), self._pause), button(tr("Stop"), self._stop)
        self.further = button(tr("Train further"), self._further, "link")
        self.retrain = QCheckBox(tr("Retrain as I edit"))
        tip(self.retrain, tr("Each change starts a quick preview. Press Start for the full run."))
        self._typing = QTimer(self, singleShot=True, interval=_TYPING_MS)
        self._typing.timeout.connect(self._start_preview)
        action(self, "", self.start.click, "F5")
        side = card(
            column(
                self.panel,
                row(Grow(self.start), Grow(self.pause), Grow(self.stop)),
                row(self.retrain, STRETCH, self.further),
            )
        )
        side.setFixedWidth(336)
        self.tabs = QTabWidget()
        self.tabs.addTab(
            holder(column(self.notices, Grow(self.plots), self.history, spacing=6)),
            tr("Live"),
        )
        self.hidden_nodes = HiddenNodes(document)
        self.automatic_search = AutomaticSearch(document)
        self.compare_methods = CompareMethods(document)
        self.tabs.addTab(self.hidden_nodes, tr("Hidden nodes"))
        self.tabs.addTab(self.automatic_search, tr("Automatic search"))
        self.tabs.addTab(self.compare_methods, tr("Compare methods"))
        self.setLayout(row(side, self.tabs, margin=10, spacing=12))
        self.setFocusProxy(self.start)
        document.jobs.ticked.connect(self._draw_frame)
        document.jobs.changed.connect(self._enable)
        document.settings_changed.connect(self._edited)
        self.panel.checked.connect(self._enable)
        self.history.selected.connect(self._show_selected)
        self.plots.begin()
        load_kernels(document.jobs)

    def refresh(self) -> None:
        self.history.refresh()
        self._enable()
        if not self._running():
            self._show_state()
            self._show(self.document.run.trace if self.document.run else None)

    def _show_state(self) -> None:
        document, run = self.document, self.document.run
        self.notices.clear()
        if document.review and document.review.obstacle:
            self.notices.add(
                document.review.obstacle,
                "warning",
                {tr("Go to Data"): partial(document.go_to, StepName.DATA)},
            )
        elif run and document.is_stale(run):
            self.notices.add(OUT_OF_DATE, "warning")
        elif run:
            validation = run.model.validation
            choices = {tr("See results"): partial(document.go_to, StepName.RESULTS)}
            self.notices.add(
                verdict(validation) if validation else unfit_reason(run.model),
                "info" if run.model.has_skill else "warning",
                choices,
            )

    def _running(self) -> Control | None:
        job = next(
            filter(
                None,
                map(self.document.jobs.get, (JobName.TRAIN, JobName.PREVIEW, JobName.EXPERIMENT)),
            ),
            None,
        )
        return job.control if job else None

    def _enable(self) -> None:
        document, running = self.document, self._running()
        if document.jobs.get(JobName.TRAIN) or document.jobs.get(JobName.EXPERIMENT):
            why_not = tr("Something is running. Cancel it in the status bar, or wait.")
        else:
            why_not = self.panel.error.text() or (
                "" if document.cohort else tr("The Data step needs you first.")
            )
        disable_unless(self.start, not why_not, why_not)
        disable_unless(
            self.further, document.run and not why_not, why_not or tr("There is no model yet.")
        )
        for each in (self.pause, self.stop):
            disable_unless(each, running and not running.stopped, tr("Nothing is running."))
        if document.jobs.get(JobName.TRAIN):
            tip(self.stop, tr("Keeps the best weights so far, without validation."))
        if self.further.isEnabled():
            tip(
                self.further,
                tr("Repeats the run in use with twice the epochs, and validates it again."),
            )
        if self._was_running and not running:  # it may have ended without a result
            self._show_state()
        self._was_running = bool(document.jobs.get(JobName.TRAIN))
        self.pause.setText(tr("Resume") if running and running.paused else tr("Pause"))

    def _begin(self, greyed: bool) -> None:
        self.document.jobs.cancel(JobName.TRAIN, JobName.PREVIEW, JobName.REDUCT_COST)
        self.tabs.setCurrentIndex(0)
        self.history.listing.clearSelection()
        self.plots.begin([self._shown] if greyed and self._shown else [])

    def _start(self) -> None:
        document = self.document
        if cohort := document.cohort:
            self._typing.stop()
            self._begin(greyed=False)
            self.notices.clear()
            self.notices.add(tr("Training. The faint curves that follow are the validation folds."))
            document.jobs.start(
                JobName.TRAIN,
                partial(_train, cohort, document.settings),
                document.add_run,
                document.refuse,
                tr("Preparing"),
            )

    def _further(self) -> None:
        if run := self.document.run:
            epochs = min(max(2 * run.trace.epochs, 10), int(PARAMETERS["epochs"].high))
            self.document.set_settings(run.model.settings.but(epochs=epochs))
            self._start()

    def _edited(self) -> None:
        if self.retrain.isChecked() and self.isVisible():
            self.document.jobs.cancel(JobName.TRAIN, JobName.PREVIEW)
            self._typing.start()

    def _start_preview(self) -> None:
        if cohort := self.document.cohort:
            self._begin(greyed=True)
            work = partial(_preview, cohort, self.document.settings)
            self.document.jobs.start(
                JobName.PREVIEW, work, self._previewed, self.notices.refuse, tr("Preview")
            )

    def _previewed(self, trace: Trace) -> None:
        self._shown = trace
        self.plots.show_traces({0: trace})
        self.notices.clear()
        text = tr(
            "A preview of {iterations:,} iterations and {epochs:,} epochs. Press Start to train "
            "and validate in full.",
            iterations=trace.iterations,
            epochs=trace.epochs,
        )
        self.notices.add(text)

    def _pause(self) -> None:
        if running := self._running():
            (running.resume if running.paused else running.pause)()
            self._enable()

    def _stop(self) -> None:
        if running := self._running():
            running.stop()
            self._enable()

    def _draw_frame(self) -> None:
        if self.plots.isVisible() and (running := self._running()) and running.view:
            traces = cast(dict[int, Trace], running.view)
            self._shown = traces[0]
            self.plots.show_traces(traces)

    def _show(self, trace: Trace | None) -> None:
        if trace is not self._shown:
            self._shown = trace
            self.plots.begin()
            self.plots.show_traces({0: trace} if trace else {})

    def _show_selected(self) -> None:
        if self._running():
            return
        chosen = self.history.chosen()
        self._show_state()
        if len(chosen) > 1:
            self._shown = None
            self.plots.overlay({name: run.trace for name, run in chosen.items()})
        elif run := next(iter(chosen.values()), self.document.run):
            self._show(run.trace)
