"""The Results step: a verdict, then figures beside their baselines, then plots."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QStackedLayout

from psobp_desktop.document.document import Document
from psobp_desktop.results.plots import result_plots
from psobp_desktop.results.report import save_report
from psobp_desktop.results.save_dialog import SaveDialog
from psobp_desktop.runtime.jobs import JobName
from psobp_desktop.runtime.kernels import await_kernels
from psobp_desktop.runtime.language import say, tr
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
from psobp_desktop.widgets.listing import Listing
from psobp_desktop.widgets.notice import OUT_OF_DATE, Notices
from psobp_desktop.widgets.plot import Plot
from psobp_desktop.widgets.step import StepView
from psobp_engine.model import wording
from psobp_engine.model.figures import Validation
from psobp_engine.model.model import Model
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.tables.reading import read_table
from psobp_engine.training.run import Run
from psobp_engine.validation.external import Evaluation
from psobp_engine.validation.groups import MIN_GROUP, splittable, summarise_by
from psobp_engine.validation.held_out import HeldOut


def _test_on(model: Model, path: Path, control: Control) -> Evaluation:
    await_kernels(control)
    from psobp_engine.validation.external import evaluate

    return evaluate(model, read_table(path, None, control))


class ResultsStep(StepView):
    def __init__(self, document: Document) -> None:
        super().__init__(document, document.runs_changed, document.reviewed)
        self._run: Run | None = None
        self.external: Evaluation | None = None
        self.groups: dict[str, Validation] = {}
        self.plots: list[Plot] = []
        self.verdict, self.detail, self.notices = (
            label(style="title"),
            label(style="muted"),
            Notices(),
        )
        self.figures, self.source, self.split = Listing(), Choice(letters=24), Choice(letters=16)
        self._plot_row = row()
        self._plot_area = holder(self._plot_row)
        self._plot_area.setMinimumHeight(250)
        self.save = button(tr("Save model…"), self._save, "primary")
        self.report, self.test = (
            button(tr("Report as PDF…"), self._report),
            button(tr("Test on another table…"), self._test),
        )
        controls = row(self.source, self.split, STRETCH, self.test, self.report, self.save)
        body = column(
            self.verdict,
            self.detail,
            self.notices,
            controls,
            self.figures,
            Grow(self._plot_area),
            margin=12,
        )
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self.no_model_yet())
        self._pages.addWidget(scrolled(body))
        self.source.activated.connect(self._show_source)
        self.split.activated.connect(self._split)

    def refresh(self) -> None:
        document, run = self.document, self.document.run
        document.jobs.cancel(JobName.RESULTS)
        self._pages.setCurrentIndex(run is not None)
        if run is None:
            return
        if not (self._run and run.trace is self._run.trace):
            self.external = None
        self._run = run
        self._offer_sources()

    def _offer_sources(self, external: bool = False) -> None:
        others = (
            {True: tr("Test on {table}", table=self.external.cohort.table.name)}
            if self.external
            else {}
        )
        self.source.offer({False: tr("Cross-validation")} | others)
        self.source.select(external)
        self._show_source()

    def _shown(self) -> tuple[HeldOut | None, Validation | None]:
        if self.external and self.source.value:
            return self.external.held_out, self.external.validation
        return (self._run.held_out, self._run.model.validation) if self._run else (None, None)

    def _show_source(self) -> None:
        if self._run is None:
            return
        model, (held, validation) = self._run.model, self._shown()
        external, stale = (
            self.external if self.source.value else None,
            self.document.is_stale(self._run),
        )
        self.verdict.setText(
            say(wording.verdict(validation) if validation else wording.unfit_reason(model))
        )
        used = [attribute.setup.title for attribute in model.attributes]
        lines: list[Message | str] = (
            [wording.accuracy(validation)]
            if validation
            else [tr("Train with folds above 0, and let the run finish.")]
        )
        lines.append(
            external.cohort.account
            if external
            else tr("Attributes used: {names}.", names=tr(", ").join(used))
        )
        if len(self._run.reduct) < len(used) and not external:
            lines.append(tr("The reduct alone was less accurate, so all attributes were kept."))
        self.detail.setText(" ".join(map(say, lines)))
        self.notices.set([wording.INVENTED] * model.invented, "warning")
        if stale:
            self.notices.add(OUT_OF_DATE, "warning")
        table = external.cohort.table if external else self.document.table
        self.split.offer(
            {None: tr("Everyone")}
            | {name: tr("Split by {name}", name=name) for name in splittable(table)}
        )
        self.split.select(None)
        disable_unless(
            self.split,
            held and (external or not stale),
            tr("This needs validated results that are up to date."),
        )
        clear(self._plot_row)
        self.plots = result_plots(model, held, validation) if held and validation else []
        for plot in self.plots:
            self._plot_row.addWidget(plot, 1)
        self._show_figures({})

    def _split(self) -> None:
        held, name = self._shown()[0], self.split.value
        table = (
            self.external.cohort.table
            if self.external and self.source.value
            else self.document.table
        )
        if not (held and name):
            self._show_figures({})
            return

        def work(control: Control) -> dict[str, Validation]:
            await_kernels(control)
            return {
                f"{name}: {level}": each for level, each in summarise_by(held, table[name]).items()
            }

        self.document.jobs.start(
            JobName.RESULTS,
            work,
            self._show_groups,
            self.notices.refuse,
            tr("Measuring held-out error"),
        )

    def _show_groups(self, groups: dict[str, Validation]) -> None:
        if not groups:
            self.notices.refuse(tr("No level has the {n} rows that a figure needs.", n=MIN_GROUP))
        self._show_figures(groups)

    def _show_figures(self, groups: dict[str, Validation]) -> None:
        validation, self.groups = self._shown()[1], groups
        self.figures.setVisible(validation is not None)
        if validation and self._run:
            rows = [
                [f"{name} ({each.rows:,})" if at == 0 else "", *map(say, line)]
                for name, each in (groups or {tr("Everyone"): validation}).items()
                for at, line in enumerate(wording.figure_rows(each, self._run.model.study))
            ]
            heads = [
                tr("Held-out rows"),
                tr("Figure (95% interval)"),
                *map(say, wording.CONTENDERS.values()),
            ]
            self.figures.show_rows(heads, rows)
            self.figures.fit_height()

    def _test(self) -> None:
        if self._run and (path := dialogs.ask_open(self, tr("Test on another table…"))):
            work = partial(_test_on, self._run.model, path)
            self.document.jobs.start(
                JobName.RESULTS, work, self._tested, self.notices.refuse, tr("Reading")
            )

    def _tested(self, evaluation: Evaluation) -> None:
        self.external = evaluation
        self._offer_sources(external=True)

    def _save(self) -> None:
        if self._run:
            SaveDialog(self, self.document, self._run.model).open()

    def _report(self) -> None:
        run = self._run
        if run and (
            path := dialogs.ask_save(
                self, tr("Model report"), f"report-{run.model.id}", {".pdf": "PDF"}
            )
        ):
            try:
                save_report(run, {} if self.source.value else self.groups, self.external, path)
                self.document.announce_saved(path)
            except Refusal as refusal:
                self.notices.refuse(refusal.message)
