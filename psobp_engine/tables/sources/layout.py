"""Find the table within a grid: below any title, above any totals, without its empty rows."""

from dataclasses import dataclass, replace

import numpy as np

from psobp_engine.runtime.arrays import Flags, Ints
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.tables.cells import Cells, fold, tidy
from psobp_engine.tables.sources.extra_rows import find_extra_rows
from psobp_engine.tables.sources.grid import Grid
from psobp_engine.tables.sources.header import find_header_row, read_header

NO_HEADER = 0  # as a header row, since a file's rows count from 1


@dataclass(frozen=True)
class Layout:
    """The named columns of a table. Its row numbers count as the file does."""

    names: list[str]
    columns: list[Cells]
    source_rows: Ints
    header_row: int
    notes: tuple[Message, ...]  # what was skipped


def find_layout(table_name: str, grid: Grid, header_row: int | None) -> Layout:
    """`header_row` counts as the file does. 0 means that there is none, and None "find it"."""
    blanks = [cells.blank() for cells in grid.columns]
    filled = _filled_cells_per_row(blanks)
    is_data: Flags = filled > 0
    names = list(grid.names or ("" for _ in grid.columns))
    notes: tuple[Message, ...] = ()

    if grid.names is None and header_row != NO_HEADER and is_data.any():
        header = read_header(grid, _header_row_in_grid(grid, filled, header_row))
        names = header.names
        header_row = header.row + grid.first_row
        is_extra = find_extra_rows(grid, header, filled)
        notes = _skipped_notes(np.flatnonzero(is_extra & is_data) + grid.first_row)
        is_data &= ~is_extra
        is_data[: header.data_start] = False
    if not is_data.any():
        raise Refusal("no_rows", "{table} is empty: it has no rows of data.", table=table_name)

    columns = _with_merged_cells_filled(grid, is_data)
    # A column with neither a name nor data is only a margin.
    kept = [at for at, blank in enumerate(blanks) if tidy(names[at]) or not blank[is_data].all()]
    return Layout(
        names=distinct_names([names[at] for at in kept]),
        columns=[columns[at].take(is_data).compact() for at in kept],
        source_rows=np.flatnonzero(is_data) + grid.first_row,
        header_row=header_row or NO_HEADER,
        notes=notes,
    )


def distinct_names(names: list[str]) -> list[str]:
    """Tidy names that differ by more than letter case: "w", "", "W" give w, column 2, W (2)."""
    distinct = []
    taken = set()
    for position, name in enumerate(names, start=1):
        stem = tidy(name) or f"column {position}"
        candidate = stem
        copy = 1
        while fold(candidate) in taken:
            copy += 1
            candidate = f"{stem} ({copy})"
        distinct.append(candidate)
        taken.add(fold(candidate))
    return distinct


def _with_merged_cells_filled(grid: Grid, is_data: Flags) -> list[Cells]:
    """A cell of data that is merged down holds for each of its rows. A heading does not."""
    columns = list(grid.columns)
    for at in {merged.column for merged in grid.merged_down} & set(range(len(columns))):
        columns[at] = replace(columns[at], codes=columns[at].codes.copy())
    for column, rows in grid.merged_down:
        if 0 <= column < len(columns) and 0 <= rows.start < len(grid) and is_data[rows.start]:
            codes = columns[column].codes
            codes[rows.start : rows.stop] = codes[rows.start]
    return columns


def _filled_cells_per_row(blanks: list[Flags]) -> Ints:
    if not blanks:
        return np.zeros(0, int)
    filled: Ints = len(blanks) - np.count_nonzero(blanks, axis=0)
    return filled


def _header_row_in_grid(grid: Grid, filled: Ints, chosen: int | None) -> int:
    if chosen is None:
        return find_header_row(grid, filled)
    row = chosen - grid.first_row
    if not 0 <= row < len(grid):
        raise Refusal("no_such_row", "There is no row {row} to take names from.", row=chosen)
    return row


def _skipped_notes(rows: Ints) -> tuple[Message, ...]:
    if not len(rows):
        return ()
    note = Message(
        "skipped_rows",
        "Skipped as titles, totals or remarks: {n:row|rows} {rows}.",
        n=len(rows),
        rows=rows.tolist(),
    )
    return (note,)
