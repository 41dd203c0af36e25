"""Repeat on a new export what was done to an earlier one."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from psobp_engine.tables.column import Column
from psobp_engine.tables.editing.edits import replace_text
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.table import Replacement, Table
from psobp_engine.tables.values.vocabulary import propose_meaning


def with_replacements(table: Table, replacements: Iterable[Replacement]) -> Table:
    """Make, in order, those that the table has not had already."""
    made = table.replacements
    for each in replacements:
        column = _column_for(table, each.column)
        if column and each not in made:
            at = [table.columns.index(column)]
            table = replace_text(table, at, np.arange(len(table)), each.old, each.new, each.whole)
    return table


def with_people_left_out(table: Table, earlier: Table) -> Table:
    """Leave out those whose every earlier row was. The person is the table's first column."""
    person = table.columns[0]
    earlier_person = earlier.find(person.name)
    if earlier_person is None or not earlier.left_out.any():
        return table
    keys = Column(person.setup, earlier_person.cells).values
    wholly_out = np.setdiff1d(keys[earlier.left_out], keys[~earlier.left_out])
    return replace(table, left_out=table.left_out | np.isin(person.values, wholly_out))


def _column_for(table: Table, name: str) -> Column | None:
    """The one of this name, or else the only one that means the same."""
    meaning = propose_meaning(name)
    alike = [column for column in table.columns if column.setup.meaning is meaning]
    is_unique = meaning is not Meaning.NONE and len(alike) == 1
    return table.find(name) or (alike[0] if is_unique else None)
