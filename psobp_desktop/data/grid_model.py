"""The table as Qt sees it. Sorting and filtering are an index array."""

from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QObject, Qt, Signal
from PySide6.QtGui import QColor

from psobp_desktop.data import words
from psobp_desktop.document.document import Document
from psobp_desktop.runtime.jobs import JobName
from psobp_desktop.runtime.language import say, tr
from psobp_desktop.widgets.basics import tooltip
from psobp_desktop.widgets.listing import LEFT, RIGHT, ROOT, Index, Role
from psobp_desktop.widgets.theme import colours
from psobp_engine.cohort.screening import unusable
from psobp_engine.runtime.arrays import Ints
from psobp_engine.runtime.control import Control
from psobp_engine.tables.cells import Cells
from psobp_engine.tables.editing.browsing import Arrangement, arrange
from psobp_engine.tables.editing.edits import write_cells
from psobp_engine.tables.problems import describe_cell
from psobp_engine.tables.setup import Fault, Kind

_FLAGS = Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsEditable
_QUICK_ROWS = 20_000
# Plain integers, since Qt asks for seven roles of every cell that it paints.
_TEXT = (Role.DisplayRole.value, Role.EditRole.value)
_ALIGNMENT, _INK, _PAPER, _TIP = (
    role.value
    for role in (Role.TextAlignmentRole, Role.ForegroundRole, Role.BackgroundRole, Role.ToolTipRole)
)


class GridModel(QAbstractTableModel):
    arranged = Signal()
    outdated = Signal()

    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self._document, self.table = document, document.table
        self.arrangement, self.rows = Arrangement(), np.arange(len(self.table))
        self._used = np.ones(len(self.table), bool)
        self._muted, self._wrong = QColor(colours().muted), QColor(colours().error_tint)
        document.table_changed.connect(self._take_table)
        document.reviewed.connect(self._take_review)

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self.table.columns)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _FLAGS

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role in _TEXT:
            return self.table.columns[index.column()].cells[self.rows[index.row()]]
        if role == _ALIGNMENT:
            return RIGHT if self.table.columns[index.column()].kind == Kind.NUMBER else LEFT
        if role == _INK:
            return None if self._used[self.rows[index.row()]] else self._muted
        if role in (_PAPER, _TIP):
            column, row = self.table.columns[index.column()], self.rows[index.row()]
            if column.is_read and column.fault_at(row) > Fault.MISSING:
                return self._wrong if role == _PAPER else tooltip(say(describe_cell(column, row)))
        return None

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        if value != self.data(index):
            rows, at = self.rows[[index.row()]], [index.column()]
            self._document.edit(
                tr("Edit cell"), partial(write_cells, rows=rows, at=at, blocks=[Cells.of([value])])
            )
        return True

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        if orientation == Qt.Orientation.Vertical:
            if role != Role.DisplayRole or section >= len(self.rows):
                return RIGHT if role == _ALIGNMENT else None
            row = self.rows[section]
            return ("⊘ " if self.table.left_out[row] else "") + str(
                self.table.source_rows[row] or "+"
            )
        if section >= len(self.table.columns):
            return None
        setup, review = self.table.columns[section].setup, self._document.review
        reason = review.cohort.left_out.get(setup.name) if review and review.cohort else None
        if review and not review.cohort and self.table.columns[section].is_read:
            reason = unusable(self.table.columns[section])
        if role == Role.DisplayRole:
            assigned = self._document.roles.role_of(setup.name)
            arrow = " ▲▼"[
                (self.arrangement.sort_by == setup.name) * (1 + self.arrangement.descending)
            ]
            return (
                f"{setup.name} {arrow}".strip()
                + "\n"
                + words.roles()[assigned or ("unused" if reason else "used")]
            )
        if role == _TIP and reason:
            return tooltip(tr("Not used: {reason}", reason=reason))
        return None

    def set_arrangement(self, arrangement: Arrangement) -> None:
        self.arrangement, table = arrangement, self.table
        self._document.jobs.cancel(JobName.ARRANGE)
        if len(table) <= _QUICK_ROWS or arrangement == Arrangement():
            self._show(arrange(table, arrangement, Control()))
        else:
            work = partial(arrange, table, arrangement)
            self._document.jobs.start(
                JobName.ARRANGE, work, self._show, self._document.refuse, tr("Arranging rows")
            )

    def _show(self, rows: Ints) -> None:
        if len(rows) == len(self.rows):
            self.rows = rows
            self._repaint()
        else:
            self.beginResetModel()
            self.rows = rows
            self.endResetModel()
        self.arranged.emit()

    def _take_table(self) -> None:
        old, new = self.table, self._document.table
        same_rows = new.source_rows is old.source_rows
        if same_rows and len(new.columns) == len(old.columns):
            self.table = new  # an edited row stays where it is, as in a spreadsheet
            self._repaint()
            return
        self.beginResetModel()
        self.table = new
        if not same_rows:
            self.rows, self._used = np.arange(len(new)), np.ones(len(new), bool)
        self.endResetModel()
        if len(new) > len(old):  # a filter must not hide the new rows
            self.arrangement = replace(self.arrangement, filter_text="")
        if not same_rows:
            self.set_arrangement(self.arrangement)

    def _take_review(self) -> None:
        review = self._document.review
        self._used = np.full(len(self.table), not (review and review.cohort))
        if review and review.cohort:
            self._used[review.cohort.people.rows] = True
        self._repaint()

    def _repaint(self) -> None:
        """`dataChanged` would also reload an open editor, under the user's fingers."""
        self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, len(self.table.columns) - 1)
        self.outdated.emit()
