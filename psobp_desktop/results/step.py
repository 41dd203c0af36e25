"""The Results step: a verdict, then the evidence for it, by tab."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QLayout, QStackedLayout

from psobp_desktop.document.document import Document
from psobp_desktop.results.report import start_report
from psobp_desktop.results.save_dialog import SaveDialog
from psobp_desktop.results.shown import ShownResults
from psobp_desktop.results.split_table import split_section
from psobp_desktop.results.tabs import EvidenceTabs
from psobp_desktop.results.work import evaluate_on_files, split_figures
from psobp_desktop.runtime.jobs import JobName
from psobp_desktop.runtime.language import tr
from psobp_desktop.widgets import dialogs
from psobp_desktop.widgets.basics import (
    STRETCH,
    Choice,
    Grow,
    button,
    column,
    disable_unless,
    holder,
    label,
    row,
)
from psobp_desktop.widgets.fitting import OneOrTwoLines
from psobp_desktop.widgets.notice import OUT_OF_DATE, Notices
from psobp_desktop.widgets.passwords import start_with_password
from psobp_desktop.widgets.section_view import SectionView
from psobp_desktop.widgets.step import StepView
from psobp_engine.model import wording
from psobp_engine.model.figures import Validation
from psobp_engine.reports.held_out_sheet import held_out_sheet
from psobp_engine.results.external_test import ExternalTest
from psobp_engine.results.records import RunResults, Split
from psobp_engine.runtime.messages import Message
from psobp_engine.tables.export import save_sheet
from psobp_engine.tables.table import Table
from psobp_engine.training.run import Run
from psobp_engine.validation.groups import MIN_GROUP, Grouping, splittable
from psobp_engine.validation.held_out import HeldOut


class ResultsStep(StepView):
    def __init__(self, document: Document) -> None:
        super().__init__(document, document.runs_changed, document.reviewed)
        self._drawn = RunResults()
        self.groups: dict[str, Validation] = {}  # empty unless the figures are split

        self.verdict = label(style="title")
        self.detail = label(style="muted")
        self.notices = Notices()
        self.source = Choice(letters=14)
        self.split = Choice(letters=12)
        self.remove_test = button(tr("Remove this test"), self._remove_test, "link")
        self.test = button(tr("Test on another table…"), self._test_on_another_table)
        self.export = button(tr("Export forecasts…"), self._export_forecasts, icon_name="download")
        self.report = button(
            tr("Report…"), lambda: start_report(self, document), icon_name="file-text"
        )
        self.save = button(tr("Save model…"), self._save_model, "primary", "save")
        self.split_view = SectionView()
        self.tabs = EvidenceTabs(document)
        self.tabs.accuracy.page.insertWidget(0, self.split_view)

        self._empty_page = self.no_model_yet()
        self._results_page = holder(self._lay_out_results())
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self._empty_page)
        self._pages.addWidget(self._results_page)
        document.results_changed.connect(self._show_results_if_changed)
        self.tabs.horizon.refused.connect(self._refuse)
        self.tabs.horizon.changed.connect(self._show_results)
        self.source.activated.connect(self._choose_source)
        self.split.activated.connect(self._split_figures)
        self.split.activated.connect(lambda: self.tabs.setCurrentWidget(self.tabs.accuracy))

    @property
    def external(self) -> ExternalTest | None:
        """The test on another table that is shown."""
        return self._results.test

    @property
    def _results(self) -> RunResults:
        run = self.document.run
        return self.document.project.results_of(run) if run else RunResults()

    def refresh(self) -> None:
        self.document.jobs.cancel(JobName.RESULTS)
        has_run = self.document.run is not None
        self._pages.setCurrentWidget(self._results_page if has_run else self._empty_page)
        self._show_results()

    def _lay_out_results(self) -> QLayout:
        choices = row(self.source, self.split, self.remove_test, STRETCH)
        buttons = (self.test, self.export, self.report, self.save)
        controls = OneOrTwoLines(holder(choices), holder(row(STRETCH, *buttons)))
        return column(
            self.verdict,
            self.detail,
            self.notices,
            controls,
            Grow(self.tabs),
            margin=12,
        )

    def _shown(self) -> ShownResults | None:
        run = self.document.run
        return ShownResults(run, self.external) if run else None

    def _own_table(self) -> Table:
        """A cohort's table adds what visits tell, such as who is a returning patient."""
        review = self.document.review
        return review.cohort.table if review and review.cohort else self.document.table

    def _choose_source(self) -> None:
        run = self.document.run
        position = self.source.value
        if run and position != self._results.shown_test:
            self.document.jobs.cancel(JobName.RESULTS)  # it may be splitting the other source
            self.document.change_run_results(run, partial(replace, shown_test=position, split=None))

    def _remove_test(self) -> None:
        run = self.document.run
        position = self._results.shown_test
        if run and position is not None:
            self.document.remove_test(run, position)

    def _show_results_if_changed(self) -> None:
        if self._results != self._drawn:
            self._show_results()

    def _show_results(self) -> None:
        shown = self._shown()
        if shown is None:
            return
        self._drawn = self._results
        self.verdict.setText(shown.verdict())
        self.detail.setText(shown.detail())
        self._show_warnings_alone()
        self._offer_sources()
        self._offer_export(shown)
        self.tabs.show_results(shown)
        self._show_split(shown)

    def _refuse(self, message: Message | str) -> None:
        """An error goes above the warnings about the figures, and never in their place."""
        self.notices.clear()
        self.notices.add(message, "error", {tr("Dismiss"): self._show_warnings_alone})
        for warning in self._warnings():
            self.notices.add(warning, "warning")

    def _show_warnings_alone(self) -> None:
        self.notices.set(self._warnings(), "warning")

    def _warnings(self) -> list[Message]:
        shown = self._shown()
        if shown is None:
            return []
        warnings = [wording.INVENTED] if shown.run.model.invented else []
        if self.document.is_stale(shown.run):
            warnings.append(OUT_OF_DATE)
        if shown.external:
            warnings.extend(shown.external.warnings)
        return warnings

    def _offer_sources(self) -> None:
        options: dict[int | None, str] = {None: tr("Cross-validation")}
        names = [test.table_name for test in self._results.tests]
        for position, name in enumerate(names):
            earlier = names[:position].count(name)
            title = f"{name} ({earlier + 1})" if earlier else name
            options[position] = tr("Test on {table}", table=title)
        self.source.offer(options)
        self.source.select(self._results.shown_test)
        self.remove_test.setVisible(self.external is not None)

    def _can_split(self, shown: ShownResults) -> bool:
        """A split looks each held-out row up in its table, which must not have changed since."""
        if shown.held_out is None:
            return False
        if shown.external:
            return True
        return self.document.review is not None and not self.document.is_stale(shown.run)

    def _grouping(self, shown: ShownResults, held: HeldOut, column_name: str) -> Grouping:
        if shown.external:
            return shown.external.groupings[column_name]
        return Grouping.of(self._own_table()[column_name], held)

    def _show_split(self, shown: ShownResults) -> None:
        names = list(shown.external.groupings) if shown.external else splittable(self._own_table())
        split = self._results.split
        if split and split.column not in names:
            split = None
        options: dict[str | None, str] = {None: tr("Everyone")}
        options |= {name: tr("Split by {name}", name=name) for name in names}
        self.split.offer(options)
        self.split.select(split.column if split else None)
        can_split = self._can_split(shown)
        disable_unless(
            self.split, can_split, tr("This needs validated results that are up to date.")
        )
        self._show_figures(split.figures if split else {})
        if split and not split.figures:
            self._refuse(tr("No level has the {n} rows that a figure needs.", n=MIN_GROUP))
        if split and can_split and self._has_regrouped(shown, split):
            self._show_figures(groups={})
            self._split_figures()

    def _has_regrouped(self, shown: ShownResults, split: Split) -> bool:
        """An edit of a column that is no attribute leaves the run up to date, but not its split."""
        if shown.held_out is None:
            return False
        return not split.grouping.matches(self._grouping(shown, shown.held_out, split.column))

    def _show_figures(self, groups: dict[str, Validation]) -> None:
        self.groups = groups
        self.split_view.setVisible(bool(groups))
        if run := self.document.run:
            self.split_view.show_section(split_section(groups, run.model.study) if groups else None)

    def _split_figures(self) -> None:
        shown = self._shown()
        if shown is None or shown.held_out is None:
            return
        column_name = self.split.value
        keep = partial(_keep_split, self.document, shown.run)
        if column_name is None:
            self.document.jobs.cancel(JobName.RESULTS)
            keep(None)
            return
        grouping = self._grouping(shown, shown.held_out, column_name)
        self.document.jobs.start(
            JobName.RESULTS,
            partial(split_figures, shown.held_out, column_name, grouping),
            done=keep,
            refused=self._refuse,
            title=tr("Measuring held-out error"),
        )

    def _test_on_another_table(self) -> None:
        run = self.document.run
        if run is None:
            return
        paths = dialogs.ask_open_several(self, tr("Test on another table…"))

        def start(password: str, refused: Callable[[Message], object]) -> None:
            self.document.jobs.start(
                JobName.RESULTS,
                partial(evaluate_on_files, self.document.project, run, paths, password),
                done=partial(_keep_test, self.document, run),
                refused=refused,
                title=tr("Reading"),
            )

        if paths:
            start_with_password(self, paths[0], start, self._refuse)

    def _save_model(self) -> None:
        if run := self.document.run:
            SaveDialog(self, self.document, run.model).open()

    def _offer_export(self, shown: ShownResults) -> None:
        can_export = shown.external is None and self._can_split(shown)
        why_not = tr("This is shown for the cross-validation, while its data are unchanged.")
        disable_unless(self.export, can_export, why_not)

    def _export_forecasts(self) -> None:
        run = self.document.run
        if run is None:
            return
        table = self._own_table()
        stem = f"held-out-{run.model.id}"
        path = dialogs.ask_save(self, tr("Export forecasts…"), stem, dialogs.sheet_kinds())
        if path:
            self.document.write(
                path, lambda control: save_sheet(held_out_sheet(run, table), path, control)
            )


def _keep_split(document: Document, run: Run, split: Split | None) -> None:
    document.change_run_results(run, lambda results: replace(results, split=split))


def _keep_test(document: Document, run: Run, test: ExternalTest) -> None:
    def with_test_shown(results: RunResults) -> RunResults:
        tests = (*results.tests, test)
        return replace(results, tests=tests, shown_test=len(tests) - 1, split=None)

    document.change_run_results(run, with_test_shown)
