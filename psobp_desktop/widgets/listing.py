"""A read-only table that sorts through an index array, so any length is quick."""

import csv
import io
from collections.abc import Sequence
from typing import Any

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractItemView, QApplication, QHeaderView, QMenu, QTableView

from psobp_desktop.runtime.language import tr
from psobp_desktop.widgets.basics import action, tooltip
from psobp_engine.tables.cells import Cells
from psobp_engine.tables.export import Sheet, guarded

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
Role = Qt.ItemDataRole
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
ROW_HEIGHT = 24

_NO_COLUMN = -1  # as Qt numbers it
_LONGEST_WITHOUT_TOOLTIP = 24  # letters; a longer text may be cut short by its column
_MOST_PADDED_DECIMALS = 4  # one long fraction must not fill its column with zeros

# A column is measured on a few of its cells, so that a long sheet shows at once.
_TEXTS_SAMPLED_FOR_DECIMALS = 200
_ROWS_SAMPLED_FOR_WIDTH = 12

# In pixels.
_COLUMN_PADDING = 12
_WIDEST_COLUMN = 320


class _SheetModel(QAbstractTableModel):
    def __init__(self, parent: QTableView, pads_decimals: bool) -> None:
        super().__init__(parent)
        self._pads_decimals = pads_decimals
        self.sheet = Sheet([], [], [])
        self.order = np.arange(0)  # the sheet's row at each place in the view
        self._decimals: list[int] = []  # of each column

    def set_sheet(self, sheet: Sheet) -> None:
        self.beginResetModel()
        self.sheet = sheet
        self.order = np.arange(len(sheet) if sheet.names else 0)
        self._decimals = [
            _decimals_in(cells) if numeric and self._pads_decimals else 0
            for cells, numeric in zip(sheet.columns, sheet.numeric, strict=True)
        ]
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self.order)

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self.sheet.names)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role == Role.DisplayRole:
            return self._text(index)
        if role == Role.ToolTipRole:
            text = self._text(index)
            return tooltip(text) if len(text) > _LONGEST_WITHOUT_TOOLTIP else ""
        if role == Role.TextAlignmentRole:
            return self._alignment(index.column())
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        if orientation != Qt.Orientation.Horizontal:
            return None
        if role == Role.DisplayRole:
            return self.sheet.names[section]
        if role == Role.TextAlignmentRole:
            return self._alignment(section)
        return None

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        if 0 <= column < len(self.sheet.names):
            descending = order == Qt.SortOrder.DescendingOrder
            self.beginResetModel()
            self.order = self.sheet.sorted_by(column, descending)
            self.endResetModel()

    def _text(self, index: Index) -> str:
        column = index.column()
        row = self.order[index.row()]
        return _padded(self.sheet.columns[column][row], self._decimals[column])

    def _alignment(self, column: int) -> Qt.AlignmentFlag:
        return RIGHT if self.sheet.numeric[column] else LEFT


def _decimals_in(cells: Cells) -> int:
    """How many decimals a column's numbers are padded to."""
    most = 0
    for text in cells.texts[:_TEXTS_SAMPLED_FOR_DECIMALS].tolist():
        _, _, fraction = text.partition(".")
        most = max(most, len(fraction))
    return min(most, _MOST_PADDED_DECIMALS)


def _padded(text: str, decimals: int) -> str:
    """A plain number gets zeros added, so that a column's decimal points line up."""
    if decimals == 0:
        return text
    whole, _, fraction = text.partition(".")
    if not (whole + fraction).isdecimal():
        return text
    return f"{whole}.{fraction.ljust(decimals, '0')}"


class Listing(QTableView):
    """Shows a sheet. Its methods number rows as they were given, however they are sorted."""

    def __init__(self, sortable: bool = False, pads_decimals: bool = True) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setTabKeyNavigation(False)
        self.setAlternatingRowColors(True)
        self._model = _SheetModel(self, pads_decimals)
        self.setModel(self._model)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(ROW_HEIGHT)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setResizeContentsPrecision(_ROWS_SAMPLED_FOR_WIDTH)
        header.setSortIndicator(_NO_COLUMN, Qt.SortOrder.AscendingOrder)
        self.setSortingEnabled(sortable)

    @property
    def sheet(self) -> Sheet:
        return self._model.sheet

    def show_sheet(self, sheet: Sheet) -> None:
        """Replace the contents, and keep the sorting that the user chose."""
        header = self.horizontalHeader()
        self._model.set_sheet(sheet)
        self._model.sort(header.sortIndicatorSection(), header.sortIndicatorOrder())
        self._fit_columns()

    def show_rows(
        self, names: Sequence[str], rows: Sequence[Sequence[str]], numeric: Sequence[int] = ()
    ) -> None:
        """`numeric` lists the positions of the columns that hold numbers."""
        positions = range(len(names))
        columns = [Cells.of(row[position] for row in rows) for position in positions]
        is_numeric = [position in numeric for position in positions]
        self.show_sheet(Sheet(names, columns, is_numeric))

    def chosen(self) -> list[int]:
        """The selected rows."""
        selected = self.selectionModel().selectedRows()
        return [int(self._model.order[index.row()]) for index in selected]

    def choose(self, row: int) -> None:
        """Select a row, if there is such a row."""
        for place in np.flatnonzero(self._model.order == row):
            self.selectRow(int(place))

    def copy(self) -> None:
        """Put the whole table on the clipboard as it is shown, for a spreadsheet."""
        shown = [at for at in range(len(self.sheet.names)) if not self.isColumnHidden(at)]
        if not shown:
            return
        names = [guarded(self.sheet.names[at]) for at in shown]
        text = io.StringIO()
        writer = csv.writer(text, "excel-tab", lineterminator="\n")
        writer.writerow(names)
        writer.writerows(self.sheet.picked(shown, names).take(self._model.order).rows(guarded))
        QApplication.clipboard().setText(text.getvalue())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy()
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        action(menu, tr("Copy the table"), self.copy, keys="Ctrl+C")
        menu.popup(event.globalPos())

    def _fit_columns(self) -> None:
        header = self.horizontalHeader()
        sheet = self.sheet
        # Numbers are aligned right, so stretching them would carry them away from their row.
        ends_with_text = bool(sheet.names) and not sheet.numeric[-1]
        header.setStretchLastSection(ends_with_text)
        for column in range(len(sheet.names)):
            self.showColumn(column)
            needed = max(self.sizeHintForColumn(column), header.sectionSizeHint(column))
            self.setColumnWidth(column, min(needed + _COLUMN_PADDING, _WIDEST_COLUMN))
