"""A read-only table that sorts through an index array, so any length is quick."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView

from psobp_desktop.widgets.basics import tooltip
from psobp_engine.tables.cells import Cells
from psobp_engine.tables.export import Sheet

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
Role = Qt.ItemDataRole
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
ROW_HEIGHT = 24


class _SheetModel(QAbstractTableModel):
    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self.sheet, self.order = Sheet([], [], []), np.arange(0)
        self.places: list[int] = []

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self.order)

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self.sheet.names)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role in (Role.DisplayRole, Role.ToolTipRole):
            text = self.sheet.columns[index.column()][self.order[index.row()]]
            if text.replace(".", "", 1).isdecimal():
                text = _padded(text, self.places[index.column()])
            return text if role == Role.DisplayRole else tooltip(text * (len(text) > 24))
        if role == Role.TextAlignmentRole:
            return RIGHT if self.sheet.numeric[index.column()] else LEFT
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        if orientation == Qt.Orientation.Horizontal and role == Role.DisplayRole:
            return self.sheet.names[section]
        if orientation == Qt.Orientation.Horizontal and role == Role.TextAlignmentRole:
            return RIGHT if self.sheet.numeric[section] else LEFT
        return None

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        if 0 <= column < len(self.sheet.names):
            self.beginResetModel()
            self.order = self.sheet.sorted_by(column, order == Qt.SortOrder.DescendingOrder)
            self.endResetModel()


def _padded(number: str, places: int) -> str:
    """With zeros added, so that a column's decimal points line up."""
    whole, _, decimals = number.partition(".")
    return f"{whole}.{decimals:0<{places}}" if places else number


class Listing(QTableView):
    def __init__(self, sortable: bool = False) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setTabKeyNavigation(False)
        self.setAlternatingRowColors(True)
        self._model = _SheetModel(self)
        self.setModel(self._model)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(ROW_HEIGHT)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setResizeContentsPrecision(12)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        self.setSortingEnabled(sortable)

    @property
    def sheet(self) -> Sheet:
        return self._model.sheet

    def show_sheet(self, sheet: Sheet) -> None:
        header = self.horizontalHeader()
        self._model.beginResetModel()
        self._model.sheet, self._model.order = sheet, np.arange(len(sheet) if sheet.names else 0)
        self._model.places = [
            min(max((len(t.partition(".")[2]) for t in cells.texts[:200].tolist()), default=0), 4)
            * numeric
            for cells, numeric in zip(sheet.columns, sheet.numeric, strict=True)
        ]
        self._model.endResetModel()
        self._model.sort(header.sortIndicatorSection(), header.sortIndicatorOrder())
        header.setStretchLastSection(bool(sheet.names) and not sheet.numeric[-1])
        for at in range(len(sheet.names)):
            self.showColumn(at)
            widest = max(self.sizeHintForColumn(at), header.sectionSizeHint(at))
            self.setColumnWidth(at, min(widest + 12, 320))

    def show_rows(
        self, names: Sequence[str], rows: Sequence[Sequence[str]], numeric: Sequence[int] = ()
    ) -> None:
        columns = [Cells.of(row[at] for row in rows) for at in range(len(names))]
        self.show_sheet(Sheet(names, columns, [at in numeric for at in range(len(names))]))

    def fit_height(self) -> None:
        self.setFixedHeight(
            self.horizontalHeader().sizeHint().height() + ROW_HEIGHT * len(self._model.order) + 4
        )
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def chosen(self) -> list[int]:
        """The selected rows, numbered as they were given."""
        return [
            int(self._model.order[index.row()]) for index in self.selectionModel().selectedRows()
        ]

    def choose(self, row: int) -> None:
        for place in np.flatnonzero(self._model.order == row):
            self.selectRow(int(place))
