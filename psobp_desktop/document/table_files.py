"""Read the files that the user points at as one table. This is the work of jobs."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from psobp_desktop.document.table_edit import TableOrigin, TableState
from psobp_engine.cohort.proposal import propose_roles
from psobp_engine.cohort.visits.proposal import holds_visits
from psobp_engine.cohort.visits.workbooks import visits_across_sheets
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.combining.combine import combine, needs_reshaping
from psobp_engine.tables.reading import OpenedTable, ReadOptions, open_file
from psobp_engine.tables.table import Table


class TableOfFiles(NamedTuple):
    table: Table
    origin: TableOrigin


def read_as_one(paths: Sequence[Path], control: Control) -> TableOfFiles:
    """Several files that cannot be combined are refused. One file always opens."""
    if len(paths) > 1:
        return TableOfFiles(combine(_tables_in(paths, control), control), TableOrigin.FILES)
    (path,) = paths
    opened = _open(path, control)
    if visits := visits_across_sheets(path, opened, control):
        return TableOfFiles(visits, TableOrigin.SHEETS)
    return TableOfFiles(reshaped(opened.table, control), TableOrigin.ONE_TABLE)


def with_files_added(paths: Sequence[Path], state: TableState, control: Control) -> TableState:
    """The roles stay, unless it is only now that the table holds visits."""
    table = combine([state.table, *_tables_in(paths, control)], control)
    roles = state.roles.within(table)
    if roles.visits is None and holds_visits(table):
        roles = propose_roles(table).but(only=roles.only, used=roles.used, unused=roles.unused)
    return TableState(table, roles, TableOrigin.FILES)


def reshaped(table: Table, control: Control) -> Table:
    """One row a visit, if it holds visits in another shape. If that fails, a note says why."""
    if not needs_reshaping(table):
        return table
    try:
        return combine([table], control)
    except Refusal as refusal:
        return replace(table, notes=(refusal.message, *table.notes))


def _tables_in(paths: Sequence[Path], control: Control) -> list[Table]:
    tables = []
    for path in paths:
        opened = _open(path, control)
        tables.append(visits_across_sheets(path, opened, control) or opened.table)
    return tables


def _open(path: Path, control: Control) -> OpenedTable:
    try:
        return open_file(path, ReadOptions(), control)
    except Refusal as refusal:
        if refusal.message.code != "no_header":
            raise
        # The command line must refuse to guess. Here the grid shows what came of the guess.
        return open_file(path, ReadOptions(header_row=0), control)
