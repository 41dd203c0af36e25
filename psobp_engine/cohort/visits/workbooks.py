"""A workbook whose sheets are years or waves of visits, or people beside their visits."""

from dataclasses import replace
from pathlib import Path

from psobp_engine.cohort.visits.proposal import holds_visits
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.tables.combining.combine import combine, needs_reshaping
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.reading import OpenedTable, ReadOptions, open_file
from psobp_engine.tables.setup import Kind
from psobp_engine.tables.table import Table


def visits_across_sheets(path: Path, largest: OpenedTable, control: Control) -> Table | None:
    """The sheets about people as one table, if there are several and together they are visits."""
    if len(largest.sheets) < 2 or not _is_about_people(largest.table):
        return None
    sheets = _sheets_about_people(path, largest, control)
    if len(sheets) < 2 or not any(map(_may_hold_pressures, sheets.values())):
        return None
    try:
        table = combine([replace(each, name=name) for name, each in sheets.items()], control)
    except Refusal:
        return None
    if not holds_visits(table):
        return None
    note = Message(
        "sheets_combined",
        "These sheets of {file} were combined: {sheets}.",
        file=path.name,
        sheets=list(sheets),
    )
    return replace(table, name=path.name, notes=(note, *table.notes))


def _sheets_about_people(path: Path, largest: OpenedTable, control: Control) -> dict[str, Table]:
    """Without those that are hidden, or hold no table, or a code book or the like."""
    sheets = {}
    for name in largest.sheets:
        if name == largest.understood.sheet:
            sheets[name] = largest.table
            continue
        if name in largest.hidden_sheets:
            continue
        try:
            table = open_file(path, ReadOptions(sheet=name), control).table
        except Refusal:
            continue
        if _is_about_people(table):
            sheets[name] = table
    return sheets


def _is_about_people(table: Table) -> bool:
    return any(column.kind == Kind.IDENTIFIER for column in table.columns)


def _may_hold_pressures(table: Table) -> bool:
    has_pressure = any(column.setup.meaning is Meaning.SYSTOLIC for column in table.columns)
    return has_pressure or needs_reshaping(table)
