"""The Data step."""

from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QSplitter, QWidget

from psobp_desktop.data.column_dialog import ColumnDialog
from psobp_desktop.data.column_panel import ColumnPanel
from psobp_desktop.data.find_bar import FindBar
from psobp_desktop.data.grid import TableGrid
from psobp_desktop.data.import_dialog import ImportDialog
from psobp_desktop.data.problem_list import ProblemList
from psobp_desktop.data.restrictions import RestrictionDialog, RestrictionLinks
from psobp_desktop.data.review_notices import ReviewNotices
from psobp_desktop.data.side_panel import SidePanel
from psobp_desktop.data.study_bar import StudyBar
from psobp_desktop.document.document import Document
from psobp_desktop.document.table_edit import TableOrigin, TableState
from psobp_desktop.document.table_files import reshaped
from psobp_desktop.runtime.jobs import JobName
from psobp_desktop.runtime.language import say, tr
from psobp_desktop.widgets.basics import (
    STRETCH,
    Grow,
    action,
    button,
    card,
    column,
    disable_unless,
    holder,
    label,
    row,
    tip,
)
from psobp_desktop.widgets.fitting import OneOrTwoLines
from psobp_desktop.widgets.lazy_page import LatePage
from psobp_desktop.widgets.step import StepView
from psobp_engine.cohort.proposal import propose_roles
from psobp_engine.cohort.review import Review
from psobp_engine.runtime.control import Control
from psobp_engine.tables.codes import keeping
from psobp_engine.tables.editing.edits import set_up
from psobp_engine.tables.reading import ReadOptions
from psobp_engine.tables.table import Table

_COMPARISON_SIGNS = ("<", ">", "=")  # a filter that starts so looks in the selected column only


