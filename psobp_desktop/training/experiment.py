"""What the tabs of the experiments share: run one, show its result, use it and export it."""

from collections.abc import Mapping
from typing import Protocol

from PySide6.QtWidgets import QLayout, QWidget

from psobp_desktop.document.document import Document
from psobp_desktop.runtime.jobs import JobName
from psobp_desktop.runtime.kernels import await_kernels
from psobp_desktop.runtime.language import say, tr
from psobp_desktop.training.settings_words import preset_and_changes
from psobp_desktop.training.work import why_work_must_wait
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
from psobp_desktop.widgets.notice import OUT_OF_DATE, Notices
from psobp_engine.cohort.cohort import Cohort
from psobp_engine.results.records import FinishedExperiment
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Message
from psobp_engine.settings.settings import Settings
from psobp_engine.tables.export import Sheet, save_sheets


class ExperimentResult(Protocol):
    @property
    def error_name(self) -> Message: ...

    def sheets(self) -> dict[str, Sheet]: ...


class ExperimentTab[Result: ExperimentResult](QWidget):
    """Runs with the settings in the panel.

    `kept_as` names the field of `ProjectResults` that holds the result. `amounts` are the sizes of
    run on offer, such as seconds or seeds, each with its text. `plots` and `tables` are stacked
    below the controls, for `present` to fill. Tables are hidden until there is a result.
    """

    def __init__(
        self,
        document: Document,
        kept_as: str,
        *,
        about: str,
        amounts: Mapping[int, str],
        plots: QWidget | QLayout,
        tables: QWidget | None = None,
    ) -> None:
        super().__init__()
        self.document = document
        self._kept_as = kept_as
        self._tables = tables
        self.result: Result | None = None  # the one on show
        self.run = button(tr("Run experiment"), self._run, "primary", "play")
        self.amount = Choice(amounts, letters=10)
        self.use = button(tr("Use the best"), self._use_best)
        self.export = button(tr("Export…"), self._export, icon_name="download")
        self.notices = Notices()
        self.outcome = label(style="heading")
        self.ran_with = label(style="muted")
        controls = row(self.run, self.amount, self.use, self.export, STRETCH)
        views = [plots, tables] if tables else [plots]
        words = column(self.outcome, self.ran_with, spacing=2)
        self.setLayout(
            column(label(about, "muted"), controls, self.notices, words, *map(Grow, views))
        )
        self.amount.setVisible(bool(amounts))
        document.jobs.changed.connect(self._refresh)
        document.results_changed.connect(self._refresh)
        self._refresh()

    @staticmethod
    def work(cohort: Cohort, settings: Settings, amount: int, control: Control) -> Result:
        """Run the experiment, on the job's thread. Import it only here, since that loads numba."""
        raise NotImplementedError

    def present(self, result: Result, error_name: str) -> None:
        """Fill the views and `outcome`."""
        raise NotImplementedError

    def best_settings(self, result: Result) -> Settings:
        """What "Use the best" applies. An experiment that chooses no settings hides that button."""
        raise NotImplementedError

    def _refresh(self) -> None:
        why_not = why_work_must_wait(self.document)
        disable_unless(self.run, not why_not, why_not)
        results = self.document.project.results
        finished: FinishedExperiment[Result] | None = getattr(results, self._kept_as)
        disable_unless(self.use, finished, tr("Run the experiment first."))
        disable_unless(self.export, finished, tr("Run the experiment first."))
        self.outcome.setVisible(finished is not None)
        self._name_settings(finished.settings if finished else None)
        if self._tables:
            self._tables.setVisible(finished is not None)
        if finished is None:
            return
        if finished.result is not self.result:
            self.result = finished.result
            self.present(finished.result, say(finished.result.error_name))
        if self.document.is_reviewed:
            cohort = self.document.cohort
            is_current = cohort and cohort.fingerprint == finished.fingerprint
            self.notices.set([] if is_current else [OUT_OF_DATE], "warning")

    def _name_settings(self, settings: Settings | None) -> None:
        """The panel beside the result may since have been changed."""
        self.ran_with.setVisible(settings is not None)
        if settings:
            changes = preset_and_changes(settings)
            self.ran_with.setText(
                tr("Run with: {settings}; seed {seed}.", settings=changes, seed=str(settings.seed))
            )

    def _run(self) -> None:
        document = self.document
        cohort = document.cohort
        if cohort is None:
            return
        settings = document.settings
        amount = self.amount.value
        work = self.work  # the job may outlive this widget
        kept_as = self._kept_as

        def job(control: Control) -> FinishedExperiment[Result]:
            await_kernels(control)
            result = work(cohort, settings, amount, control)
            return FinishedExperiment(cohort.fingerprint, result, settings)

        document.jobs.cancel(JobName.PREVIEW, JobName.REDUCT_COST)
        document.jobs.start(
            JobName.EXPERIMENT,
            job,
            done=lambda finished: document.keep_results(**{kept_as: finished}),
            refused=document.refuse,
            title=tr("Preparing"),
        )

    def _use_best(self) -> None:
        if self.result is None:
            return
        # No search varies what is forced or cut, and those columns may have been renamed since.
        present = self.document.project.settings
        best = self.best_settings(self.result)
        self.document.set_settings(
            best.but(force_in=present.force_in, force_out=present.force_out, cuts=present.cuts)
        )

    def _export(self) -> None:
        result = self.result
        if result is None:
            return
        if path := dialogs.ask_save(self, tr("Export"), "experiment", dialogs.sheet_kinds()):
            self.document.write(path, lambda _: save_sheets(result.sheets(), path))
