"""The Training step: the settings, the buttons that drive a run, and the tabs that show it."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QCheckBox, QTabWidget, QWidget

from psobp_desktop.document.document import Document
from psobp_desktop.runtime.jobs import JobName
from psobp_desktop.runtime.kernels import load_kernels
from psobp_desktop.runtime.language import tr
from psobp_desktop.training.automatic_search import AutomaticSearchTab
from psobp_desktop.training.compare_methods import CompareMethodsTab
from psobp_desktop.training.hidden_nodes import HiddenNodesTab
from psobp_desktop.training.live_tab import LiveTab
from psobp_desktop.training.panel import SettingsPanel
from psobp_desktop.training.work import (
    preview_live,
    running_control,
    train_live,
    why_work_must_wait,
)
from psobp_desktop.widgets.basics import (
    STRETCH,
    Grow,
    action,
    button,
    card,
    column,
    disable_unless,
    row,
    tip,
)
from psobp_desktop.widgets.step import StepView
from psobp_engine.settings.parameters import PARAMETERS

_TYPING_PAUSE_MS = 150  # a preview waits this long after an edit, in case another key follows
_FEWEST_FURTHER_EPOCHS = 10  # twice a run of no epochs would be none again


class TrainingStep(StepView):
    def __init__(self, document: Document) -> None:
        super().__init__(document, document.runs_changed, document.reviewed)
        self._was_training = False
        self._preview_timer = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._preview_timer.timeout.connect(self._start_preview)

        self.panel = SettingsPanel(document)
        self.start = button(tr("Start"), self._start_run, "primary")
        self.pause = button(tr("Pause"), self._pause_or_resume)
        self.stop = button(tr("Stop"), self._stop)
        self.further = button(tr("Train further"), self._train_further, "link")
        self.retrain = QCheckBox(tr("Retrain as I edit"))
        tip(self.retrain, tr("Each change starts a quick preview. Press Start for the full run."))
        action(self, "", self.start.click, keys="F5")

        self.live = LiveTab(document)
        self.plots = self.live.plots
        self.notices = self.live.notices
        self.hidden_nodes = HiddenNodesTab(document)
        self.automatic_search = AutomaticSearchTab(document)
        self.compare_methods = CompareMethodsTab(document)
        self.tabs = QTabWidget()
        self.tabs.addTab(self.live, tr("Live"))
        self.tabs.addTab(self.hidden_nodes, tr("Hidden nodes"))
        self.tabs.addTab(self.automatic_search, tr("Automatic search"))
        self.tabs.addTab(self.compare_methods, tr("Compare methods"))

        self.setLayout(row(self._side_card(), self.tabs, margin=10, spacing=12))
        self.setFocusProxy(self.start)
        document.jobs.changed.connect(self._show_activity)
        document.settings_changed.connect(self._schedule_preview)
        self.panel.checked.connect(self._show_activity)
        load_kernels(document.jobs)

    def refresh(self) -> None:
        self.live.refresh()
        self._show_activity()

    def _side_card(self) -> QWidget:
        run_buttons = row(Grow(self.start), Grow(self.pause), Grow(self.stop))
        side = card(column(self.panel, run_buttons, row(self.retrain, STRETCH, self.further)))
        side.setFixedWidth(336)
        return side

    def _show_activity(self) -> None:
        jobs = self.document.jobs
        self._enable_start_and_further()
        self._enable_pause_and_stop()
        if self._was_training and not running_control(jobs):  # it may have ended without a result
            self.live.show_standing()
        self._was_training = jobs.get(JobName.TRAIN) is not None

    def _enable_start_and_further(self) -> None:
        why_not = why_work_must_wait(self.document, self.panel.error.text())
        disable_unless(self.start, not why_not, why_not)
        if not why_not and self.document.run is None:
            why_not = tr("There is no model yet.")
        disable_unless(self.further, not why_not, why_not)
        if self.further.isEnabled():
            tip(
                self.further,
                tr("Repeats the run in use with twice the epochs, and validates it again."),
            )

    def _enable_pause_and_stop(self) -> None:
        running = running_control(self.document.jobs)
        is_under_way = running and not running.stopped
        disable_unless(self.pause, is_under_way, tr("Nothing is running."))
        disable_unless(self.stop, is_under_way, tr("Nothing is running."))
        if self.document.jobs.get(JobName.TRAIN):
            tip(self.stop, tr("Keeps the best weights so far, without validation."))
        self.pause.setText(tr("Resume") if running and running.paused else tr("Pause"))

    def _make_way(self) -> None:
        """Free the cores for a new fit, and bring its plots to the front."""
        self.document.jobs.cancel(JobName.TRAIN, JobName.PREVIEW, JobName.REDUCT_COST)
        self.tabs.setCurrentWidget(self.live)

    def _start_run(self) -> None:
        document = self.document
        cohort = document.cohort
        if not cohort:
            return
        self._preview_timer.stop()
        self._make_way()
        self.live.begin_run()
        document.jobs.start(
            JobName.TRAIN,
            partial(train_live, cohort, document.settings),
            done=partial(document.add_run, started_on=document.table),
            refused=document.refuse,
            title=tr("Preparing"),
        )

    def _train_further(self) -> None:
        run = self.document.run
        if run is None:
            return
        epochs = max(2 * run.trace.epochs, _FEWEST_FURTHER_EPOCHS)
        most_epochs = int(PARAMETERS["epochs"].high)
        settings = self.document.settings_of(run)
        self.document.set_settings(settings.but(epochs=min(epochs, most_epochs)))
        self._start_run()

    def _schedule_preview(self) -> None:
        if self.retrain.isChecked() and self.isVisible():
            self.document.jobs.cancel(JobName.TRAIN, JobName.PREVIEW)
            self._preview_timer.start()

    def _start_preview(self) -> None:
        document = self.document
        cohort = document.cohort
        if not cohort:
            return
        self._make_way()
        self.live.begin_preview()
        document.jobs.start(
            JobName.PREVIEW,
            partial(preview_live, cohort, document.settings),
            done=self.live.show_preview,
            refused=self.notices.refuse,
            title=tr("Preview"),
        )

    def _pause_or_resume(self) -> None:
        running = running_control(self.document.jobs)
        if running is None:
            return
        if running.paused:
            running.resume()
        else:
            running.pause()
        self._show_activity()

    def _stop(self) -> None:
        if running := running_control(self.document.jobs):
            running.stop()
            self._show_activity()
