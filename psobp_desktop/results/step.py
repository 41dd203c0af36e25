"""The Results step: a verdict, then figures beside their baselines, then plots."""

from functools import partial

from PySide6.QtWidgets import QLayout, QStackedLayout

from psobp_desktop.document.document import Document
from psobp_desktop.results.figure_list import FigureList
from psobp_desktop.results.plots import result_plots
from psobp_desktop.results.report import save_report
from psobp_desktop.results.save_dialog import SaveDialog
from psobp_desktop.results.shown import ShownResults
from psobp_desktop.results.work import evaluate_on_files, figures_by_level
from psobp_desktop.runtime.jobs import JobName
from psobp_desktop.runtime.language import tr
from psobp_desktop.widgets import dialogs
from psobp_desktop.widgets.basics import (
    STRETCH,
    Choice,
    Grow,
    button,
    clear,
    column,
    disable_unless,
    holder,
    label,
    row,
    scrolled,
)
from psobp_desktop.widgets.notice import OUT_OF_DATE, Notices
from psobp_desktop.widgets.plot import Plot
from psobp_desktop.widgets.step import StepView
from psobp_engine.model import wording
from psobp_engine.model.figures import Validation
from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.table import Table
from psobp_engine.training.run import Run
from psobp_engine.validation.evaluation import Evaluation
from psobp_engine.validation.groups import MIN_GROUP, splittable

# Where the results on show come from.
_CROSS_VALIDATION = "cross-validation"
_EXTERNAL_TEST = "external test"


