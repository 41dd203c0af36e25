"""A frozen table. Edits make new tables that share the columns they leave alone."""

from dataclasses import dataclass

import numpy as np

from psobp_engine.runtime.arrays import Flags, Ints
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.tables.cells import fold
from psobp_engine.tables.column import Column

MAX_ROWS = 5_000_000
MAX_COLUMNS = 2_000
MAX_CELLS = 100_000_000


@dataclass(frozen=True, eq=False)
class Table:
    name: str
    columns: tuple[Column, ...]
    source_rows: Ints  # each row's number in the file; 0 for a row added since
    left_out: Flags  # rows that the user keeps out of training
    invented: bool = False
    notes: tuple[Message, ...] = ()  # what the reader skipped

    @staticmethod
    def of(name: str, columns: tuple[Column, ...]) -> "Table":
        rows = len(columns[0].cells)
        return Table(name, columns, np.arange(1, rows + 1), np.zeros(rows, bool))

    def __len__(self) -> int:
        return len(self.source_rows)

    @property
    def names(self) -> list[str]:
        return [column.name for column in self.columns]

    def find(self, name: str) -> Column | None:
        """The column of this name, whatever its letter case and spacing."""
        exact = (column for column in self.columns if column.name == name)
        loose = (column for column in self.columns if _loosely(column.name) == _loosely(name))
        return next(exact, None) or next(loose, None)

    def __getitem__(self, name: str) -> Column:
        if column := self.find(name):
            return column
        raise Refusal(
            "no_such_column",
            "{table} has no column “{name}”. Its columns are: {columns}.",
            table=self.name,
            name=name,
            columns=self.names,
        )


def _loosely(name: str) -> str:
    return fold(name.replace("_", " "))


def check_limits(rows: int, columns: int) -> None:
    if rows > MAX_ROWS or columns > MAX_COLUMNS or rows * columns > MAX_CELLS:
        raise Refusal(
            "table_too_large",
            "The table has at least {rows:,} rows and {columns:,} columns. The limits are "
            "{max_rows:,} rows, {max_columns:,} columns and {max_cells:,} cells.",
            rows=rows,
            columns=columns,
            max_rows=MAX_ROWS,
            max_columns=MAX_COLUMNS,
            max_cells=MAX_CELLS,
        )


def same_rows(columns: list[Column], rows: int) -> Ints:
    """For each row, the first row that has the same values in all these columns."""
    keys = np.zeros(rows, np.uint64)
    for column in columns:
        keys ^= (np.nan_to_num(column.reading.values, nan=-1e300) + 0.0).view(np.uint64)[
            column.cells.codes
        ]
        keys ^= keys >> np.uint64(31)
        keys *= np.uint64(0x9E3779B97F4A7C15)
        keys ^= keys >> np.uint64(29)
    _, first, group = np.unique(keys, return_index=True, return_inverse=True)
    return first[group]
