"""The Reduction step. It runs by itself whenever it is shown and out of date."""

from functools import partial

from PySide6.QtWidgets import QMenu, QPushButton, QTabWidget, QWidget

from psobp_desktop.document.document import Document
from psobp_desktop.reduction.cut_editor import CutEditor
from psobp_desktop.reduction.force_choice import ForceChoice
from psobp_desktop.reduction.growth_plot import GrowthPlot
from psobp_desktop.reduction.lists import RuleList, VerdictList, attribute_titles
from psobp_desktop.reduction.work import measure_cost, reduce_attributes
from psobp_desktop.runtime.jobs import JobName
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
from psobp_desktop.widgets.icons import icon
from psobp_desktop.widgets.notice import Notices
from psobp_desktop.widgets.parameters import ParameterRows
from psobp_desktop.widgets.step import StepView
from psobp_engine.cohort.cohort import Cohort
from psobp_engine.results.reduction import FinishedReduction, ReductionInputs
from psobp_engine.roughsets.findings import Analysis
from psobp_engine.runtime.messages import Message
from psobp_engine.settings.settings import Settings
from psobp_engine.tables.export import save_sheet
from psobp_engine.training.attribute_use import actual_use, planned_use

_COMMON_SETTINGS = ("reducer", "completion", "discretiser", "bins")
_GREEDY_SETTINGS = (*_COMMON_SETTINGS, "coverage")


