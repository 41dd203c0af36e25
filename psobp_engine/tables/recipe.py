"""Read a new table the way that an earlier one was read."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from psobp_engine.tables.column import Column
from psobp_engine.tables.derived import compute
from psobp_engine.tables.inference import infer_column
from psobp_engine.tables.setup import ColumnSetup, Kind, Spelling
from psobp_engine.tables.table import Table
from psobp_engine.tables.values.units import USUAL_INSTEAD
from psobp_engine.tables.vocabulary import split_unit


def match(table: Table, setup: ColumnSetup) -> Column | None:
    """The column with this name or label. A unit in either header is set aside."""
    stem = split_unit(setup.name)[0]
    similar = [column for column in table.columns if split_unit(column.name)[0] == stem]
    found = table.find(setup.name) or (similar[0] if len(similar) == 1 else None)
    return found or (table.find(setup.label) if setup.label else None)


def read_as(column: Column, setup: ColumnSetup) -> Column:
    """The column under another set-up. What its own cells prove about their spelling stands."""
    spelling = setup.spelling
    if setup.kind in (Kind.NUMBER, Kind.DATE):
        own = (
            column
            if column.kind == setup.kind
            else infer_column(column.name, column.cells, setup.kind)
        )
        proven = own.setup.spelling
        bare_unit = split_unit(column.name)[1] or proven.bare_unit or spelling.bare_unit
        if proven.bare_unit is None and not bare_unit:
            bare_unit = None
        if not setup.unit:  # with nothing to convert into, cells in a rare unit cannot be read
            setup = setup.but(unit="?" if own.setup.unit in USUAL_INSTEAD else own.setup.unit)
        spelling = Spelling(
            decimal=proven.decimal or spelling.decimal,
            day_first=spelling.day_first if proven.day_first is None else proven.day_first,
            bare_unit=bare_unit,
        )
    return Column(setup.but(spelling=spelling), column.cells)


def apply_setups(
    table: Table, setups: Iterable[ColumnSetup], mapping: Mapping[str, str] | None = None
) -> Table:
    """Give matching columns these set-ups, and add the derived ones that can be computed.

    `mapping` names the table's column for any set-up whose own name differs.
    """
    original, waiting = table, []
    columns = {id(column): column for column in table.columns}
    for setup in setups:
        source = (
            original[mapping[setup.name]]
            if mapping and setup.name in mapping
            else match(original, setup)
        )
        if source:
            plain = setup if source.setup.derived else setup.but(derived=None)
            namesake = original.find(setup.name)
            columns[id(namesake or source)] = read_as(source, plain)
        elif setup.derived:
            waiting.append((setup, setup.derived))
    table = replace(table, columns=tuple(columns.values()))
    for setup, derived in waiting:
        if all(table.find(name) for name in derived.sources):
            column = Column(setup.but(spelling=Spelling()), compute(table, derived))
            table = replace(table, columns=(*table.columns, column))
    return table
