"""A frozen table. Edits make new tables that share the columns they leave alone."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from psobp_engine.runtime.arrays import Flags, Ints
from psobp_engine.runtime.frozen import Frozen
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.runtime.names import readable
from psobp_engine.tables.cells import fold
from psobp_engine.tables.column import Column
from psobp_engine.tables.setup import Kind

# A larger table is refused before it can exhaust an office computer's memory.
MAX_ROWS = 5_000_000
MAX_COLUMNS = 2_000
MAX_CELLS = 100_000_000

LISTED_ROWS = 20  # in a message, which is saved in projects and so must stay short
SOURCE = "source"  # the column that names each row's file, where several were combined

_ODD_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)  # 2⁶⁴ over the golden ratio, as is usual


class Replacement(Frozen):
    """Text that the user replaced throughout a column of numbers or levels."""

    column: str
    old: str
    new: str
    whole: bool  # whether only whole cells match


@dataclass(frozen=True, eq=False)
class Table:
    name: str
    columns: tuple[Column, ...]
    source_rows: Ints  # each row's number in the file; 0 for a row added since
    left_out: Flags  # rows that the user keeps out of training
    invented: bool = False  # the sample table, whose people are not real
    notes: tuple[Message, ...] = ()  # what the reader skipped
    replacements: tuple[Replacement, ...] = ()  # to repeat on the next export

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", readable(self.name))  # it is usually a file's name

    @staticmethod
    def of(name: str, columns: tuple[Column, ...]) -> Table:
        """A table whose rows are numbered from 1, with none left out."""
        rows = len(columns[0].cells)
        source_rows = np.arange(1, rows + 1)
        return Table(name, columns, source_rows, left_out=np.zeros(rows, bool))

    def __len__(self) -> int:
        return len(self.source_rows)

    @property
    def names(self) -> list[str]:
        return [column.name for column in self.columns]

    def rows_in_file(self, rows: Ints, column: str | None) -> list[int]:
        """The numbers of the rows in which this column's cells were written."""
        found = self.find(column) if column else None
        numbers = self.source_rows[rows]
        if found and found.cells.origins:
            brought = found.cells.origins.rows[rows]
            numbers = np.where(brought > 0, brought, numbers)
        listed: list[int] = numbers.tolist()
        return listed

    def file_of(self, row: int, column: Column) -> str:
        """The name of the file in which a cell was written."""
        origins = column.cells.origins
        if origins and origins.rows[row]:
            return origins.files[row]
        source = self.find(SOURCE)
        return source.cells[row] if source and source.kind == Kind.TEXT else self.name

    def find(self, name: str) -> Column | None:
        """The column of this name, whatever its letter case and spacing."""
        for column in self.columns:
            if column.name == name:
                return column
        wanted = _name_key(name)
        for column in self.columns:
            if _name_key(column.name) == wanted:
                return column
        return None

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


def _name_key(name: str) -> str:
    return fold(name.replace("_", " "))


def check_limits(rows: int, columns: int) -> None:
    """Refuse a table of this size if it is too large."""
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
    """For each row, the first row that has the same values in all these columns.

    Rows are compared by a 64-bit hash, which is several times quicker than grouping by each column.
    pandas has such a hash, but importing it would take longer than opening a small workbook.
    """
    hashes = np.zeros(rows, np.uint64)
    for column in columns:
        hashes = _scrambled(hashes ^ _value_bits(column))
    _, first_rows, groups = np.unique(hashes, return_index=True, return_inverse=True)
    return first_rows[groups]


def _scrambled(bits: NDArray[np.uint64]) -> NDArray[np.uint64]:
    """Spread each bit over the whole word, so that two columns cannot cancel each other."""
    bits ^= bits >> np.uint64(31)
    bits *= _ODD_MULTIPLIER
    bits ^= bits >> np.uint64(29)
    return bits


def _value_bits(column: Column) -> NDArray[np.uint64]:
    """Each row's value, as bits that are equal for equal values and for any two gaps."""
    values = column.reading.values + 0.0  # turns -0.0 into 0.0
    values[np.isnan(values)] = np.nan  # NaN has many bit patterns
    return values.view(np.uint64)[column.cells.codes]
