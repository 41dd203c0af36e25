"""The tab that validates the run in use by time or by site."""

from dataclasses import replace

from PySide6.QtWidgets import QProgressBar, QWidget

from psobp_desktop.document.document import Document
from psobp_desktop.runtime.jobs import Job, JobName
from psobp_desktop.runtime.kernels import await_kernels
from psobp_desktop.runtime.language import tr
from psobp_desktop.widgets.basics import (
    STRETCH,
    Choice,
    Grow,
    button,
    column,
    disable_unless,
    label,
    row,
    scrolled,
)
from psobp_desktop.widgets.notice import Notices
from psobp_desktop.widgets.section_view import SectionView
from psobp_engine.cohort.cohort import Cohort
from psobp_engine.reports.transfer import transfer_section
from psobp_engine.results.records import RunResults
from psobp_engine.results.transfer import Transfer
from psobp_engine.runtime.control import Control
from psobp_engine.settings.settings import Settings
from psobp_engine.validation.transfer_columns import site_columns, time_columns

_BAR_PIXELS = 160  # and as many steps, so that it moves smoothly


class TransferTab(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self.document = document
        self.result: Transfer | None = None  # the one on show
        self._job: Job | None = None
        self._searched: Cohort | None = None  # the cohort whose columns are `_columns`
        self._columns: dict[str, str] = {}
        self.choice = Choice(letters=24)
        self.choice.setAccessibleName(tr("Validate by"))
        self.start = button(tr("Start"), self._start, "primary", "play")
        self.stop = button(tr("Stop"), self._stop)
        self.bar = QProgressBar(textVisible=False, maximum=_BAR_PIXELS)
        self.bar.setFixedSize(_BAR_PIXELS, 8)
        self.hint = label(style="muted")
        self.notices = Notices()
        self.view = SectionView()
        caption = label(tr("Validate by"), wrap=False)
        controls = row(caption, self.choice, self.start, self.stop, self.bar, STRETCH)
        findings = scrolled(column(self.view))
        self.setLayout(column(controls, self.hint, self.notices, Grow(findings), margin=8))
        self.choice.activated.connect(self._choose)
        document.jobs.ticked.connect(self._show_progress)
        document.jobs.changed.connect(self._refresh)
        document.reviewed.connect(self._refresh)
        document.runs_changed.connect(self._refresh)
        document.results_changed.connect(self._refresh)
        self._refresh()

    @property
    def _is_running(self) -> bool:
        return self._job is not None and self.document.jobs.get(JobName.EXPERIMENT) is self._job

    def _cohort(self) -> Cohort | None:
        """The run's own, unless the data have changed since."""
        run = self.document.run
        cohort = self.document.cohort
        if run is None or cohort is None or self.document.is_stale(run):
            return None
        return cohort.under(run.model.settings.preset)

    def _kept(self) -> dict[str, Transfer]:
        run = self.document.run
        transfers = self.document.project.results_of(run).transfers if run else ()
        return {each.column: each for each in transfers}

    def _refresh(self) -> None:
        cohort = self._cohort()
        if cohort is not self._searched:
            self._searched = cohort
            self._columns = _columns_on_offer(cohort) if cohort else {}
        kept = self._kept()
        finished = {name: _offer(each.title, each.is_by_time) for name, each in kept.items()}
        self.choice.offer(finished | self._columns)
        why_not = self._why_not()
        disable_unless(self.start, not why_not, why_not)
        self.choice.setEnabled(not self._is_running)
        self.stop.setVisible(self._is_running)
        self.bar.setVisible(self._is_running)
        self._show(kept.get(self.choice.value))
        about = tr(
            "Would it hold in later years, or at another site? This trains again with the run's "
            "settings, on the earlier people or without each site in turn, and tests on the rest."
        )
        self.hint.setText(about if self._is_running else why_not or about)
        self.hint.setVisible(self.result is None)

    def _why_not(self) -> str:
        jobs = self.document.jobs
        if jobs.get(JobName.TRAIN) or jobs.get(JobName.EXPERIMENT):
            return tr("Something is running. Stop it in the Training step, or wait.")
        if self._searched is None:
            return tr("Train on the data as they now stand first.")
        if self.choice.value not in self._columns:
            return tr("This needs a column with the date or year of the exam, or with the site.")
        return ""

    def _show(self, result: Transfer | None) -> None:
        if result is not self.result:
            self.result = result
            self.view.show_section(transfer_section(result) if result else None)

    def _choose(self) -> None:
        self.notices.clear()
        self._refresh()

    def _show_progress(self) -> None:
        if self._job and (progress := self._job.control.progress):
            self.bar.setValue(round(_BAR_PIXELS * progress.fraction))

    def _start(self) -> None:
        document = self.document
        run = document.run
        cohort = self._cohort()
        if run is None or cohort is None:
            return
        name = self.choice.value
        settings = document.settings_of(run)

        def keep(result: Transfer) -> None:
            document.change_run_results(run, lambda results: _with_transfer(results, result))

        self.notices.clear()
        self.bar.setValue(0)
        document.jobs.cancel(JobName.PREVIEW, JobName.REDUCT_COST)
        document.jobs.start(
            JobName.EXPERIMENT,
            lambda control: _validate(cohort, name, settings, control),
            done=keep,
            refused=self.notices.refuse,
            title=tr("Preparing"),
        )
        self._job = document.jobs.get(JobName.EXPERIMENT)
        self._refresh()

    def _stop(self) -> None:
        self.document.jobs.cancel(JobName.EXPERIMENT)


def _columns_on_offer(cohort: Cohort) -> dict[str, str]:
    times = time_columns(cohort)
    return {
        name: _offer(cohort.table[name].setup.title, is_by_time=name in times)
        for name in (*times, *site_columns(cohort))
    }


def _offer(title: str, is_by_time: bool) -> str:
    if is_by_time:
        return tr("Time: {name}", name=title)
    return tr("Site: {name}", name=title)


def _with_transfer(results: RunResults, new: Transfer) -> RunResults:
    others = tuple(each for each in results.transfers if each.column != new.column)
    return replace(results, transfers=(*others, new))


def _validate(cohort: Cohort, name: str, settings: Settings, control: Control) -> Transfer:
    """On the job's thread. It imports late, since that loads numba."""
    await_kernels(control)
    from psobp_engine.experiments.transfer import validate_transfer
    from psobp_engine.validation.transfer_plan import plan_transfer

    return validate_transfer(plan_transfer(cohort, name), settings, control)
