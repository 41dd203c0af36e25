"""The Reduction step. It runs by itself whenever it is shown and out of date."""

from functools import partial
from typing import TYPE_CHECKING

import numpy as np
from PySide6.QtWidgets import QMenu, QTabWidget

from psobp_desktop.document.document import Document
from psobp_desktop.document.reduction import FinishedReduction, ReductionInputs
from psobp_desktop.reduction.cut_editor import CutEditor
from psobp_desktop.runtime.jobs import JobName
from psobp_desktop.runtime.kernels import await_kernels
from psobp_desktop.runtime.language import say, tr
from psobp_desktop.widgets import dialogs
from psobp_desktop.widgets.basics import (
    STRETCH,
    Choice,
    Grow,
    action,
    button,
    card,
    column,
    disable_unless,
    holder,
    label,
    row,
)
from psobp_desktop.widgets.listing import Listing
from psobp_desktop.widgets.notice import Notices
from psobp_desktop.widgets.parameters import ParameterRows
from psobp_desktop.widgets.plot import Plot
from psobp_desktop.widgets.step import StepView
from psobp_engine.cohort.cohort import Cohort
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Message
from psobp_engine.settings.settings import Settings
from psobp_engine.tables.export import save_sheet

if TYPE_CHECKING:
    from psobp_engine.roughsets.analysis import Analysis

_SETTINGS = ("reducer", "completion", "discretiser", "bins", "coverage")


def _analyse(cohort: Cohort, settings: Settings, control: Control) -> "Analysis":
    await_kernels(control)
    from psobp_engine.roughsets.analysis import analyse
    from psobp_engine.roughsets.decision import onset_decision

    return analyse(onset_decision(cohort.people, settings.bins), settings, control)


def _price(cohort: Cohort, settings: Settings, control: Control) -> Message:
    from psobp_engine.experiments.reduct_cost import reduct_cost

    return reduct_cost(cohort, settings, control)


