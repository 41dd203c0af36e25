"""Order and merge a category's levels."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QListWidget, QWidget

from psobp_desktop.runtime.language import tr
from psobp_desktop.widgets.basics import STRETCH, button, column, disable_unless, row
from psobp_engine.tables.column import Column
from psobp_engine.tables.editing.edits import merge_levels
from psobp_engine.tables.inference import MAX_LEVELS
from psobp_engine.tables.setup import ColumnSetup


class Levels(QWidget):
    def __init__(self, apply: Callable[[ColumnSetup], None]) -> None:
        super().__init__()
        self._apply = apply
        self._column: Column | None = None
        self._follow: str | None = None
        self.list = QListWidget()
        self.list.setSelectionMode(QListWidget.SelectionMode.ExtendedSelection)
        self.list.setFixedHeight(104)
        self.up, self.down = (
            button("↑", partial(self._move, -1)),
            button("↓", partial(self._move, 1)),
        )
        self.up.setAccessibleName(tr("Move up"))
        self.down.setAccessibleName(tr("Move down"))
        self.merge, self._unmerge = (
            button(tr("Merge"), self._merge),
            button(tr("Unmerge"), self._split),
        )
        self.setLayout(
            column(
                self.list,
                row(self.up, self.down, self.merge, self._unmerge, STRETCH, spacing=4),
                spacing=4,
            )
        )
        self.list.itemSelectionChanged.connect(self._enable)

    def show_levels(self, shown: Column) -> None:
        self._column = shown
        self.list.clear()
        self.list.addItems(
            [f"{k}  {level}" for k, level in enumerate(shown.levels[:MAX_LEVELS], start=1)]
        )
        if self._follow in shown.levels:
            self.list.setCurrentRow(shown.levels.index(self._follow))
        self._unmerge.setVisible(bool(shown.setup.merged))
        self._enable()

    def _chosen(self) -> list[int]:
        return [index.row() for index in self.list.selectedIndexes()]

    def _enable(self) -> None:
        for mover in (self.up, self.down):
            disable_unless(mover, len(self._chosen()) == 1, tr("Select one level."))
        disable_unless(
            self.merge,
            len(self._chosen()) > 1,
            tr("Select two or more levels. They take the name of the first."),
        )

    def _move(self, step: int) -> None:
        if self._column:
            levels, (at,) = list(self._column.levels), self._chosen()
            self._follow = levels.pop(at)
            levels.insert(max(at + step, 0), self._follow)
            self._apply(self._column.setup.but(levels=tuple(levels)))

    def _merge(self) -> None:
        if self._column:
            levels = [self._column.levels[at] for at in self._chosen()]
            self._apply(merge_levels(self._column, levels, levels[0]))

    def _split(self) -> None:
        if self._column:
            self._apply(self._column.setup.but(merged=()))