class ResultsStep(StepView):
    def __init__(self, document: Document) -> None:
        super().__init__(document, document.runs_changed, document.reviewed)
        self._run: Run | None = None
        self.external: Evaluation | None = None  # the latest test of this run on another table
        self.groups: dict[str, Validation] = {}  # empty unless the figures are split

        self.verdict = label(style="title")
        self.detail = label(style="muted")
        self.notices = Notices()
        self.source = Choice(letters=24)
        self.split = Choice(letters=16)
        self.test = button(tr("Test on another table…"), self._test_on_another_table)
        self.report = button(tr("Report as PDF…"), self._save_report)
        self.save = button(tr("Save model…"), self._save_model, "primary")
        self.figures = FigureList()
        self.plots: list[Plot] = []
        self._plot_row = row()

        self._empty_page = self.no_model_yet()
        self._results_page = scrolled(self._lay_out_results())
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self._empty_page)
        self._pages.addWidget(self._results_page)
        self.source.activated.connect(self._show_results)
        self.split.activated.connect(self._split_figures)

    def refresh(self) -> None:
        run = self.document.run
        self.document.jobs.cancel(JobName.RESULTS)
        if run is None:
            self._pages.setCurrentWidget(self._empty_page)
            return
        self._pages.setCurrentWidget(self._results_page)
        # Describing a model as it is saved makes a new run, but one with the same trace.
        is_same_fit = self._run is not None and run.trace is self._run.trace
        if not is_same_fit:
            self.external = None
        self._run = run
        self._choose_source(_CROSS_VALIDATION)

    def _lay_out_results(self) -> QLayout:
        controls = row(self.source, self.split, STRETCH, self.test, self.report, self.save)
        plot_area = holder(self._plot_row)
        plot_area.setMinimumHeight(250)
        return column(
            self.verdict,
            self.detail,
            self.notices,
            controls,
            self.figures,
            Grow(plot_area),
            margin=12,
        )

    def _shown(self) -> ShownResults | None:
        if self._run is None:
            return None
        external = self.external if self.source.value == _EXTERNAL_TEST else None
        return ShownResults(self._run, external)

    def _table_behind(self, shown: ShownResults) -> Table:
        """A cohort's table adds what visits tell, such as who is a returning patient."""
        review = self.document.review
        cohort = shown.external.cohort if shown.external else review and review.cohort
        return cohort.table if cohort else self.document.table

    def _choose_source(self, source: str) -> None:
        options = {_CROSS_VALIDATION: tr("Cross-validation")}
        if self.external:
            options[_EXTERNAL_TEST] = tr("Test on {table}", table=self.external.cohort.table.name)
        self.source.offer(options)
        self.source.select(source)
        self._show_results()

    def _show_results(self) -> None:
        shown = self._shown()
        if shown is None:
            return
        is_stale = self.document.is_stale(shown.run)
        self.verdict.setText(shown.verdict())
        self.detail.setText(shown.detail())
        self.notices.set([wording.INVENTED] if shown.run.model.invented else [], "warning")
        if is_stale:
            self.notices.add(OUT_OF_DATE, "warning")
        for warning in shown.external.warnings if shown.external else ():
            self.notices.add(warning, "warning")
        self._offer_splits(shown, is_stale)
        self._show_plots(shown)
        self._show_figures(groups={})

    def _offer_splits(self, shown: ShownResults, is_stale: bool) -> None:
        options: dict[str | None, str] = {None: tr("Everyone")}
        for name in splittable(self._table_behind(shown)):
            options[name] = tr("Split by {name}", name=name)
        self.split.offer(options)
        self.split.select(None)
        # A split looks each held-out row up in its table, which must not have changed since.
        rows_match_table = shown.external is not None or not is_stale
        disable_unless(
            self.split,
            shown.held_out and rows_match_table,
            tr("This needs validated results that are up to date."),
        )

    def _show_plots(self, shown: ShownResults) -> None:
        clear(self._plot_row)
        if shown.held_out and shown.validation:
            self.plots = result_plots(shown.run.model, shown.held_out, shown.validation)
        else:
            self.plots = []
        for plot in self.plots:
            self._plot_row.addWidget(plot, stretch=1)

    def _show_figures(self, groups: dict[str, Validation]) -> None:
        """With no groups, the figures are those of everyone."""
        self.groups = groups
        shown = self._shown()
        if shown is None or shown.validation is None:
            self.figures.hide()
            return
        self.figures.show()
        everyone = {tr("Everyone"): shown.validation}
        self.figures.show_groups(groups or everyone, shown.run.model.study)

    def _split_figures(self) -> None:
        shown = self._shown()
        column_name = self.split.value
        if not (shown and shown.held_out and column_name):
            self._show_figures(groups={})
            return
        self.document.jobs.start(
            JobName.RESULTS,
            partial(figures_by_level, shown.held_out, self._table_behind(shown), column_name),
            done=self._take_groups,
            refused=self.notices.refuse,
            title=tr("Measuring held-out error"),
        )

    def _take_groups(self, groups: dict[str, Validation]) -> None:
        if not groups:
            self.notices.refuse(tr("No level has the {n} rows that a figure needs.", n=MIN_GROUP))
        self._show_figures(groups)

    def _test_on_another_table(self) -> None:
        if self._run is None:
            return
        if paths := dialogs.ask_open_several(self, tr("Test on another table…")):
            self.document.jobs.start(
                JobName.RESULTS,
                partial(evaluate_on_files, self.document.project, self._run, paths),
                done=self._take_evaluation,
                refused=self.notices.refuse,
                title=tr("Reading"),
            )

    def _take_evaluation(self, evaluation: Evaluation) -> None:
        self.external = evaluation
        self._choose_source(_EXTERNAL_TEST)

    def _save_model(self) -> None:
        if self._run:
            SaveDialog(self, self.document, self._run.model).open()

    def _save_report(self) -> None:
        run = self._run
        if run is None:
            return
        path = dialogs.ask_save(self, tr("Model report"), f"report-{run.model.id}", {".pdf": "PDF"})
        if not path:
            return
        # The report lists groups below the cross-validation, so those of a test would mislead.
        groups = self.groups if self.source.value == _CROSS_VALIDATION else {}
        try:
            save_report(run, groups, self.external, path)
        except Refusal as refusal:
            self.notices.refuse(refusal.message)
        else:
            self.document.announce_saved(path)
