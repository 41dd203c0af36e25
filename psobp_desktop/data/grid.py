"""The edits that act on the grid's selection, and the menus that offer them."""

import csv
import io
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from psobp_desktop.data.grid_view import GridView
from psobp_desktop.document.document import Document
from psobp_desktop.runtime.language import tr
from psobp_desktop.widgets.basics import action
from psobp_engine.runtime.arrays import Ints
from psobp_engine.tables.editing import edits
from psobp_engine.tables.export import guarded
from psobp_engine.tables.table import Table

_MOST_COPIED_CELLS = 2_000_000  # copying runs on the window's thread, and holds it up


class TableGrid(GridView):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document = document
        self.row_menu = self._build_row_menu()
        self.column_menu = self._build_column_menu()
        self._cell_menu = self._build_cell_menu()
        self._pop_up_over(self, self._cell_menu)
        self._pop_up_over(self.verticalHeader(), self.row_menu)
        self._pop_up_over(self.horizontalHeader(), self.column_menu)

    # Cells

    def copy(self, headings: bool = False) -> bool:
        """Returns whether the selection was small enough to copy."""
        rows = self.selected_rows()
        columns = self.selected_columns()
        if len(rows) * len(columns) > _MOST_COPIED_CELLS:
            reason = tr(
                "The clipboard takes up to {n:,} cells. Export the table instead.",
                n=_MOST_COPIED_CELLS,
            )
            self._document.refuse(reason)
            return False
        QApplication.clipboard().setText(_clipboard_text(self.cells.table, rows, columns, headings))
        return True

    def cut(self) -> None:
        if self.copy():
            self.clear_cells()

    def paste(self) -> None:
        """One value fills the selection. A block starts at its corner, and may add rows."""
        selected_columns = self.selected_columns()
        pasted_columns = edits.parse_clipboard(QApplication.clipboard().text())
        if not pasted_columns or not selected_columns:
            return
        height = len(pasted_columns[0])
        is_one_value = height == 1 and len(pasted_columns) == 1
        if is_one_value:
            self._fill(tr("Paste"), text=pasted_columns[0][0])
            return
        top = min(block.places.start for block in self.selected_blocks())
        rows = self.cells.rows[top : top + height]
        change = partial(edits.paste, rows=rows, first=selected_columns[0], blocks=pasted_columns)
        self._document.edit(tr("Paste"), change)

    def clear_cells(self) -> None:
        self._fill(tr("Clear"), text="")

    def _fill(self, title: str, text: str) -> None:
        areas = [(self.cells.rows[block.places], block.columns) for block in self.selected_blocks()]
        if areas:
            self._document.edit(title, partial(edits.fill, areas=areas, text=text))

    # Rows and columns

    def insert_row(self, at_end: bool) -> None:
        """Insert a blank row above the selection or at the end, and go to it."""
        selected = self.selected_rows()
        end = len(self.cells.table)
        before = end if at_end or len(selected) == 0 else int(selected[0])
        is_sorted = self.cells.arrangement.sort_by is not None
        self._place_at = end if is_sorted else before  # blanks sort last
        self._document.edit(tr("Insert row"), partial(edits.insert_rows, before=before, count=1))

    def delete_rows(self) -> None:
        rows = self.selected_rows()
        if len(rows):
            self._document.edit(tr("Delete rows"), partial(edits.delete_rows, rows=rows))

    def leave_out(self, out: bool) -> None:
        """Keep the selected rows out of training, or take them back."""
        rows = self.selected_rows()
        if len(rows):
            title = tr("Leave out of training") if out else tr("Put back into training")
            self._document.edit(title, partial(edits.leave_out, rows=rows, out=out))

    def delete_columns(self) -> None:
        columns = self.selected_columns() or [self.column_at]
        self._document.edit(tr("Delete columns"), partial(edits.delete_columns, at=columns))

    # Menus

    def _build_row_menu(self) -> QMenu:
        menu = QMenu(self)
        add = partial(self._add_entry, menu)
        add(tr("Insert row above"), lambda: self.insert_row(at_end=False), keys="Ctrl++")
        add(tr("Add row at the end"), lambda: self.insert_row(at_end=True))
        add(tr("Delete rows"), self.delete_rows, keys="Ctrl+-")
        add(tr("Leave out of training"), lambda: self.leave_out(True), keys="Ctrl+L")
        add(tr("Put back into training"), lambda: self.leave_out(False), keys="Ctrl+Shift+L")
        return menu

    def _build_column_menu(self) -> QMenu:
        menu = QMenu(self)
        add = partial(self._add_entry, menu)
        add(tr("Sort ascending"), lambda: self.sort(descending=False))
        add(tr("Sort descending"), lambda: self.sort(descending=True))
        add(tr("Original order"), self.show_original_order)
        add(tr("Delete columns"), self.delete_columns)
        return menu

    def _build_cell_menu(self) -> QMenu:
        menu = QMenu(self)
        add = partial(self._add_entry, menu)
        add(tr("Cut"), self.cut, keys="Ctrl+X")
        add(tr("Copy"), self.copy, keys="Ctrl+C")
        add(tr("Copy with headings"), partial(self.copy, headings=True), keys="Ctrl+Shift+C")
        add(tr("Paste"), self.paste, keys="Ctrl+V")
        add(tr("Clear"), self.clear_cells, keys="Del")
        menu.addSeparator()
        menu.addActions(self.row_menu.actions())
        return menu

    def _add_entry(
        self, menu: QMenu, text: str, triggered: Callable[[], object], keys: str = ""
    ) -> None:
        """The grid owns the action, so that its keys work just while the grid has the focus."""
        entry = action(self, text, triggered, keys)
        entry.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        menu.addAction(entry)

    def _pop_up_over(self, widget: QWidget, menu: QMenu) -> None:
        widget.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        widget.customContextMenuRequested.connect(partial(self._pop_up, menu))

    def _pop_up(self, menu: QMenu, pointer: QPoint) -> None:
        column = self.columnAt(pointer.x())  # -1 beyond the last
        if menu is self.column_menu and column >= 0:
            self.select_column(column)
        menu.popup(self.cursor().pos())


def _clipboard_text(table: Table, rows: Ints, columns: list[int], headings: bool) -> str:
    """Cells between tabs, guarded so that a spreadsheet takes none of them for a formula."""
    by_column = [map(guarded, table.columns[at].cells.take(rows).tolist()) for at in columns]
    text = io.StringIO()
    writer = csv.writer(text, "excel-tab", lineterminator="\n")
    if headings:
        writer.writerow(guarded(table.names[at]) for at in columns)
    writer.writerows(zip(*by_column, strict=True))
    return text.getvalue()
