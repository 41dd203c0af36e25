"""Find and replace, among the rows shown."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from psobp_desktop.data.grid import TableGrid
from psobp_desktop.document.document import Document
from psobp_desktop.runtime.jobs import JobName
from psobp_desktop.runtime.language import tr
from psobp_desktop.widgets.basics import Grow, action, button, label, row
from psobp_engine.tables.editing.browsing import find_next
from psobp_engine.tables.editing.edits import replace_text


class FindBar(QWidget):
    def __init__(self, document: Document, grid: TableGrid) -> None:
        super().__init__()
        self._document, self._grid = document, grid
        self.old, self.new = (
            QLineEdit(placeholderText=tr("Find")),
            QLineEdit(placeholderText=tr("Replace with")),
        )
        # Whole cells by default: replacing "male" must not touch "female".
        self.whole, self.everywhere = QCheckBox(tr("Whole cell")), QCheckBox(tr("All columns"))
        self.whole.setChecked(True)
        self.everywhere.setChecked(True)
        self._status = label(style="muted", wrap=False)
        self.next, self.replace_all = (
            button(tr("Next"), self._find),
            button(tr("Replace all"), self._replace),
        )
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
        action(self, "", self.hide, "Esc").setShortcutContext(
            Qt.ShortcutContext.WidgetWithChildrenShortcut
        )
        self.hide()

    def toggle(self) -> None:
        self.setVisible(not (self.isVisible() and self.old.hasFocus()))
        self.old.setFocus()

    def _columns(self) -> list[int]:
        return (
            list(range(self._grid.cells.columnCount()))
            if self.everywhere.isChecked()
            else [self._grid.column_at]
        )

    def _find(self) -> None:
        cells, here = self._grid.cells, self._grid.currentIndex()
        arguments = (
            cells.table,
            cells.rows,
            self._columns(),
            self.old.text(),
            self.whole.isChecked(),
            (here.row(), here.column()),
        )
        self._document.jobs.start(
            JobName.FIND, lambda _: find_next(*arguments), self._found, self._document.refuse
        )

    def _found(self, cell: tuple[int, int] | None) -> None:
        self._status.setText("" if cell else tr("Not found"))
        if cell:
            self._grid.go_to(*cell)

    def _replace(self) -> None:
        old, new, whole = self.old.text(), self.new.text(), self.whole.isChecked()
        if old or whole:
            change = partial(
                replace_text,
                at=self._columns(),
                rows=self._grid.cells.rows,
                old=old,
                new=new,
                whole=whole,
            )
            self._document.edit(tr("Replace all"), change)
