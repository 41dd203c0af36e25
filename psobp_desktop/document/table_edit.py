"""One step of undo. Tables are immutable, so a step only remembers the two states."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from PySide6.QtGui import QUndoCommand

from psobp_engine.cohort.roles import Roles
from psobp_engine.settings.settings import Settings
from psobp_engine.tables.table import Table


class TableOrigin(Enum):
    """What the table was made of. Only one table can be read again with other options."""

    ONE_TABLE = auto()
    SHEETS = auto()  # of one workbook
    FILES = auto()


@dataclass(frozen=True, eq=False)
class TableState:
    """What undoing an edit restores. Settings and results are outside it."""

    table: Table
    roles: Roles
    origin: TableOrigin


def settings_after(settings: Settings, before: Table, after: Table) -> Settings:
    """The settings, following each column that has only changed its name.

    The names are swapped, so that a deleted column's settings, which are kept for its return,
    do not pass to one that takes its name.
    """
    if len(before.columns) != len(after.columns):
        return settings
    for old, new in zip(before.columns, after.columns, strict=True):
        if old.cells is new.cells and old.name != new.name:
            settings = settings.with_names_swapped(old.name, new.name)
    return settings


class TableEdit(QUndoCommand):
    def __init__(
        self,
        title: str,
        before: TableState,
        after: TableState,
        show: Callable[[TableState], None],
    ) -> None:
        super().__init__(title)
        self._before = before
        self._after = after
        self._show = show

    def redo(self) -> None:
        self._show(self._after)

    def undo(self) -> None:
        self._show(self._before)
