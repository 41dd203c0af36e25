"""Keep derived columns in step when their sources are edited, renamed or deleted."""

from collections.abc import Mapping
from dataclasses import replace

from psobp_engine.tables.column import Column
from psobp_engine.tables.derived import compute
from psobp_engine.tables.table import Table


def with_changed_columns(table: Table, changed: Mapping[int, Column]) -> Table:
    """Put these columns in their places, and recompute those derived from them."""
    columns = tuple(changed.get(place, column) for place, column in enumerate(table.columns))
    table = replace(table, columns=columns)
    changed_names = {column.name for column in changed.values()}
    recomputed = {}
    for place, column in enumerate(columns):
        derivation = column.setup.derived
        if derivation and changed_names.intersection(derivation.sources):
            recomputed[place] = Column(column.setup, compute(table, derivation))
    if recomputed:  # they may be sources in their turn
        return with_changed_columns(table, recomputed)
    return table


def following_rename(table: Table, old_name: str, new_name: str) -> dict[int, Column]:
    """The columns derived from a renamed one, by their places, with its new name as source."""
    followers = {}
    for place, column in enumerate(table.columns):
        derivation = column.setup.derived
        if derivation and old_name in derivation.sources:
            sources = tuple(new_name if name == old_name else name for name in derivation.sources)
            setup = column.setup.but(derived=derivation.but(sources=sources))
            followers[place] = Column(setup, column.cells)
    return followers


def without_sources(column: Column, deleted: set[str]) -> Column:
    """The column as it stands, but no longer derived if one of its sources is deleted."""
    derivation = column.setup.derived
    if derivation and deleted.intersection(derivation.sources):
        return Column(column.setup.but(derived=None), column.cells)
    return column
