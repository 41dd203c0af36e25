"""The time and memory that it takes to turn rows of items into rows of visits.

    python tests/benchmarks/combining.py

The tables are made in memory, so reading is not counted. The memory includes the tables.
"""

import resource
import time

from common import report  # isort: skip

import numpy as np

from psobp_engine.tables.cells import Cells
from psobp_engine.tables.combining.combine import combine
from psobp_engine.tables.inference import infer_columns
from psobp_engine.tables.table import Table

ITEM_ROWS = (500_000, 5_000_000)
VISITS_A_PERSON = 5
ITEMS = ("systolic", "diastolic", "weight", "glucose", "heart_rate")
UNITS = ("mmHg", "mmHg", "kg", "mg/dL", "bpm", "lb")
TYPICAL_VALUES = np.array([125, 80, 70, 95, 72])
SHARE_IN_POUNDS = 0.1

ALLOWED_SECONDS = 15
ALLOWED_MEGABYTES = 2000
KIBIBYTES_A_MEGABYTE = 977


def table_of_cells(name, columns):
    return Table.of(name, infer_columns(list(columns), list(columns.values())))


def exports(rows):
    """Items in no order, whose identifiers have lost their zeros, and a table of people."""
    rng = np.random.default_rng(rows)
    visit, item = np.divmod(rng.permutation(rows), len(ITEMS))
    person, year = np.divmod(visit, VISITS_A_PERSON)
    people = np.arange(person.max() + 1)
    days = np.arange("2015-01-01", "2021-01-01", dtype="datetime64[D]").astype(str)
    in_pounds = (item == ITEMS.index("weight")) & (rng.random(rows) < SHARE_IN_POUNDS)
    items = {
        "id": Cells.coded(people.astype(str), person),
        "date": Cells.coded(days, 365 * year + person % 365),
        "item": Cells.coded(ITEMS, item),
        "value": Cells.of_numbers(rng.normal(TYPICAL_VALUES[item], 8).round(1)),
        "unit": Cells.coded(UNITS, np.where(in_pounds, UNITS.index("lb"), item)),
    }
    listed = {
        "id": Cells.coded(np.strings.zfill(people.astype(str), 8), people),
        "sex": Cells.coded(["female", "male"], people % 2),
    }
    return [table_of_cells("items", items), table_of_cells("people", listed)]


def main():
    for rows in ITEM_ROWS:
        tables = exports(rows)
        started = time.process_time()
        visits = combine(tables)
        seconds = time.process_time() - started
        megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / KIBIBYTES_A_MEGABYTE
        report(
            f"{rows:,} item rows to {len(visits):,} visits",
            f"{seconds:.2f} s of CPU, {megabytes:.0f} MB",
            target=f"{ALLOWED_SECONDS} s, 2 GB",
            met=seconds < ALLOWED_SECONDS and megabytes < ALLOWED_MEGABYTES,
        )


if __name__ == "__main__":
    main()
