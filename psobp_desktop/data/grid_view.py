"""Looking at the table: moving about, selecting and sorting. `grid.py` adds the edits.

A *place* counts the rows as they are shown, sorted and filtered. A *row* is the table's own.
"""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QItemSelection, QItemSelectionModel, QSize, Qt, Signal
from PySide6.QtWidgets import QAbstractItemDelegate, QHeaderView, QTableView, QWidget

from psobp_desktop.data import words
from psobp_desktop.data.grid_model import GridModel
from psobp_desktop.document.document import Document
from psobp_desktop.runtime.language import tr
from psobp_desktop.widgets.listing import ROW_HEIGHT, Index
from psobp_engine.runtime.arrays import Ints

_Select = QItemSelectionModel.SelectionFlag

_MEASURED_ROWS = 30  # about one screenful decides a column's width
_COLUMN_PADDING = 26  # pixels
_WIDEST_COLUMN = 220  # pixels; a column of notes must not push the others off the screen
_ROW_HEADER_PADDING = 16  # pixels
_MARK_WIDTH = 18  # pixels for the icon of a sorted column, or of a row that is left out


class SelectedBlock(NamedTuple):
    """One rectangle of the selection."""

    places: slice
    columns: range


class _EvenHeader(QHeaderView):
    """Its sections are equally thick. Qt's own would measure 2,000 of them at every restyling."""

    def __init__(self, orientation: Qt.Orientation, parent: QWidget) -> None:
        super().__init__(orientation, parent)
        self.setSectionsClickable(True)
        self.setHighlightSections(True)

    def sizeHint(self) -> QSize:
        return self.sectionSizeFromContents(0) if self.count() else QSize(0, 0)


class GridView(QTableView):
    column_chosen = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__(wordWrap=False, cornerButtonEnabled=False)
        self._document = document
        self.cells = GridModel(document, self)
        # Where the current cell is. Qt forgets that whenever the model is reset.
        self.column_at = 0
        self._place_at = 0

        self.setTabKeyNavigation(False)
        self.setHorizontalHeader(_EvenHeader(Qt.Orientation.Horizontal, self))
        self.setVerticalHeader(_EvenHeader(Qt.Orientation.Vertical, self))
        self.setModel(self.cells)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().setDefaultSectionSize(ROW_HEIGHT)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self._take_over_column_header()

        self.cells.modelReset.connect(self._after_reset)
        self.cells.outdated.connect(self.viewport().update)
        self.cells.outdated.connect(self.verticalHeader().viewport().update)
        self.cells.headerDataChanged.connect(self._make_room_for_roles)
        self._after_reset()

    def _take_over_column_header(self) -> None:
        """Given the grid's selection, the header would ask every row whether it is selectable."""
        header = self.horizontalHeader()
        header.setSelectionModel(QItemSelectionModel(self.cells, self))
        header.sectionPressed.disconnect()
        header.sectionEntered.disconnect()
        header.sectionPressed.connect(self.select_column)
        header.sectionDoubleClicked.connect(self._toggle_sort)

    # The selection

    def selected_blocks(self) -> list[SelectedBlock]:
        """Qt's own `selectedIndexes` would list every cell."""
        selection = self.selectionModel().selection()
        blocks = []
        for number in range(selection.count()):
            rectangle = selection.at(number)
            places = slice(rectangle.top(), rectangle.bottom() + 1)
            columns = range(rectangle.left(), rectangle.right() + 1)
            blocks.append(SelectedBlock(places, columns))
        return blocks

    def selected_rows(self) -> Ints:
        """The table's rows that have a selected cell, in the order shown."""
        is_selected = np.zeros(len(self.cells.rows), bool)
        for block in self.selected_blocks():
            is_selected[block.places] = True
        return self.cells.rows[is_selected]

    def selected_columns(self) -> list[int]:
        return sorted({at for block in self.selected_blocks() for at in block.columns})

    def select_column(self, at: int) -> None:
        """Select a whole column, without scrolling."""
        top_in_view = self.cells.index(max(self.rowAt(0), 0), at)
        first = self.cells.index(0, at)
        last = self.cells.index(len(self.cells.rows) - 1, at)
        self.selectionModel().setCurrentIndex(top_in_view, _Select.NoUpdate)
        self.selectionModel().select(QItemSelection(first, last), _Select.ClearAndSelect)
        self.column_at = at
        self.column_chosen.emit()

    # The current cell

    def go_to(self, place: int, column: int) -> None:
        self.setCurrentIndex(self.cells.index(place, column))
        self.scrollTo(self.currentIndex(), QTableView.ScrollHint.PositionAtCenter)

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if not current.isValid():
            return
        self._place_at = current.row()
        if current.column() != self.column_at:
            self.column_at = current.column()
            self.column_chosen.emit()

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        super().closeEditor(editor, hint)
        pressed_enter = hint == QAbstractItemDelegate.EndEditHint.SubmitModelCache
        if pressed_enter:
            below = self.moveCursor(
                QTableView.CursorAction.MoveDown, Qt.KeyboardModifier.NoModifier
            )
            self.setCurrentIndex(below)

    # Sorting

    def sort(self, descending: bool) -> None:
        """Sort the rows shown by the current column. The table itself keeps its order."""
        self._sort_by(self.cells.table.names[self.column_at], descending)

    def show_original_order(self) -> None:
        self._sort_by(None, descending=False)

    def _sort_by(self, name: str | None, descending: bool) -> None:
        arrangement = replace(self.cells.arrangement, sort_by=name, descending=descending)
        self.cells.set_arrangement(arrangement)

    def _toggle_sort(self, at: int) -> None:
        arrangement = self.cells.arrangement
        is_sorted_by_it = arrangement.sort_by == self.cells.table.names[at]
        self.sort(descending=is_sorted_by_it and not arrangement.descending)

    # After rows or columns have come or gone

    def _after_reset(self) -> None:
        self._fit_row_header()
        self._fit_columns()
        self.column_at = min(self.column_at, len(self.cells.table.columns) - 1)
        place = min(self._place_at, len(self.cells.rows) - 1)
        self.setCurrentIndex(self.cells.index(place, self.column_at))
        self.column_chosen.emit()

    def _fit_row_header(self) -> None:
        longest = str(self.cells.table.source_rows.max())
        width = self.fontMetrics().horizontalAdvance(longest)
        self.verticalHeader().setFixedWidth(width + _MARK_WIDTH + _ROW_HEADER_PADDING)

    def _fit_columns(self) -> None:
        metrics = self.fontMetrics()
        usual_role = tr("Attribute")
        for at, column in enumerate(self.cells.table.columns):
            first_cells = column.cells.take(slice(_MEASURED_ROWS)).tolist()
            texts = {usual_role, *first_cells}
            width = max(metrics.horizontalAdvance(text) for text in texts)
            width = max(width, metrics.horizontalAdvance(column.name) + _MARK_WIDTH)
            self.setColumnWidth(at, min(width + _COLUMN_PADDING, _WIDEST_COLUMN))
        self._make_room_for_roles()

    def _make_room_for_roles(self) -> None:
        """Widen a column whose role, shown under its name, would be cut short."""
        names = self.cells.table.names
        for name, role in self._document.roles.role_by_column.items():
            if name in names:
                at = names.index(name)
                needed = self.fontMetrics().horizontalAdvance(words.roles()[role]) + _COLUMN_PADDING
                self.setColumnWidth(at, max(self.columnWidth(at), needed))
