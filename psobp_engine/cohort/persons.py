"""Which rows are of one person. Validation must keep those together."""

from dataclasses import dataclass

import numpy as np

from psobp_engine.cohort.doubts import Doubt
from psobp_engine.cohort.roles import Roles
from psobp_engine.runtime.arrays import Floats, Ints
from psobp_engine.runtime.messages import Message
from psobp_engine.tables.column import Column
from psobp_engine.tables.setup import ColumnSetup, Fault, Kind
from psobp_engine.tables.table import Table, same_rows

MAX_ROWS_A_PERSON = 50  # on average. An identifier that repeats more names a site or a batch


@dataclass(frozen=True)
class Persons:
    first_row: Ints  # for each row, the first row of the same person
    notices: list[Message]
    doubts: tuple[Doubt, ...] = ()


def find_persons(table: Table, roles: Roles) -> Persons:
    if roles.person is None:
        return _unnamed_persons(table)
    column = _as_identifier(table[roles.person])
    return Persons(_same_identifier(column), _damage_notices(column))


def person_keys(column: Column) -> Floats:
    """A number that a person's rows share, or NaN where the identifier is missing or damaged."""
    return _as_identifier(column).values


def count_people(column: Column) -> int:
    """By sorting, since `np.unique` would hold the GIL."""
    keys = person_keys(column)
    return int(np.count_nonzero(np.diff(np.sort(keys[~np.isnan(keys)]), prepend=-1)))


def _as_identifier(column: Column) -> Column:
    if column.kind == Kind.IDENTIFIER:
        return column
    return Column(ColumnSetup(name=column.name, kind=Kind.IDENTIFIER), column.cells)


def _unnamed_persons(table: Table) -> Persons:
    """Rows alike in all but identifiers are one person. So are those that share an identifier."""
    identifiers = [column for column in table.columns if column.kind == Kind.IDENTIFIER]
    others = [column for column in table.columns if column.kind != Kind.IDENTIFIER]
    first_alike = same_rows(others, len(table))
    notices = []
    for column in identifiers:
        notices += _damage_notices(column)
        first_row = _same_identifier(column)
        people = np.sum(first_row == np.arange(len(table)))
        if len(table) / MAX_ROWS_A_PERSON <= people < len(table):
            return Persons(first_row[first_alike], notices)
    return Persons(first_alike, notices)


def _same_identifier(column: Column) -> Ints:
    """A row without an identifier is a person of its own."""
    rows = len(column.cells)
    return np.where(np.isnan(column.values), np.arange(rows), same_rows([column], rows))


def _damage_notices(column: Column) -> list[Message]:
    damaged = int(np.sum(column.faults == Fault.DAMAGED))
    if not damaged:
        return []
    notice = Message(
        "damaged_ids",
        "{column} has {n:,} damaged {n:identifier|identifiers}, rounded by a spreadsheet. "
        "Such rows are not merged into one person.",
        column=column.name,
        n=damaged,
    )
    return [notice]