class DataStep(StepView):
    def __init__(self, document: Document) -> None:
        super().__init__(document, document.reviewed)
        self.study = StudyBar(document)
        self.account = label(style="heading")
        self.totals = label()
        self.notices = ReviewNotices(
            document, derive_column=self._add_column, ask_visit_gap=self.study.ask_visit_gap
        )
        self.grid = TableGrid(document)
        self._side = LatePage(partial(SidePanel, document, self.grid))
        self.restrictions = RestrictionLinks(document)
        self.import_options = button(tr("Import options…"), self._ask_import_options)
        self.problems = ProblemList()
        self.find_bar = FindBar(document, self.grid)
        self.filter = _filter_field()
        self._shown_count = label(style="muted", wrap=False)
        self._lay_out()

        action(self.grid.column_menu, tr("Add or derive a column…"), self._add_column)
        action(self, "", self.find_bar.toggle, keys="Ctrl+F")
        self.study.study_chosen.connect(self.outdate)
        self.grid.cells.arranged.connect(self._show_filter)
        self.filter.textEdited.connect(self._filter_rows)
        self.problems.cell_wanted.connect(self._go_to_cell)
        self.problems.values_wanted.connect(self._keep_as_values)
        self.restrictions.refresh()

    @property
    def side(self) -> SidePanel:
        return self._side.contents

    @property
    def panel(self) -> ColumnPanel:
        return self.side.column

    def _lay_out(self) -> None:
        """The study on top. Below it the table over its problems, and the panel beside them."""
        table = holder(column(self._tool_row(), self.find_bar, self.grid, spacing=6))
        split = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=8)
        split.addWidget(table)
        split.addWidget(self.problems)
        split.setSizes([480, 130])
        split.setStretchFactor(0, 1)  # the table takes any spare height
        side = card(column(self._side), margin=10)
        side.setFixedWidth(290)
        summary = (self.account, row(Grow(self.totals), self.restrictions), self.notices)
        top = card(column(self.study, *summary, spacing=6), margin=10)
        self.setLayout(column(top, Grow(row(split, side)), margin=10))

    def _tool_row(self) -> QWidget:
        rows = button(tr("Row"), style="menu")
        rows.setMenu(self.grid.row_menu)
        columns = button(tr("Column"), style="menu")
        columns.setMenu(self.grid.column_menu)
        find = button(tr("Find and replace"), self.find_bar.toggle, icon_name="search")
        restrict = button(tr("Restrict…"), self._ask_restriction, icon_name="funnel")
        tip(restrict, tr("Train only on the rows that meet a condition, such as an age range."))
        editing = row(rows, columns, find, restrict, STRETCH)
        showing = row(self.filter, self._shown_count, STRETCH, self.import_options)
        if self.document.source is None:
            self.import_options.hide()
        return OneOrTwoLines(holder(editing), holder(showing))

    def refresh(self) -> None:
        disable_unless(
            self.import_options,
            self.document.origin is not TableOrigin.FILES,
            tr("This table was combined from several files. Options apply to one file."),
        )
        review = self.document.review
        if review is None:
            self.account.setText(tr("Checking the table…"))
            return
        self.account.setText(_headline(review))
        self.totals.setText(say(review.cohort.totals) if review.cohort else "")
        tip(self.account, say(review.cohort.account) if review.cohort else "")
        self.totals.setVisible(review.cohort is not None)
        self.problems.show_review(review)
        self.notices.show_review(review, self.study.shortfall)

    def _add_column(self) -> None:
        ColumnDialog(self, self.document).open()

    def _ask_restriction(self) -> None:
        selected = self.grid.cells.table.names[self.grid.column_at]
        RestrictionDialog(self, self.document, selected).open()

    def _filter_rows(self, text: str) -> None:
        cells = self.grid.cells
        is_comparison = text.lstrip().startswith(_COMPARISON_SIGNS)
        name = cells.table.names[self.grid.column_at] if is_comparison else None
        cells.set_arrangement(replace(cells.arrangement, filter_text=text, filter_in=name))

    def _show_filter(self) -> None:
        cells = self.grid.cells
        text = cells.arrangement.filter_text
        if self.filter.text() != text:  # setting it needlessly would move the cursor
            self.filter.setText(text)
        self._shown_count.setText(tr("{n:,} shown", n=len(cells.rows)) if text else "")

    def _go_to_cell(self, table_row: int, at: int) -> None:
        is_filtered_out = table_row not in self.grid.cells.rows
        if is_filtered_out:
            self._filter_rows("")
            self.document.jobs.finish(JobName.ARRANGE)
        places = np.flatnonzero(self.grid.cells.rows == table_row)
        if len(places):  # an edit since the review may have deleted the row
            self.grid.go_to(int(places[0]), at)

    def _keep_as_values(self, name: str, codes: tuple[str, ...]) -> None:
        table = self.document.table
        if found := table.find(name):  # an edit since the review may have deleted it
            setup = keeping(found.setup, codes)
            change = partial(set_up, at=table.columns.index(found), setup=setup)
            self.document.edit(tr("Set up a column"), change)

    def _ask_import_options(self) -> None:
        document = self.document
        if document.source is None:
            return
        warning = ""
        if document.origin is TableOrigin.SHEETS:
            warning = tr("This replaces the combined sheets with one. Undo brings them back.")
        elif document.has_table_edits:
            warning = tr("This replaces the table and its edits. Undo brings them back.")
        dialog = ImportDialog(self, document.source, document.project.options, warning)
        dialog.chosen.connect(self._replace_table)
        dialog.open()

    def _replace_table(self, table: Table, options: ReadOptions) -> None:
        def replacement(_: TableState, control: Control) -> TableState:
            shaped = reshaped(table, control)
            return TableState(shaped, propose_roles(shaped), TableOrigin.ONE_TABLE)

        document = self.document
        document.set_read_options(options)
        document.rebuild_table(tr("Import options"), replacement, document.refuse)


def _headline(review: Review) -> str:
    if review.cohort is None:
        return tr("{n:,} {n:row|rows}", n=len(review.table))
    if review.cohort.visits:
        return say(review.cohort.visits.flow.sentence)
    return say(review.cohort.account)


def _filter_field() -> QLineEdit:
    field = QLineEdit(placeholderText=tr("Filter rows"), clearButtonEnabled=True)
    field.setFixedWidth(150)
    tip(field, tr("Text to look for in any column. Or, in the selected column: =text, >140, <=90."))
    return field
