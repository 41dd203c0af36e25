"""From the columns that were chosen as attributes to the arrays that training reads."""

from collections.abc import Sequence

import numpy as np

from psobp_engine.cohort.people import People
from psobp_engine.cohort.pooling import pooled, pooling_notice
from psobp_engine.cohort.roles import Roles
from psobp_engine.runtime.arrays import Flags, Ints
from psobp_engine.runtime.messages import Message
from psobp_engine.survival.outcome import Outcome
from psobp_engine.tables.column import Column
from psobp_engine.tables.problems import describe_cell
from psobp_engine.tables.setup import Fault
from psobp_engine.tables.table import LISTED_ROWS, Table


def people_of(
    columns: Sequence[Column], rows: Ints, outcome: Outcome, person: Ints, roles: Roles
) -> People:
    """`outcome` and `person` are those of `rows`."""
    by_attribute = np.empty((len(columns), len(rows)))
    attributes = []
    pooling_notices = {}
    for values, column in zip(by_attribute, columns, strict=True):
        values[:] = column.values[rows]
        setup = column.setup
        if column.levels:
            category = pooled(column.levels, values, person)
            values[:] = category.values
            setup = setup.but(levels=category.levels)
            if category.rare:
                pooling_notices[column.name] = pooling_notice(column.name, category)
        attributes.append(setup)
    return People(
        study=roles.study,
        horizons=roles.study.horizons(outcome, roles.horizons) if len(rows) else (),
        attributes=tuple(attributes),
        values=by_attribute.T,
        outcome=outcome,
        person=person,
        rows=rows,
        pooled=pooling_notices,
    )


def bad_cell_notices(table: Table, column: Column, usable: Flags) -> list[Message]:
    is_bad = np.isin(column.faults, (Fault.UNREADABLE, Fault.IMPLAUSIBLE))
    rows = np.flatnonzero(usable & is_bad)
    if not len(rows):
        return []
    notice = Message(
        "bad_cells",
        "{example}. Taken as missing in {n:row|rows} {rows}.",
        example=describe_cell(column, int(rows[0])),
        n=len(rows),
        rows=table.rows_in_file(rows[:LISTED_ROWS], column.name),
    )
    return [notice]