class ReductionStep(StepView):
    def __init__(self, document: Document) -> None:
        super().__init__(document, document.reviewed, document.settings_changed)
        self.analysis: Analysis | None = None  # the one on show, which may be out of date
        self._asked: ReductionInputs | None = None
        self._attribute: int | None = None
        self.parameters, self.notices = ParameterRows(document, _SETTINGS), Notices()
        self.summary, self.cost = label(style="title"), label()
        self.attributes, self.rules, self.cuts = (
            Listing(),
            Listing(sortable=True),
            CutEditor(document),
        )
        self.growth = Plot(tr("As attributes are added"), tr("Attributes"), tr("Share, %"))
        self.growth.legend_at(left=True, columns=2)
        self.growth.getAxis("left").setTicks([[(n, str(n)) for n in range(0, 101, 25)]])
        self.force = Choice(
            {
                "": tr("Let the reducer decide"),
                "force_in": tr("Force in"),
                "force_out": tr("Force out"),
            }
        )
        self.reducts, self._reducts_title = Choice(), label(tr("Reduct to use"), "muted")
        self.again = button(tr("Run again"), self._run_again)
        self.export, menu = button(tr("Export") + " ▾"), QMenu(self)
        self.export.setMenu(menu)
        for part, text in (
            ("reducts", tr("Reducts…")),
            ("cuts", tr("Cuts…")),
            ("rules", tr("Rules…")),
        ):
            action(menu, text, partial(self._export, part))
        hint = tr(
            "This is a preview on all rows. Validation repeats the reduction inside each fold."
        )
        side = card(
            column(
                self.parameters,
                self._reducts_title,
                self.reducts,
                label(tr("Selected attribute"), "muted"),
                self.force,
                STRETCH,
                label(hint, "muted"),
                row(self.export, self.again, STRETCH),
            )
        )
        side.setFixedWidth(290)
        self.tabs = QTabWidget()
        plots = row(Grow(self.growth), Grow(self.cuts))
        self.tabs.addTab(holder(column(Grow(self.attributes), Grow(plots))), tr("Attributes"))
        self.tabs.addTab(self.rules, tr("Rules"))
        self.setLayout(
            row(
                side,
                column(self.summary, self.cost, self.notices, Grow(self.tabs), spacing=4),
                margin=10,
                spacing=12,
            )
        )
        self.attributes.selectionModel().selectionChanged.connect(self._show_attribute)
        self.parameters.checked.connect(
            lambda: self.notices.set(list(self.parameters.errors.values()), "error")
        )
        self.force.activated.connect(self._force)
        self.reducts.activated.connect(
            lambda at: document.set_settings(document.settings.but(reduct_number=at + 1))
        )
        document.jobs.changed.connect(self._show_activity)

    def _inputs(self) -> ReductionInputs | None:
        cohort = self.document.cohort
        return ReductionInputs.of(cohort, self.document.settings) if cohort else None

    def refresh(self) -> None:
        document, settings = self.document, self.document.settings
        self.parameters.show_only(_SETTINGS if settings.reducer == "greedy" else _SETTINGS[:-1])
        if self._asked != self._inputs() or not document.cohort:
            self._asked = self._inputs()
            document.jobs.cancel(JobName.REDUCE, JobName.REDUCT_COST)
            document.forget_reduction()
            if cohort := document.cohort:
                self.notices.clear()
                work = partial(_analyse, cohort, settings)
                document.jobs.start(
                    JobName.REDUCE,
                    work,
                    partial(self._done, cohort, settings),
                    self._fail,
                    tr("Reducing attributes"),
                )
            else:
                self._fail(document.review.obstacle if document.review else None)
        self._show_activity()

    def _run_again(self) -> None:
        self._asked = None
        self.refresh()

    def _show_activity(self) -> None:
        jobs = self.document.jobs
        reduction = self.document.reduction
        self.cost.setText(say(reduction.cost) if reduction and reduction.cost else "")
        self.tabs.setEnabled(reduction is not None and not jobs.get(JobName.REDUCE))
        idle = not (jobs.get(JobName.REDUCE) or jobs.get(JobName.REDUCT_COST))
        self.again.setVisible(idle and not self.cost.text() and bool(self.document.cohort))
        disable_unless(self.export, self.tabs.isEnabled(), tr("There is no reduct yet."))
        if jobs.get(JobName.REDUCE):
            self.summary.setText(tr("Reducing attributes") + "…")
        elif reduction:
            self.summary.setText(say(reduction.analysis.summary))
        else:
            self.summary.setText(tr("There is no reduct yet."))

    def _fail(self, message: Message | None) -> None:
        self.notices.set([message] if message else [], "warning")
        self._show_activity()

    def _done(self, cohort: Cohort, settings: Settings, analysis: "Analysis") -> None:
        from psobp_engine.roughsets.export import rules_sheet

        self.analysis = analysis
        inputs = ReductionInputs.of(cohort, settings)
        self.document.keep_reduction(FinishedReduction(inputs, analysis))
        rows = [
            (
                setup.title,
                "✓ " + tr("kept") if v.kept else tr("dropped"),
                "–" if v.survival is None else f"{v.survival:.0%}",
                f"{v.significance:.3f}",
                tr("core") if v.core else "",
                say(v.reason),
            )
            for v, setup in zip(analysis.verdicts, analysis.data.table.attributes, strict=True)
        ]
        heads = [
            tr("Attribute"),
            tr("Result"),
            tr("Survives resampling"),
            tr("Significance"),
            tr("Core"),
            tr("Reason"),
        ]
        self.attributes.show_rows(heads, rows, numeric=(2, 3))
        # The core belongs to exact reducts. In noisy data it holds the noise too.
        self.attributes.setColumnHidden(4, settings.reducer == "stable")
        self.attributes.setColumnHidden(2, settings.reducer != "stable")
        rules, order = rules_sheet(analysis, say), [-4, -3, -2, -1, *range(len(analysis.reduct))]
        heads = [tr("Then"), tr("Support"), tr("Accuracy"), tr("Coverage")]
        self.rules.show_sheet(
            rules.picked(order, heads + [tr("If {name}", name=name) for name in rules.names[:-4]])
        )
        self.reducts.offer(
            {at: ", ".join(analysis.names(r)) for at, r in enumerate(analysis.reducts)}
        )
        self.reducts.select(analysis.reducts.index(analysis.reduct))
        for widget in (self.reducts, self._reducts_title):
            widget.setVisible(len(analysis.reducts) > 1)
        added, colours = np.arange(len(analysis.growth)), self.growth.colours
        self.growth.line(
            "resolved",
            added,
            100 * analysis.resolved,
            colours.second,
            tr("Conflicts resolved"),
            dash="dash",
        )
        self.growth.line(
            "dependency", added, 100 * analysis.growth, colours.accent, tr("Dependency")
        )
        self.growth.name_ticks("bottom", [str(k) for k in added] if len(added) < 16 else None)
        self.growth.frame((0, max(len(added) - 1, 1)), (0, 130))
        first_number = next((at for at, cuts in enumerate(analysis.data.cuts) if cuts), 0)
        self.attributes.choose(
            first_number if self._attribute is None else min(self._attribute, len(rows) - 1)
        )
        if settings.reducer != "none":
            work = partial(_price, cohort, settings)
            self.document.jobs.start(
                JobName.REDUCT_COST,
                work,
                self.document.keep_reduct_cost,
                self._fail,
                tr("Measuring held-out error"),
            )

    def _show_attribute(self) -> None:
        if self.analysis and (chosen := self.attributes.chosen()):
            at = self._attribute = chosen[0]
            data, settings = self.analysis.data, self.document.settings
            setup, cuts = data.table.attributes[at], data.cuts[at]
            self.cuts.show_attribute(setup, data.table.values[:, at], cuts.points if cuts else None)
            self.force.select(
                next(
                    (k for k in ("force_in", "force_out") if setup.name in getattr(settings, k)), ""
                )
            )
            disable_unless(
                self.force, at not in data.table.required, tr("Forecasts start from this age")
            )

    def _force(self) -> None:
        if self.analysis and self._attribute is not None:
            name, settings = self.analysis.verdicts[self._attribute].name, self.document.settings
            lists = {
                key: tuple(other for other in getattr(settings, key) if other != name)
                + (name,) * (key == self.force.value)
                for key in ("force_in", "force_out")
            }
            self.document.set_settings(settings.but(**lists))

    def _export(self, part: str) -> None:
        from psobp_engine.roughsets.export import SHEETS

        analysis = self.analysis
        if analysis and (path := dialogs.ask_save(self, tr("Export"), part, dialogs.sheet_kinds())):
            self.document.write(
                path, lambda control: save_sheet(SHEETS[part](analysis), path, control)
            )
