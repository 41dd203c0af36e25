"""Undo the split of a column of items' values, most of which read like 120/80.

Reading takes such a column for two pressures, and so would take a weight in it for both.
"""

from dataclasses import replace

import numpy as np

from psobp_engine.tables.cells import Cells
from psobp_engine.tables.column import Column
from psobp_engine.tables.combining import headers
from psobp_engine.tables.combining.rows import with_column
from psobp_engine.tables.inference import infer_column
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.table import Table


def with_pairs_rejoined(table: Table) -> Table:
    """The table with one column of values, if it lists items and that column was split."""
    systolic = _half_of_values(table, Meaning.SYSTOLIC)
    diastolic = _half_of_values(table, Meaning.DIASTOLIC)
    if not (systolic and diastolic and headers.first_headed(table, headers.ITEM_NAME)):
        return table
    values = infer_column(_whole_name(systolic), _rejoined(systolic.cells, diastolic.cells))
    table = with_column(table, systolic, values)
    return replace(table, columns=tuple(each for each in table.columns if each is not diastolic))


def _half_of_values(table: Table, meaning: Meaning) -> Column | None:
    for column in table.columns:
        is_of_values = headers.ITEM_VALUE.fullmatch(headers.name_key(_whole_name(column)))
        if is_of_values and column.setup.meaning is meaning:
            return column
    return None


def _whole_name(half: Column) -> str:
    name, _, _ = half.name.rpartition(" ")
    return name


def _rejoined(systolic: Cells, diastolic: Cells) -> Cells:
    """A cell that was no pair has the same text in both halves."""
    keys = systolic.codes.astype(np.int64) * len(diastolic.texts) + diastolic.codes
    _, rows, codes = np.unique(keys, return_index=True, return_inverse=True)
    halves = zip(systolic.take(rows).tolist(), diastolic.take(rows).tolist(), strict=True)
    return Cells.coded([high if high == low else f"{high}/{low}" for high, low in halves], codes)
