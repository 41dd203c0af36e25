"""One step of undo. Tables are immutable, so a step only remembers the two states."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from PySide6.QtGui import QUndoCommand

from psobp_engine.cohort.roles import Roles
from psobp_engine.tables.table import Table


class TableOrigin(Enum):
    """What the table was made of. Only one table can be read again with other options."""

    ONE_TABLE = auto()
    SHEETS = auto()  # of one workbook
    FILES = auto()


@dataclass(frozen=True, eq=False)
class TableState:
    """What undo restores. Settings and runs are outside it."""

    table: Table
    roles: Roles
    origin: TableOrigin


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
