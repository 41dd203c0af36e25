"""The table as Qt sees it. Sorting and filtering are an index array."""

from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QObject, Qt, Signal
from PySide6.QtGui import QColor, QIcon

from psobp_desktop.data import words
from psobp_desktop.document.document import Document
from psobp_desktop.runtime.jobs import JobName
from psobp_desktop.runtime.language import say, tr
from psobp_desktop.widgets.basics import tooltip
from psobp_desktop.widgets.icons import icon
from psobp_desktop.widgets.listing import LEFT, RIGHT, ROOT, Index, Role
from psobp_desktop.widgets.theme import colours
from psobp_engine.cohort.screening import unusable
from psobp_engine.runtime.arrays import Ints
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Message
from psobp_engine.tables.cells import Cells
from psobp_engine.tables.column import Column
from psobp_engine.tables.combining.stacking import source_column
from psobp_engine.tables.editing.browsing import Arrangement, arrange
from psobp_engine.tables.editing.edits import write_cells
from psobp_engine.tables.problems import describe_cell
from psobp_engine.tables.setup import Fault, Kind
from psobp_engine.tables.table import SOURCE

_FLAGS = Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsEditable
_QUICK_ROWS = 20_000  # arranging up to this many is too brief to hold up the window

# Plain integers, since Qt asks for seven roles of every cell that it paints.
_TEXT = (Role.DisplayRole.value, Role.EditRole.value)
_ALIGNMENT = Role.TextAlignmentRole.value
_DECORATION = Role.DecorationRole.value
_FOREGROUND = Role.ForegroundRole.value
_BACKGROUND = Role.BackgroundRole.value
_TOOLTIP = Role.ToolTipRole.value


class GridModel(QAbstractTableModel):
    arranged = Signal()
    outdated = Signal()  # the view should repaint its cells

    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self._document = document
        self.table = document.table
        self.arrangement = Arrangement()
        self.rows = np.arange(len(self.table))  # the table's rows that are shown, in their order
        self._is_used = np.ones(len(self.table), bool)  # in training, for each row of the table
        self._unused_colour = QColor(colours().muted)
        self._fault_colour = QColor(colours().error_tint)
        document.table_changed.connect(self._take_table)
        document.reviewed.connect(self._take_review)

    # Cells

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self.table.columns)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _FLAGS

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        """Each role looks up only what it needs, since this is called for every repaint."""
        if role in _TEXT:
            column = self.table.columns[index.column()]
            return column.cells[self.rows[index.row()]]
        if role == _ALIGNMENT:
            column = self.table.columns[index.column()]
            return RIGHT if column.kind == Kind.NUMBER else LEFT
        if role == _FOREGROUND:
            row = self.rows[index.row()]
            return None if self._is_used[row] else self._unused_colour
        if role in (_BACKGROUND, _TOOLTIP):
            column = self.table.columns[index.column()]
            row = self.rows[index.row()]
            is_sound = not column.is_read or column.fault_at(row) in (Fault.NONE, Fault.MISSING)
            if role == _BACKGROUND:
                return None if is_sound else self._fault_colour
            if not is_sound:
                return tooltip(say(describe_cell(column, row)))
            is_combined = column.cells.origins or self.table.find(SOURCE)
            return tooltip(words.cell_origin(self.table, row, column)) if is_combined else None
        return None

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        if value != self.data(index):
            one_row = self.rows[[index.row()]]
            one_cell = Cells.of([value])
            change = partial(write_cells, rows=one_row, at=[index.column()], blocks=[one_cell])
            self._document.edit(tr("Edit cell"), change)
        return True

    # Headers

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        if orientation == Qt.Orientation.Vertical:
            return self._row_header(section, role)
        return self._column_header(section, role)

    def _row_header(self, place: int, role: int) -> Any:
        if role == _ALIGNMENT:
            return RIGHT
        if place >= len(self.rows):
            return None
        row = self.rows[place]
        if role == _DECORATION and self.table.left_out[row]:
            return icon("ban", colours().muted)
        return words.source_row(self.table, row) if role == Role.DisplayRole else None

    def _column_header(self, at: int, role: int) -> str | QIcon | None:
        if at >= len(self.table.columns):
            return None
        column = self.table.columns[at]
        if role == Role.DisplayRole:
            return f"{column.name}\n{self._role_title(column)}"
        if role == _DECORATION:
            return self._sort_mark(column)
        if role == _TOOLTIP:
            reason = self._why_unused(column)
            return tooltip(tr("Not used: {reason}", reason=reason)) if reason else None
        return None

    def _sort_mark(self, column: Column) -> QIcon | None:
        if self.arrangement.sort_by != column.name:
            return None
        return icon("arrow-down" if self.arrangement.descending else "arrow-up")

    def _role_title(self, column: Column) -> str:
        role = self._document.roles.role_of(column.name)
        if role is None:
            role = "unused" if self._why_unused(column) else "used"
        return words.roles()[role]

    def _why_unused(self, column: Column) -> Message | None:
        """Screening's reason. While there is no cohort, what the column alone shows."""
        review = self._document.review
        if review is None:
            return None
        if review.cohort and column is not source_column(self.table):  # which is never screened
            return review.cohort.left_out.get(column.name)
        return unusable(column) if column.is_read else None

    # Sorting and filtering

    def set_arrangement(self, arrangement: Arrangement) -> None:
        """On a long table, the rows follow later. `arranged` fires when they have."""
        self.arrangement = arrangement
        jobs = self._document.jobs
        jobs.cancel(JobName.ARRANGE)
        work = partial(arrange, self.table, arrangement)
        is_original_order = arrangement == Arrangement()
        if is_original_order or len(self.table) <= _QUICK_ROWS:
            self._show_rows(work(Control()))
            return
        jobs.start(
            JobName.ARRANGE,
            work,
            done=self._show_rows,
            refused=self._document.refuse,
            title=tr("Arranging rows"),
        )

    def _show_rows(self, rows: Ints) -> None:
        if len(rows) == len(self.rows):
            self.rows = rows
            self._repaint()
        else:
            self.beginResetModel()
            self.rows = rows
            self.endResetModel()
        self.arranged.emit()

    # Following the document

    def _take_table(self) -> None:
        old = self.table
        new = self._document.table
        has_same_rows = new.source_rows is old.source_rows
        if has_same_rows and len(new.columns) == len(old.columns):
            self.table = new  # an edited row stays where it is, as in a spreadsheet
            self._repaint()
            return
        self.beginResetModel()
        self.table = new
        if not has_same_rows:
            self.rows = np.arange(len(new))
            self._is_used = np.ones(len(new), bool)
        self.endResetModel()
        if len(new) > len(old):  # a filter must not hide the new rows
            self.arrangement = replace(self.arrangement, filter_text="")
        if not has_same_rows:
            self.set_arrangement(self.arrangement)

    def _take_review(self) -> None:
        """Grey the rows that training leaves out. While there is no cohort, none is greyed."""
        review = self._document.review
        if review and review.cohort:
            self._is_used = np.zeros(len(self.table), bool)
            self._is_used[review.cohort.people.rows] = True
        else:
            self._is_used = np.ones(len(self.table), bool)
        self._repaint()

    def _repaint(self) -> None:
        """`dataChanged` would also reload an open editor, under the user's fingers."""
        self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, len(self.table.columns) - 1)
        self.outdated.emit()
