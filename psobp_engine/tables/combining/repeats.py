"""Files that are given twice, and visits that two files both hold."""

from collections.abc import Sequence

import numpy as np

from psobp_engine.runtime.messages import Message
from psobp_engine.tables.combining.rows import rows_by_file
from psobp_engine.tables.combining.stacking import Stack
from psobp_engine.tables.combining.times import year_in
from psobp_engine.tables.table import Table, same_rows


def find_copies(tables: Sequence[Table]) -> dict[int, Message]:
    """The place of each table that repeats an earlier one cell for cell, and a note on it."""
    copies = {}
    for place, table in enumerate(tables):
        original = next((each for each in tables[:place] if _is_copy(table, each)), None)
        if original is not None:
            copies[place] = Message(
                "file_given_twice",
                "{table} holds the same as {first}, so it is used only once.",
                table=table.name,
                first=original.name,
            )
    return copies


def _is_copy(table: Table, other: Table) -> bool:
    if table.names != other.names or len(table) != len(other):
        return False
    years = {year_in(table.name), year_in(other.name)} - {None}
    if len(years) > 1:  # the names may be all that dates them
        return False
    return all(
        np.array_equal(own.cells.codes, theirs.cells.codes)
        and np.array_equal(own.cells.texts, theirs.cells.texts)
        for own, theirs in zip(table.columns, other.columns, strict=True)
    )


def repeated_visit_notes(visits: Stack) -> list[Message]:
    """Notes on the rows that equal one of an earlier table in every column."""
    table = visits.table
    if visits.time_name is None or not visits.parts.any():
        return []
    first_alike = same_rows(list(table.columns), len(table))
    repeated = visits.parts[first_alike] != visits.parts
    # Cells without a value all look alike, whatever is written in them.
    repeated &= ~np.isnan(table.columns[0].values)
    repeated &= ~np.isnan(table[visits.time_name].values)
    return [
        Message(
            "repeated_visits",
            "{table}: {n:,} {n:visit repeats|visits repeat} an earlier one exactly "
            "({n:row|rows} {rows}).",
            table=found.file,
            n=found.total,
            rows=found.numbers,
        )
        for found in rows_by_file(table, visits.files, repeated)
    ]
