"""Tables with one row for each measured item become tables with a column for each."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from psobp_engine.runtime.arrays import Ints
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.tables.cells import Cells
from psobp_engine.tables.column import Column
from psobp_engine.tables.combining import headers
from psobp_engine.tables.combining.item_columns import ItemColumns, item_column, list_items
from psobp_engine.tables.combining.records import unused_notes
from psobp_engine.tables.combining.rows import (
    filled_from,
    first_rows,
    listed_rows,
    taken,
    value_numbers,
)
from psobp_engine.tables.combining.times import Batch
from psobp_engine.tables.derived import split_pressures
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.table import Table, check_limits


class _Places(NamedTuple):
    rows: Ints  # for each item row, the new row that it goes to
    first_rows: Ints  # for each new row, the first item row that goes to it


def find_item_columns(table: Table) -> ItemColumns | None:
    """The columns that make this a table of items, if it is one."""
    item = headers.first_headed(table, headers.ITEM_NAME)
    item = item or headers.first_headed(table, headers.ITEM_CODE)
    value = headers.first_headed(table, headers.ITEM_VALUE)
    if item is None or value is None or headers.has_pressure(table):
        return None
    return ItemColumns(item, value, unit=headers.first_headed(table, headers.ITEM_UNIT))


def pivot(batch: Batch, layout: ItemColumns, control: Control) -> Batch:
    """One row for each person and day, and a further one for each repeat of an item that day."""
    table = batch.table
    visits = _visit_numbers(batch)
    control.checkpoint()
    items = list_items(layout, visits)
    if not items:
        raise Refusal("no_items", "No row of {table} names an item.", table=table.name)
    item_numbers = np.full(len(table), -1, np.int32)
    for number, item in enumerate(items):
        item_numbers[item.rows] = number
    control.checkpoint()
    places = _places(visits, item_numbers, len(items))
    control.checkpoint()

    others = [column for column in table.columns if column not in layout]
    carried = _describing_visits(others, visits, batch)
    check_limits(len(places.first_rows), len(carried) + len(items))
    notes = [*_unnamed_notes(table, item_numbers)]
    notes += unused_notes(table, [column.name for column in others if column not in carried])
    pivoted = taken(replace(table, columns=tuple(carried)), places.first_rows)
    columns = list(pivoted.columns)
    for item in items:
        control.checkpoint()
        merged = item_column(item, layout, table.name)
        sources = np.full(len(pivoted), -1)
        sources[places.rows[item.rows]] = np.arange(len(item.rows))
        files = Cells.repeated(table.name, len(item.rows))
        cells = merged.column.cells.brought_from(files, table.source_rows[item.rows])
        columns.append(filled_from(Column(merged.column.setup, cells), sources))
        notes += merged.notes
    pivoted = split_pressures(replace(pivoted, columns=tuple(columns), notes=tuple(notes)))
    result = Batch.of(pivoted, batch.year)
    if batch.time:  # an item that is a date must not take the place of the table's own
        return replace(result, time=pivoted[batch.time.name])
    return result


def _visit_numbers(batch: Batch) -> Ints:
    """For each row, a number from 0 that the rows of one person and day share."""
    table = batch.table
    person = table.columns[0]
    keys = value_numbers(person)
    # Nothing shows that two rows without a sound identifier are of one person.
    nameless = np.flatnonzero(np.isnan(person.values))
    keys[nameless] = keys.max() + 1 + np.arange(len(nameless))
    time = batch.time or batch.age
    if time:
        times = value_numbers(time)
        keys = keys * (times.max() + 1) + times
    # A row that is left out must not take the rest of its visit with it.
    keys = np.where(table.left_out, -1 - keys, keys)
    _, numbers = np.unique(keys, return_inverse=True)
    return numbers


def _places(visits: Ints, items: Ints, item_count: int) -> _Places:
    named = items >= 0
    repeats = np.zeros(len(visits), np.int64)
    repeats[named] = _count_earlier(visits[named] * item_count + items[named])
    rows_of_visit = np.zeros(visits.max() + 1, np.int64)
    np.maximum.at(rows_of_visit, visits[named], repeats[named] + 1)
    starts = np.cumsum(rows_of_visit) - rows_of_visit
    rows = starts[visits] + repeats
    return _Places(rows, first_rows(rows, named, int(rows_of_visit.sum())))


def _count_earlier(keys: Ints) -> Ints:
    """For each key, how many equal ones come before it."""
    order = np.argsort(keys, kind="stable")
    positions = np.arange(len(keys))
    starts_run = np.diff(keys[order], prepend=-1) != 0
    run_starts = np.maximum.accumulate(np.where(starts_run, positions, 0))
    counts = np.empty(len(keys), np.int64)
    counts[order] = positions - run_starts
    return counts


def _describing_visits(columns: list[Column], visits: Ints, batch: Batch) -> list[Column]:
    """The columns such as sex, and not such as a reference range, which goes with an item."""
    keys = (batch.table.columns[0], batch.time, batch.age)
    return [column for column in columns if column in keys or _is_steady(column, visits)]


def _is_steady(column: Column, visits: Ints) -> bool:
    if column.setup.meaning in (Meaning.BIRTH, Meaning.SEX):  # a slip does not make it an item's
        return True
    values = value_numbers(column)
    some_value = np.zeros(visits.max() + 1, np.int64)
    some_value[visits] = values
    return np.array_equal(some_value[visits], values)


def _unnamed_notes(table: Table, item_numbers: Ints) -> list[Message]:
    unnamed = item_numbers < 0
    if not unnamed.any():
        return []
    note = Message(
        "unnamed_items",
        "{table}: skipped {n:,} {n:row|rows} without the name of an item ({n:row|rows} {rows}).",
        table=table.name,
        n=int(unnamed.sum()),
        rows=listed_rows(table, unnamed),
    )
    return [note]
