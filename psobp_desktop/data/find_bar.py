"""Find and replace, among the rows shown."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from psobp_desktop.data.grid_view import GridView
from psobp_desktop.document.document import Document
from psobp_desktop.runtime.jobs import JobName
from psobp_desktop.runtime.language import tr
from psobp_desktop.widgets.basics import Grow, action, button, label, row
from psobp_engine.tables.editing.browsing import FoundCell, find_next
from psobp_engine.tables.editing.edits import replace_text


class FindBar(QWidget):
    def __init__(self, document: Document, grid: GridView) -> None:
        super().__init__()
        self._document = document
        self._grid = grid

        self.old = QLineEdit(placeholderText=tr("Find"))
        self.next = button(tr("Next"), self._find)
        self.new = QLineEdit(placeholderText=tr("Replace with"))
        self.replace_all = button(tr("Replace all"), self._replace)
        self.whole = QCheckBox(tr("Whole cell"))
        self.whole.setChecked(True)  # replacing "male" must not touch "female"
        self.everywhere = QCheckBox(tr("All columns"))
        self.everywhere.setChecked(True)
        self._status = label(style="muted", wrap=False)
        self.setLayout(
            row(
                Grow(self.old),
                self.next,
                Grow(self.new),
                self.replace_all,
                self.whole,
                self.everywhere,
                self._status,
            )
        )

        self.old.returnPressed.connect(self._find)
        self.old.textEdited.connect(self._status.clear)
        escape = action(self, "", self.hide, keys="Esc")
        escape.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        self.hide()

    def toggle(self) -> None:
        """Show the bar and put the cursor in it. If the cursor is there already, hide it."""
        is_in_use = self.isVisible() and self.old.hasFocus()
        self.setVisible(not is_in_use)
        self.old.setFocus()

    def _searched_columns(self) -> list[int]:
        if self.everywhere.isChecked():
            return list(range(self._grid.cells.columnCount()))
        return [self._grid.column_at]

    def _find(self) -> None:
        current = self._grid.currentIndex()
        # The widgets are read now, since the search runs off the window's thread.
        search = partial(
            find_next,
            table=self._grid.cells.table,
            rows=self._grid.cells.rows,
            columns=self._searched_columns(),
            text=self.old.text(),
            whole=self.whole.isChecked(),
            after=(current.row(), current.column()),
        )
        self._document.jobs.start(
            JobName.FIND, lambda _: search(), done=self._show_found, refused=self._document.refuse
        )

    def _show_found(self, cell: FoundCell | None) -> None:
        if cell is None:
            self._status.setText(tr("Not found"))
            return
        self._status.clear()
        self._grid.go_to(cell.row, cell.column)

    def _replace(self) -> None:
        old = self.old.text()
        whole = self.whole.isChecked()
        if not old and not whole:  # as a whole cell, an empty text means the blank ones
            return
        change = partial(
            replace_text,
            at=self._searched_columns(),
            rows=self._grid.cells.rows,
            old=old,
            new=self.new.text(),
            whole=whole,
        )
        self._document.edit(tr("Replace all"), change)
