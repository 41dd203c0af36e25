"""The published equation's risks for a whole table, as a baseline for a clinic's own model."""

from dataclasses import replace

from psobp_engine.model.forecast import forecast
from psobp_engine.model.intake import read_patients
from psobp_engine.model.published import framingham_2008
from psobp_engine.model.published_attributes import PARENTS
from psobp_engine.runtime.arrays import Floats
from psobp_engine.tables.cells import Cells
from psobp_engine.tables.column import Column
from psobp_engine.tables.recipe import matching_column
from psobp_engine.tables.table import Table


def framingham_risks(table: Table, exam_age: str | None = None) -> Floats:
    """[row, horizon] at 1, 2 and 4 years; NaN for people whom the equation was not made for.

    Columns are found by meaning, and a table that lacks one is refused, except for the parents.
    """
    model = framingham_2008()
    patients = read_patients(model, with_parents_column(table), exam_age)
    return forecast(model, patients).risks


def with_parents_column(table: Table) -> Table:
    """Few records count a patient's hypertensive parents, so an empty column may stand in."""
    if matching_column(table, PARENTS.setup):
        return table
    unknown = Column(PARENTS.setup, Cells.of([""] * len(table)))
    return replace(table, columns=(*table.columns, unknown))
