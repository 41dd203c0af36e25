"""Put tables end to end, and remember the file that each row came from."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np

from psobp_engine.runtime.arrays import Flags, Ints
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.cells import Cells
from psobp_engine.tables.column import Column
from psobp_engine.tables.combining.matching import Match, match_columns
from psobp_engine.tables.combining.merging import Piece, merge
from psobp_engine.tables.combining.renamed import unmatched_notes
from psobp_engine.tables.combining.rows import filled_from, with_column
from psobp_engine.tables.derived import compute
from psobp_engine.tables.setup import Kind
from psobp_engine.tables.sources.layout import distinct_names
from psobp_engine.tables.table import SOURCE, Table, check_limits


@dataclass(frozen=True)
class Stack:
    table: Table  # with the person first
    files: Cells  # each row's
    parts: Ints  # for each row, the place of its table among those stacked
    time_name: str | None


def source_column(table: Table) -> Column | None:
    """The column of file names that marks the result of an earlier combining."""
    columns = [column for column in table.columns if column.name == SOURCE]
    return next((column for column in columns if column.kind == Kind.TEXT), None)


def stack(tables: Sequence[Table], times: Sequence[Column], control: Control) -> Stack:
    """The rows of each table in turn. A column that a table lacks is blank in its rows."""
    files = Cells.joined([_files(table) for table in tables])
    tables = [_without_source(table) for table in tables]
    matches = match_columns(tables, times)
    check_limits(len(files), len(matches))
    parts = np.repeat(np.arange(len(tables)), [len(table) for table in tables])
    names = distinct_names([next(iter(match.values())).name for match in matches])
    notes = [note for table in tables for note in table.notes]
    notes += unmatched_notes(tables, matches)
    columns = []
    time_name = None
    for name, match in zip(names, matches, strict=True):
        control.checkpoint()
        merged = merge([Piece(tables[place].name, column) for place, column in match.items()])
        notes += merged.notes
        column = merged.column
        if len(match) < len(tables):
            column = _spread(column, _rows_with(match, parts))
        columns.append(named(column, name))
        if times and match.get(0) is times[0]:
            time_name = name
    table = Table(
        name=tables[0].name,
        columns=tuple(columns),
        source_rows=np.concatenate([table.source_rows for table in tables]),
        left_out=np.concatenate([table.left_out for table in tables]),
        notes=tuple(notes),
    )
    for column, match in zip(columns, matches, strict=True):
        if column.setup.derived:
            table = _with_derived(table, column, ~_rows_with(match, parts))
    return Stack(table, files, parts, time_name)


def named(column: Column, name: str) -> Column:
    if column.name == name:
        return column
    return Column(column.setup.but(name=name), column.cells)


def _files(table: Table) -> Cells:
    source = source_column(table)
    return source.cells if source else Cells.repeated(table.name, len(table))


def _without_source(table: Table) -> Table:
    source = source_column(table)
    return replace(table, columns=tuple(each for each in table.columns if each is not source))


def _rows_with(match: Match, parts: Ints) -> Flags:
    return np.isin(parts, list(match))


def _spread(column: Column, rows: Flags) -> Column:
    return filled_from(column, np.where(rows, np.cumsum(rows) - 1, -1))


def _with_derived(table: Table, column: Column, lacking: Flags) -> Table:
    """Compute a derived column in the rows of the tables that lack it."""
    assert column.setup.derived
    with suppress(Refusal):  # it is computed when the question about its source is answered
        computed = compute(table, column.setup.derived).take(lacking)
        return with_column(table, column, column.written(np.flatnonzero(lacking), computed))
    return table
