"""Several readings of one visit in columns of their own, such as sbp1 and sbp2, or two arms."""

from dataclasses import replace

import numpy as np

from psobp_engine.cohort.visit_roles import PRESSURE_ROLES, VisitRoles
from psobp_engine.runtime.arrays import Floats, Ints
from psobp_engine.runtime.messages import Message
from psobp_engine.tables.cells import Cells
from psobp_engine.tables.column import Column
from psobp_engine.tables.problems import require_settled
from psobp_engine.tables.setup import Kind
from psobp_engine.tables.table import Table
from psobp_engine.tables.values.clinical_words import without_reading_mark
from psobp_engine.tables.values.units import factor, unit_named

_HIGHEST_READING = 300  # mmHg. Above it, or at 0, a cell says that no reading was taken
_MEAN_PLACES = 4  # with three, a mean such as 5.125 could be read as thousands


def with_readings_averaged(table: Table, roles: VisitRoles) -> Table:
    """Each reading's column holds the mean of them all, so averaging again changes nothing."""
    averaged = {}
    for readings in _groups(table, roles):
        require_settled(readings)
        for column in readings:
            means = _mean_in_unit(readings, column.setup.unit)
            rows = np.flatnonzero(~np.isnan(means) & (means != column.values))
            averaged[column] = with_means(column, rows, means[rows]) if len(rows) else column
    return replace(table, columns=tuple(averaged.get(each, each) for each in table.columns))


def further_readings(table: Table, roles: VisitRoles) -> dict[str, Message]:
    """The columns that were averaged into another, each with the reason to leave it out."""
    return {
        other.name: Message("averaged_with", "it is averaged with {column}", column=first.name)
        for first, *others in _groups(table, roles)
        for other in others
    }


def with_means(column: Column, rows: Ints, means: Floats) -> Column:
    """In the column's own spelling, and with its unit, since bare numbers may be in another."""
    setup = column.setup
    unit = f" {setup.unit}" if unit_named(setup.unit) else ""
    distinct, codes = np.unique(means, return_inverse=True)
    texts = [f"{value:.{_MEAN_PLACES}f}" for value in distinct.tolist()]
    texts = [text.replace(".", setup.spelling.decimal or ".") + unit for text in texts]
    return column.written(rows, Cells.coded(texts, codes))


def _groups(table: Table, roles: VisitRoles) -> list[list[Column]]:
    """A role that is given to any but the first of the readings asks for that one alone."""
    groups = []
    for role in PRESSURE_ROLES:
        name = getattr(roles, role)
        if name is None:
            continue
        readings = [each for each in table.columns if _are_readings(each, table[name])]
        if len(readings) > 1 and readings[0] is table[name]:
            groups.append(readings)
    return groups


def _are_readings(column: Column, chosen: Column) -> bool:
    return (
        column.kind == Kind.NUMBER
        and column.setup.meaning is chosen.setup.meaning
        and without_reading_mark(column.name) == without_reading_mark(chosen.name)
    )


def _mean_in_unit(readings: list[Column], unit: str) -> Floats:
    values = np.column_stack(
        [each.values * (factor(each.setup.unit, unit) or np.nan) for each in readings]
    )
    values[(values <= 0) | (values > _HIGHEST_READING)] = np.nan
    counts = np.sum(~np.isnan(values), axis=1)
    return np.where(counts > 0, np.nansum(values, axis=1) / np.maximum(counts, 1), np.nan)
