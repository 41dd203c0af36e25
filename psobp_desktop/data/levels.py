"""Order and merge a category's levels."""

from collections.abc import Callable

from PySide6.QtWidgets import QListWidget, QWidget

from psobp_desktop.runtime.language import tr
from psobp_desktop.widgets.basics import STRETCH, button, column, disable_unless, row
from psobp_engine.tables.column import Column
from psobp_engine.tables.editing.edits import merge_levels
from psobp_engine.tables.inference import MAX_LEVELS
from psobp_engine.tables.setup import ColumnSetup


class Levels(QWidget):
    def __init__(self, apply: Callable[[ColumnSetup], None]) -> None:
        """`apply` is given the column's new set-up after each change."""
        super().__init__()
        self._apply = apply
        self._column: Column | None = None
        self._last_moved: str | None = None  # stays selected, so that it can be moved again

        self.list = QListWidget()
        self.list.setSelectionMode(QListWidget.SelectionMode.ExtendedSelection)
        self.list.setFixedHeight(104)
        self.up = button("", lambda: self._move(by=-1), icon_name="arrow-up")
        self.up.setAccessibleName(tr("Move up"))
        self.down = button("", lambda: self._move(by=1), icon_name="arrow-down")
        self.down.setAccessibleName(tr("Move down"))
        self.merge = button(tr("Merge"), self._merge)
        self.unmerge = button(tr("Unmerge"), self._unmerge)
        buttons = row(self.up, self.down, self.merge, self.unmerge, STRETCH, spacing=4)
        self.setLayout(column(self.list, buttons, spacing=4))

        self.list.itemSelectionChanged.connect(self._enable_buttons)

    def show_levels(self, shown: Column) -> None:
        self._column = shown
        numbered = enumerate(shown.levels[:MAX_LEVELS], start=1)
        self.list.clear()
        self.list.addItems([f"{number}  {level}" for number, level in numbered])
        if self._last_moved in shown.levels:
            self.list.setCurrentRow(shown.levels.index(self._last_moved))
        self.unmerge.setVisible(bool(shown.setup.merged))
        self._enable_buttons()

    def _selected(self) -> list[int]:
        return [index.row() for index in self.list.selectedIndexes()]

    def _enable_buttons(self) -> None:
        count = len(self._selected())
        for arrow in (self.up, self.down):
            disable_unless(arrow, count == 1, tr("Select one level."))
        why_not = tr("Select two or more levels. They take the name of the first.")
        disable_unless(self.merge, count > 1, why_not)

    def _move(self, by: int) -> None:
        if self._column is None:
            return
        [at] = self._selected()
        levels = list(self._column.levels)
        self._last_moved = levels.pop(at)
        levels.insert(max(at + by, 0), self._last_moved)
        self._apply(self._column.setup.but(levels=tuple(levels)))

    def _merge(self) -> None:
        if self._column is None:
            return
        levels = [self._column.levels[at] for at in self._selected()]
        self._apply(merge_levels(self._column, levels, into=levels[0]))

    def _unmerge(self) -> None:
        if self._column is None:
            return
        self._apply(self._column.setup.but(merged=()))
