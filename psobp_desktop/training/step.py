"""The Training step: the settings, the buttons that drive a run, and the tabs that show it."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QTabWidget, QWidget

from psobp_desktop.document.document import Document
from psobp_desktop.runtime.jobs import JobName
from psobp_desktop.runtime.kernels import load_kernels
from psobp_desktop.runtime.language import tr
from psobp_desktop.training.automatic_search import AutomaticSearchTab
from psobp_desktop.training.compare_methods import CompareMethodsTab
from psobp_desktop.training.hidden_nodes import HiddenNodesTab
from psobp_desktop.training.live import LivePlots
from psobp_desktop.training.live_tab import LiveTab
from psobp_desktop.training.panel import SettingsPanel
from psobp_desktop.training.work import (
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
from psobp_desktop.widgets.lazy_page import LatePage, LazyPage
from psobp_desktop.widgets.notice import Notices
from psobp_desktop.widgets.step import StepView
from psobp_engine.settings.parameters import PARAMETERS

_FEWEST_FURTHER_EPOCHS = 10  # twice a run of no epochs would be none again


class TrainingStep(StepView):
    def __init__(self, document: Document) -> None:
        super().__init__(document, document.runs_changed, document.reviewed)

        self.panel = SettingsPanel(document)
        self.start = button(tr("Start"), self._start_run, "primary", "play")
        self.pause = button(tr("Pause"), self._pause_or_resume, icon_name="pause")
        self.stop = button(tr("Stop"), self._stop, icon_name="stop")
        self.further = button(tr("Train further"), self._train_further, "link")
        self.retrain = QCheckBox(tr("Retrain as I edit"))
        tip(self.retrain, tr("Each change starts a quick preview. Press Start for the full run."))
        action(self, "", self.start.click, keys="F5")

        self._live = LatePage(self._build_live_tab)
        self.hidden_nodes = LazyPage(partial(HiddenNodesTab, document))
        self.automatic_search = LazyPage(partial(AutomaticSearchTab, document))
        self.compare_methods = LazyPage(partial(CompareMethodsTab, document))
        self.tabs = QTabWidget()
        self.tabs.addTab(self._live, tr("Live"))
        self.tabs.addTab(self.hidden_nodes, tr("Hidden nodes"))
        self.tabs.addTab(self.automatic_search, tr("Automatic search"))
        self.tabs.addTab(self.compare_methods, tr("Compare methods"))

        self.setLayout(row(self._side_card(), self.tabs, margin=10, spacing=12))
        self.setFocusProxy(self.start)
        document.jobs.changed.connect(self._show_activity)
        document.settings_changed.connect(self._note_edit)
        self.panel.checked.connect(self._show_activity)
        load_kernels(document.jobs)

    @property
    def live(self) -> LiveTab:
        return self._live.contents

    @property
    def plots(self) -> LivePlots:
        return self.live.plots

    @property
    def notices(self) -> Notices:
        return self.live.notices

    def _build_live_tab(self) -> LiveTab:
        tab = LiveTab(self.document)
        tab.refresh()
        return tab

    def refresh(self) -> None:
        if self._live.is_built:
            self.live.refresh()
        self._show_activity()

    def _side_card(self) -> QWidget:
        run_buttons = row(Grow(self.start), Grow(self.pause), Grow(self.stop))
        side = card(column(self.panel, run_buttons, row(self.retrain, STRETCH, self.further)))
        side.setFixedWidth(310)
        return side

    def _show_activity(self) -> None:
        self._enable_start_and_further()
        self._enable_pause_and_stop()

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

    def _start_run(self) -> None:
        document = self.document
        cohort = document.cohort
        if not cohort:
            return
        self.live.trail.cancel()
        document.jobs.cancel(JobName.TRAIN, JobName.REDUCT_COST)
        self.tabs.setCurrentWidget(self._live)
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

    def _note_edit(self) -> None:
        wants_preview = self.retrain.isChecked() and self.isVisible()
        self.live.trail.note_edit(wants_preview)
        if wants_preview:
            self.tabs.setCurrentWidget(self._live)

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
