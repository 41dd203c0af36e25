"""Small operations on rows that every step of combining needs."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from psobp_engine.runtime.arrays import Flags, Ints
from psobp_engine.tables.cells import Cells
from psobp_engine.tables.column import Column
from psobp_engine.tables.setup import Fault
from psobp_engine.tables.table import LISTED_ROWS, Table


class RowsOfFile(NamedTuple):
    """What a note may say of some rows. It never holds an identifier."""

    file: str
    total: int
    numbers: list[int]


def taken(table: Table, rows: Ints | Flags) -> Table:
    return replace(
        table,
        columns=tuple(column.take(rows) for column in table.columns),
        source_rows=table.source_rows[rows],
        left_out=table.left_out[rows],
    )


def with_column(table: Table, old: Column, new: Column) -> Table:
    columns = tuple(new if column is old else column for column in table.columns)
    return replace(table, columns=columns)


def is_missing(column: Column) -> Flags:
    missing: Flags = column.faults == Fault.MISSING
    return missing


def value_numbers(column: Column) -> Ints:
    """For each row, a small number that equal values share.

    Missing cells share one. A cell with another fault shares its number only with the same text.
    """
    reading = column.reading
    distinct, numbers = np.unique(reading.values, return_inverse=True)
    faulty = np.flatnonzero(reading.faults > Fault.MISSING)
    _, text_numbers = np.unique(column.cells.texts[faulty], return_inverse=True)
    numbers[faulty] = len(distinct) + text_numbers
    return numbers[column.cells.codes]


def filled_from(column: Column, rows: Ints) -> Column:
    """The cells of these rows of a column, and a blank where a row is -1."""
    padded = Cells.joined([column.cells, Cells.repeated("", 1)])
    return Column(column.setup, padded.take(rows))


def first_rows(groups: Ints, among: Flags, group_count: int) -> Ints:
    """For each group, its first row among those marked, or -1."""
    rows = np.flatnonzero(among)
    first = np.full(group_count, len(groups))
    np.minimum.at(first, groups[rows], rows)
    first[first == len(groups)] = -1
    return first


def listed_rows(table: Table, rows: Ints | Flags) -> list[int]:
    """The first few of these rows' numbers in their file."""
    numbers: list[int] = np.unique(table.source_rows[rows])[:LISTED_ROWS].tolist()
    return numbers


def rows_by_file(table: Table, files: Cells, marked: Flags) -> list[RowsOfFile]:
    """The marked rows, for each file that has some. `files` names each row's."""
    found = []
    for name in dict.fromkeys(files.take(marked).compact().texts.tolist()):
        rows = marked & (files.texts == name)[files.codes]
        found.append(RowsOfFile(name, int(rows.sum()), listed_rows(table, rows)))
    return found