class ReductionStep(StepView):
    def __init__(self, document: Document) -> None:
        super().__init__(
            document, document.reviewed, document.settings_changed, document.runs_changed
        )
        self.analysis: Analysis | None = None  # the one on show, which may be out of date
        self._last_inputs: ReductionInputs | None = None  # of the last reduction that was started
        self._selected_attribute: int | None = None

        self.parameters = ParameterRows(document, _GREEDY_SETTINGS)
        self._reducts_title = label(tr("Reduct to use"), "muted")
        self.reducts = Choice()
        self.force = ForceChoice(document)
        self.export = self._export_button()
        self.again = button(tr("Run again"), self._run_again)

        self.summary = label(style="title")
        self.use = label()
        self.cost = label(style="muted")
        self.notices = Notices()
        self.attributes = VerdictList()
        self.growth = GrowthPlot()
        self.cuts = CutEditor(document)
        self.rules = RuleList()
        self.tabs = self._findings_tabs()

        findings = column(
            self.summary, self.use, self.cost, self.notices, Grow(self.tabs), spacing=4
        )
        self.setLayout(row(self._side_card(), findings, margin=10, spacing=12))
        self._show_reduct_choice(False)
        self.attributes.selectionModel().selectionChanged.connect(self._show_selected_attribute)
        self.parameters.checked.connect(self._show_setting_errors)
        self.reducts.activated.connect(self._use_reduct)
        document.jobs.changed.connect(self._show_activity)

    def refresh(self) -> None:
        cohort = self.document.cohort
        settings = self.document.settings
        is_greedy = settings.reducer == "greedy"
        self.parameters.show_only(_GREEDY_SETTINGS if is_greedy else _COMMON_SETTINGS)
        if not cohort:
            self._abandon_reduction()
            review = self.document.review
            self._show_obstacle(review.obstacle if review else None)
        elif ReductionInputs.of(cohort, settings) != self._last_inputs:
            self._abandon_reduction()
            self._show_or_start_reduction(cohort, settings)
        self._show_activity()

    def _export_button(self) -> QPushButton:
        menu = QMenu(self)
        action(menu, tr("Reducts…"), partial(self._export, "reducts"))
        action(menu, tr("Cuts…"), partial(self._export, "cuts"))
        action(menu, tr("Rules…"), partial(self._export, "rules"))
        export = button(tr("Export"), style="menu")
        export.setIcon(icon("download"))
        export.setMenu(menu)
        return export

    def _side_card(self) -> QWidget:
        hint = tr(
            "Every training run reduces the attributes with these settings, afresh in each fold. "
            "Here you see the result on all rows. "
            "Rank is the reducer's own order, not the size of an effect."
        )
        controls = column(
            self.parameters,
            self._reducts_title,
            self.reducts,
            label(tr("Selected attribute"), "muted"),
            self.force,
            STRETCH,
            label(hint, "muted"),
            row(self.export, self.again, STRETCH),
        )
        side = card(controls)
        side.setFixedWidth(290)
        return side

    def _findings_tabs(self) -> QTabWidget:
        plots = row(Grow(self.growth), Grow(self.cuts))
        tabs = QTabWidget()
        tabs.addTab(holder(column(Grow(self.attributes), Grow(plots))), tr("Attributes"))
        tabs.addTab(self.rules, tr("Rules"))
        return tabs

    def _run_again(self) -> None:
        self._last_inputs = None
        self.document.forget_reduction()
        self.refresh()

    def _abandon_reduction(self) -> None:
        self._last_inputs = None
        self.document.jobs.cancel(JobName.REDUCE, JobName.REDUCT_COST)

    def _show_or_start_reduction(self, cohort: Cohort, settings: Settings) -> None:
        self._last_inputs = ReductionInputs.of(cohort, settings)
        self.notices.clear()
        if kept := self.document.reduction:
            self._show_reduction(cohort, settings, kept)
            return
        self.document.jobs.start(
            JobName.REDUCE,
            partial(reduce_attributes, cohort, settings),
            done=partial(self._take_analysis, cohort, settings),
            refused=self._show_obstacle,
            title=tr("Reducing attributes"),
        )

    def _take_analysis(self, cohort: Cohort, settings: Settings, analysis: Analysis) -> None:
        reduction = FinishedReduction(ReductionInputs.of(cohort, settings), analysis)
        self.document.keep_reduction(reduction)
        self._show_reduction(cohort, settings, reduction)

    def _show_reduction(
        self, cohort: Cohort, settings: Settings, reduction: FinishedReduction
    ) -> None:
        analysis = reduction.analysis
        self.analysis = analysis
        self.attributes.show_analysis(analysis, settings)
        self.rules.show_analysis(analysis)
        self._offer_reducts(analysis)
        self.growth.show_analysis(analysis)
        self.attributes.choose_attribute(self._attribute_to_select(analysis))
        if settings.reducer != "none" and reduction.cost is None:
            self._start_measuring_cost(cohort, settings)

    def _start_measuring_cost(self, cohort: Cohort, settings: Settings) -> None:
        self.document.jobs.start(
            JobName.REDUCT_COST,
            partial(measure_cost, cohort, settings),
            done=self.document.keep_reduct_cost,
            refused=self._show_obstacle,
            title=tr("Measuring held-out error"),
        )

    def _show_activity(self) -> None:
        jobs = self.document.jobs
        reduction = self.document.reduction
        is_reducing = jobs.get(JobName.REDUCE) is not None
        is_measuring = jobs.get(JobName.REDUCT_COST) is not None
        is_busy = is_reducing or is_measuring
        cost = say(reduction.cost) if reduction and reduction.cost else ""
        self.cost.setText(tr("Measuring held-out error") + "…" if is_measuring else cost)
        self.use.setText(self._use_text(reduction.analysis) if reduction else "")
        self.tabs.setEnabled(reduction is not None and not is_reducing)
        self.again.setVisible(bool(self.document.cohort) and not is_busy and not cost)
        disable_unless(self.export, self.tabs.isEnabled(), tr("There is no reduct yet."))
        if is_reducing:
            self.summary.setText(tr("Reducing attributes") + "…")
        elif reduction:
            self.summary.setText(say(reduction.analysis.summary))
        else:
            self.summary.setText(tr("There is no reduct yet."))

    def _use_text(self, analysis: Analysis) -> str:
        lines = [planned_use(analysis, self.document.settings)]
        if run := self.document.run:
            lines.append(actual_use(run, analysis))
        return "\n".join(say(line) for line in lines)

    def _show_obstacle(self, obstacle: Message | None) -> None:
        self.notices.set([obstacle] if obstacle else [], "warning")
        self._show_activity()

    def _show_setting_errors(self) -> None:
        self.notices.set(list(self.parameters.errors.values()), "error")

    def _offer_reducts(self, analysis: Analysis) -> None:
        titles = attribute_titles(analysis)
        texts = [", ".join(titles[at] for at in sorted(reduct)) for reduct in analysis.reducts]
        self.reducts.offer(dict(enumerate(texts)))
        self.reducts.select(analysis.reducts.index(analysis.reduct))
        self._show_reduct_choice(len(analysis.reducts) > 1)

    def _show_reduct_choice(self, has_choice: bool) -> None:
        self.reducts.setVisible(has_choice)
        self._reducts_title.setVisible(has_choice)

    def _use_reduct(self, position: int) -> None:
        self.document.set_settings(self.document.settings.but(reduct_number=position + 1))

    def _attribute_to_select(self, analysis: Analysis) -> int:
        """The one that was selected before, or else the best that has cuts to show."""
        if self._selected_attribute is not None:
            return min(self._selected_attribute, len(analysis.verdicts) - 1)
        with_cuts = (at for at in self.attributes.positions if analysis.data.cuts[at])
        return next(with_cuts, 0)

    def _show_selected_attribute(self) -> None:
        position = self.attributes.chosen_attribute()
        if self.analysis is None or position is None:
            return
        self._selected_attribute = position
        table = self.analysis.data.table
        setup = table.attributes[position]
        cuts = self.analysis.data.cuts[position]
        self.cuts.show_attribute(setup, table.values[:, position], cuts.points if cuts else None)
        self.force.show_attribute(setup.name, is_required=position in table.required)

    def _export(self, sheet_name: str) -> None:
        from psobp_engine.roughsets.export import SHEETS

        analysis = self.analysis
        if analysis is None:
            return
        make_sheet = SHEETS[sheet_name]
        if path := dialogs.ask_save(self, tr("Export"), sheet_name, dialogs.sheet_kinds()):
            self.document.write(
                path, lambda control: save_sheet(make_sheet(analysis), path, control)
            )
