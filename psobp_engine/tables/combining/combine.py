"""Several tables, or one of another shape, become one table with a row for each visit."""

import re
from collections.abc import Sequence

import numpy as np

from psobp_engine.runtime.control import Control
from psobp_engine.tables.cells import Cells
from psobp_engine.tables.column import Column
from psobp_engine.tables.inference import infer_column, infer_columns
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.setup import Kind
from psobp_engine.tables.table import Table

_SUFFIXED = re.compile(r"(?P<stem>.+)_(?P<wave>[0-9]+)")


def needs_reshaping(table: Table) -> bool:
    """Whether a table is one row an item, or one row a person with columns for each wave."""
    return "项目名称" in table.names or "体检日期_2" in table.names


def combine(tables: Sequence[Table], control: Control | None = None) -> Table:
    """One row for each visit record."""
    if len(tables) == 1 and not needs_reshaping(tables[0]):
        return tables[0]
    people = [table for table in tables if not _is_dated(table)]
    parts = [part for table in tables if _is_dated(table) for part in _reshaped(table)]
    columns = _stacked(parts)
    for table in people:
        row_of = {text: row for row, text in enumerate(table.columns[0].cells.tolist())}
        rows = np.array([row_of[text] for text in columns[0].cells.tolist()])
        columns.extend(column.take(rows) for column in table.columns[1:])
    if len(tables) > 1:
        sources = Cells.joined([Cells.repeated(part.name, len(part)) for part in parts])
        columns.append(infer_column("source", sources, Kind.TEXT))
    source_rows = np.concatenate([part.source_rows for part in parts])
    left_out = np.concatenate([part.left_out for part in parts])
    return Table(tables[0].name, tuple(columns), source_rows, left_out)


def _is_dated(table: Table) -> bool:
    return needs_reshaping(table) or any(c.setup.meaning is Meaning.DATE for c in table.columns)


def _reshaped(table: Table) -> list[Table]:
    if not needs_reshaping(table):
        return [table]
    if "项目名称" in table.names:
        return [_pivoted(table)]
    shared = [column for column in table.columns if not _SUFFIXED.fullmatch(column.name)]
    waves: dict[str, list[Column]] = {}
    for column in table.columns:
        if match := _SUFFIXED.fullmatch(column.name):
            waves.setdefault(match["wave"], []).append(infer_column(match["stem"], column.cells))
    parts = []
    for columns in waves.values():
        rows = ~columns[0].cells.blank()
        taken = tuple(column.take(rows) for column in shared + columns)
        parts.append(Table(table.name, taken, table.source_rows[rows], table.left_out[rows]))
    return parts


def _pivoted(table: Table) -> Table:
    person, date, item, value = table.columns[:4]
    keys = person.cells.codes.astype(np.int64) * len(date.cells.texts) + date.cells.codes
    _, first, visits = np.unique(keys, return_index=True, return_inverse=True)
    cells = []
    for code in range(len(item.cells.texts)):
        rows = item.cells.codes == code
        blank = Cells.repeated("", len(first))
        cells.append(blank.written(visits[rows], value.cells.take(rows)).compact())
    items = infer_columns(item.cells.texts.tolist(), cells)
    columns = (person.take(first), date.take(first), *items)
    return Table(table.name, columns, table.source_rows[first], table.left_out[first])


def _stacked(parts: list[Table]) -> list[Column]:
    groups: dict[str, dict[int, Column]] = {}
    for position, part in enumerate(parts):
        for column in part.columns:
            meaning = column.setup.meaning
            key = meaning if meaning in (Meaning.SYSTOLIC, Meaning.DIASTOLIC) else column.name
            groups.setdefault(key, {})[position] = column
    columns = []
    for group in groups.values():
        cells = [
            group[position].cells if position in group else Cells.repeated("", len(part))
            for position, part in enumerate(parts)
        ]
        columns.append(infer_column(next(iter(group.values())).name, Cells.joined(cells)))
    return columns
