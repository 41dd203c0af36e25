"""The grid, and the edits that act on its selection."""

import csv
import io
from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import QItemSelection, QItemSelectionModel, QPoint, Qt, Signal
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QApplication,
    QHeaderView,
    QMenu,
    QTableView,
    QWidget,
)

from psobp_desktop.data.grid_model import GridModel
from psobp_desktop.document.document import Document
from psobp_desktop.runtime.language import tr
from psobp_desktop.widgets.basics import action
from psobp_desktop.widgets.listing import ROW_HEIGHT, Index
from psobp_engine.runtime.arrays import Ints
from psobp_engine.tables.editing import edits
from psobp_engine.tables.export import guarded

_Select = QItemSelectionModel.SelectionFlag
_MAX_COPIED = 2_000_000


class TableGrid(QTableView):
    column_chosen = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__(wordWrap=False, cornerButtonEnabled=False)
        self.setTabKeyNavigation(False)
        self._document, self.cells = document, GridModel(document, self)
        self.column_at, self._row_at = 0, 0
        self.setModel(self.cells)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().setDefaultSectionSize(ROW_HEIGHT)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header = self.horizontalHeader()
        # Given the grid's selection, the header would ask every row whether it is selectable.
        header.setSelectionModel(QItemSelectionModel(self.cells, self))
        header.sectionPressed.disconnect()
        header.sectionEntered.disconnect()
        header.sectionPressed.connect(self.select_column)
        header.sectionDoubleClicked.connect(self._toggle_sort)
        self.cells.modelReset.connect(self._after_reset)
        self.cells.outdated.connect(self.viewport().update)
        self.cells.outdated.connect(self.verticalHeader().viewport().update)
        self.row_menu, self.column_menu, self._cell_menu = QMenu(self), QMenu(self), QMenu(self)
        self._build_menus()
        for widget, menu in (
            (self, self._cell_menu),
            (self.verticalHeader(), self.row_menu),
            (header, self.column_menu),
        ):
            widget.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
            widget.customContextMenuRequested.connect(partial(self._pop_up, menu))
        self._after_reset()

    def _build_menus(self) -> None:
        for menu, text, do, keys in (
            (self._cell_menu, tr("Cut"), self.cut, "Ctrl+X"),
            (self._cell_menu, tr("Copy"), self.copy, "Ctrl+C"),
            (self._cell_menu, tr("Paste"), self.paste, "Ctrl+V"),
            (self._cell_menu, tr("Clear"), self.clear_cells, "Del"),
            (self.row_menu, tr("Insert row above"), lambda: self.insert_row(False), "Ctrl++"),
            (self.row_menu, tr("Add row at the end"), lambda: self.insert_row(True), ""),
            (self.row_menu, tr("Delete rows"), self.delete_rows, "Ctrl+-"),
            (self.row_menu, tr("Leave out of training"), lambda: self.leave_out(True), "Ctrl+L"),
            (
                self.row_menu,
                tr("Put back into training"),
                lambda: self.leave_out(False),
                "Ctrl+Shift+L",
            ),
            (self.column_menu, tr("Sort ascending"), lambda: self.sort(False), ""),
            (self.column_menu, tr("Sort descending"), lambda: self.sort(True), ""),
            (self.column_menu, tr("Original order"), lambda: self.sort(None), ""),
            (self.column_menu, tr("Delete columns"), self.delete_columns, ""),
        ):
            made = action(self, text, do, keys)
            made.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
            menu.addAction(made)
        self._cell_menu.addSeparator()
        self._cell_menu.addActions(self.row_menu.actions())

    def selection(self) -> tuple[Ints, list[int]]:
        """The selected rows of the table in the order shown, and the selected columns."""
        shown, columns = np.zeros(len(self.cells.rows), bool), set[int]()
        for block in self._blocks():
            shown[block[0] : block[1] + 1] = True
            columns.update(range(block[2], block[3] + 1))
        return self.cells.rows[shown], sorted(columns)

    def select_column(self, at: int) -> None:
        cells, selection = self.cells, self.selectionModel()
        selection.setCurrentIndex(cells.index(max(self.rowAt(0), 0), at), _Select.NoUpdate)
        selection.select(
            QItemSelection(cells.index(0, at), cells.index(len(cells.rows) - 1, at)),
            _Select.ClearAndSelect,
        )
        self.column_at = at
        self.column_chosen.emit()

    def go_to(self, place: int, column: int) -> None:
        self.setCurrentIndex(self.cells.index(place, column))
        self.scrollTo(self.currentIndex(), QTableView.ScrollHint.PositionAtCenter)

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if current.isValid():
            self._row_at, moved = current.row(), current.column() != self.column_at
            self.column_at = current.column()
            if moved:
                self.column_chosen.emit()

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        super().closeEditor(editor, hint)
        if hint == QAbstractItemDelegate.EndEditHint.SubmitModelCache:  # Enter moves down
            self.setCurrentIndex(
                self.moveCursor(QTableView.CursorAction.MoveDown, Qt.KeyboardModifier.NoModifier)
            )

    def copy(self) -> bool:
        rows, columns = self.selection()
        if len(rows) * len(columns) > _MAX_COPIED:
            self._document.refuse(
                tr(
                    "The clipboard takes up to {n:,} cells. Export the table instead.",
                    n=_MAX_COPIED,
                )
            )
            return False
        text, table = io.StringIO(), self.cells.table
        texts = [map(guarded, table.columns[at].cells.take(rows).tolist()) for at in columns]
        csv.writer(text, "excel-tab", lineterminator="\n").writerows(zip(*texts, strict=True))
        QApplication.clipboard().setText(text.getvalue())
        return True

    def cut(self) -> None:
        if self.copy():
            self.clear_cells()

    def paste(self) -> None:
        """One value fills the selection. A block starts at its corner, and may add rows."""
        (rows, columns), blocks = (
            self.selection(),
            edits.parse_clipboard(QApplication.clipboard().text()),
        )
        if not blocks or not columns:
            return
        if len(blocks) == len(blocks[0]) == 1:
            self._fill(tr("Paste"), blocks[0][0])
            return
        start = min(block[0] for block in self._blocks())
        rows = self.cells.rows[start : start + len(blocks[0])]
        self._document.edit(
            tr("Paste"), partial(edits.paste, rows=rows, first=columns[0], blocks=blocks)
        )

    def clear_cells(self) -> None:
        self._fill(tr("Clear"), "")

    def insert_row(self, at_end: bool) -> None:
        rows, count = self.selection()[0], len(self.cells.table)
        before = count if at_end or not len(rows) else int(rows[0])
        self._row_at = count if self.cells.arrangement.sort_by else before
        self._document.edit(tr("Insert row"), partial(edits.insert_rows, before=before, count=1))

    def delete_rows(self) -> None:
        if len(rows := self.selection()[0]):
            self._document.edit(tr("Delete rows"), partial(edits.delete_rows, rows=rows))

    def leave_out(self, out: bool) -> None:
        if len(rows := self.selection()[0]):
            title = tr("Leave out of training") if out else tr("Put back into training")
            self._document.edit(title, partial(edits.leave_out, rows=rows, out=out))

    def delete_columns(self) -> None:
        self._document.edit(
            tr("Delete columns"),
            partial(edits.delete_columns, at=self.selection()[1] or [self.column_at]),
        )

    def sort(self, descending: bool | None) -> None:
        name = None if descending is None else self.cells.table.names[self.column_at]
        self.cells.set_arrangement(
            replace(self.cells.arrangement, sort_by=name, descending=bool(descending))
        )

    def _blocks(self) -> list[tuple[int, int, int, int]]:
        """Each selected rectangle. `selectedIndexes` would list every cell."""
        ranges = self.selectionModel().selection()
        return [
            (r.top(), r.bottom(), r.left(), r.right())
            for r in map(ranges.at, range(ranges.count()))
        ]

    def _fill(self, title: str, text: str) -> None:
        areas = [
            (self.cells.rows[top : bottom + 1], range(left, right + 1))
            for top, bottom, left, right in self._blocks()
        ]
        if areas:
            self._document.edit(title, partial(edits.fill, areas=areas, text=text))

    def _toggle_sort(self, at: int) -> None:
        now = self.cells.arrangement
        self.sort(now.sort_by == self.cells.table.names[at] and not now.descending)

    def _pop_up(self, menu: QMenu, at: QPoint) -> None:
        if menu is self.column_menu and self.columnAt(at.x()) >= 0:
            self.select_column(self.columnAt(at.x()))
        menu.popup(self.cursor().pos())

    def _after_reset(self) -> None:
        metrics, table = self.fontMetrics(), self.cells.table
        self.verticalHeader().setFixedWidth(
            metrics.horizontalAdvance(f"⊘ {table.source_rows.max()}") + 16
        )
        for at, column in enumerate(table.columns):
            texts = [
                f"{column.name} ▼",
                tr("Had the onset")[:9],
                *column.cells.take(slice(30)).tolist(),
            ]
            self.setColumnWidth(at, min(max(map(metrics.horizontalAdvance, set(texts))) + 26, 220))
        self.column_at = min(self.column_at, len(table.columns) - 1)
        self.setCurrentIndex(
            self.cells.index(min(self._row_at, len(self.cells.rows) - 1), self.column_at)
        )
        self.column_chosen.emit()
