"""The Data step."""

from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QSplitter

from psobp_desktop.data.column_dialog import ColumnDialog
from psobp_desktop.data.column_panel import ColumnPanel
from psobp_desktop.data.find_bar import FindBar
from psobp_desktop.data.grid import TableGrid
from psobp_desktop.data.import_dialog import ImportDialog
from psobp_desktop.data.problem_list import ProblemList
from psobp_desktop.data.study_bar import StudyBar
from psobp_desktop.document.document import Document
from psobp_desktop.runtime.jobs import JobName
from psobp_desktop.runtime.language import say, tr
from psobp_desktop.widgets.basics import (
    STRETCH,
    Grow,
    action,
    button,
    card,
    column,
    holder,
    label,
    row,
    tip,
)
from psobp_desktop.widgets.notice import Notices
from psobp_desktop.widgets.step import StepView
from psobp_engine.cohort.proposal import propose_roles
from psobp_engine.tables.editing.edits import set_up
from psobp_engine.tables.reading import ReadOptions
from psobp_engine.tables.setup import Kind, Spelling
from psobp_engine.tables.table import Table

_NOTICES = 3


class DataStep(StepView):
    def __init__(self, document: Document) -> None:
        super().__init__(document, document.reviewed)
        self.study, self.grid, self.panel = (
            StudyBar(document),
            TableGrid(document),
            ColumnPanel(document),
        )
        self.problems, self.notices, self.find_bar = (
            ProblemList(),
            Notices(),
            FindBar(document, self.grid),
        )
        self.account, self._shown = label(style="heading"), label(style="muted", wrap=False)
        self.filter = QLineEdit(placeholderText=tr("Filter rows"), clearButtonEnabled=True)
        self.filter.setFixedWidth(170)
        tip(
            self.filter,
            tr("Text to look for in any column. Or, in the selected column: =text, >140, <=90."),
        )
        rows, columns = button(tr("Row") + " ▾"), button(tr("Column") + " ▾")
        rows.setMenu(self.grid.row_menu)
        columns.setMenu(self.grid.column_menu)
        action(
            self.grid.column_menu,
            tr("Add or derive a column…"),
            self._add_column,
        )
        options = button(tr("Import options…"), self._import_options)
        tools = row(
            rows,
            columns,
            button(tr("Find and replace"), self.find_bar.toggle),
            self.filter,
            self._shown,
            STRETCH,
            options,
        )
        options.setVisible(document.source is not None)
        action(self, "", self.find_bar.toggle, "Ctrl+F")
        split = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=8)
        split.addWidget(holder(column(tools, self.find_bar, self.grid, spacing=6)))
        split.addWidget(self.problems)
        split.setSizes([480, 130])
        split.setStretchFactor(0, 1)
        side = card(column(self.panel), margin=10)
        side.setFixedWidth(290)
        top = card(column(self.study, self.account, self.notices, spacing=6), margin=10)
        self.setLayout(column(top, Grow(row(split, side)), margin=10))
        self.study.study_chosen.connect(self.outdate)
        self.grid.column_chosen.connect(lambda: self.panel.show_column(self.grid.column_at))
        self.grid.cells.arranged.connect(self._show_filter)
        self.filter.textEdited.connect(self._filter)
        self.problems.cell_wanted.connect(self._jump)
        self.panel.show_column(0)

    def refresh(self) -> None:
        review = self.document.review
        if review is None:
            self.account.setText(tr("Checking the table…"))
            return
        cohort = review.cohort
        self.account.setText(
            say(cohort.account) if cohort else tr("{n:,} {n:row|rows}", n=len(review.table))
        )
        self.problems.show_review(review)
        self.notices.clear()
        for question in review.questions[:_NOTICES]:
            answers = {
                say(text): partial(self._answer, question.column, spelling)
                for text, spelling in question.answers
            }
            self.notices.add(question.text, "warning", answers)
        if self.study.shortfall:
            self.notices.add(self.study.shortfall, "warning")
        elif review.obstacle and review.obstacle.code != "ambiguous":
            dates = sum(each.kind == Kind.DATE for each in review.table.columns)
            derivable = dates > 1 and review.obstacle.code in ("no_onset_column", "date_for_age")
            self.notices.add(
                review.obstacle,
                "warning",
                {tr("Work it out from two dates…"): self._add_column} if derivable else {},
            )
        # Bad cells are in the problem list already.
        notices = [
            n
            for n in (cohort.notices if cohort else ())
            if n.code not in ("bad_cells", "healthy_as_cases")
        ]
        for notice in [*notices, *review.table.notes][: max(_NOTICES - len(self.notices.texts), 0)]:
            self.notices.add(notice, "warning" if notice.code == "leak_used" else "info")

    def _add_column(self) -> None:
        ColumnDialog(self, self.document).open()

    def _answer(self, name: str, spelling: Spelling) -> None:
        table = self.document.table
        setup = table[name].setup.but(spelling=spelling)
        if spelling.bare_unit:
            setup = setup.but(unit=spelling.bare_unit)
        self.document.edit(
            tr("Set up a column"), partial(set_up, at=table.names.index(name), setup=setup)
        )

    def _filter(self, text: str) -> None:
        cells = self.grid.cells
        within = (
            cells.table.names[self.grid.column_at] if text.lstrip()[:1] in ("<", ">", "=") else None
        )
        cells.set_arrangement(replace(cells.arrangement, filter_text=text, filter_in=within))

    def _show_filter(self) -> None:
        cells = self.grid.cells
        if self.filter.text() != cells.arrangement.filter_text:
            self.filter.setText(cells.arrangement.filter_text)
        self._shown.setText(tr("{n:,} shown", n=len(cells.rows)) if self.filter.text() else "")

    def _jump(self, table_row: int, at: int) -> None:
        if table_row not in self.grid.cells.rows:
            self._filter("")
            self.document.jobs.finish(JobName.ARRANGE)
        for place in np.flatnonzero(self.grid.cells.rows == table_row):
            self.grid.go_to(int(place), at)

    def _import_options(self) -> None:
        document = self.document
        if document.source:
            warning = (
                tr("This replaces the table and its edits. Undo brings them back.")
                if document.undo.index()
                else ""
            )
            dialog = ImportDialog(self, document.source, document.project.options, warning)
            dialog.chosen.connect(self._imported)
            dialog.open()

    def _imported(self, table: Table, options: ReadOptions) -> None:
        self.document.set_read_options(options)
        self.document.edit(tr("Import options"), lambda _: table, lambda _: propose_roles(table))
