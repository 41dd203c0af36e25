"""The published equation's risks for a whole table, as a baseline for a clinic's own model."""

from dataclasses import replace

import numpy as np

from psobp_engine.model.intake import read_patients
from psobp_engine.model.matching import matched_columns
from psobp_engine.model.published import framingham_2008
from psobp_engine.model.published_attributes import PARENTS
from psobp_engine.runtime.arrays import Floats
from psobp_engine.tables.cells import Cells
from psobp_engine.tables.column import Column
from psobp_engine.tables.table import Table


def framingham_risks(table: Table, exam_age: str | None = None) -> Floats:
    """[row, horizon] at 1, 2 and 4 years; NaN where a value is outside what the equation accepts.

    Columns are found by meaning, and a table that lacks one is refused, except for the parents.
    The table's own outcome says who was healthy, so a high pressure gets a risk here: these are
    for judging models, never for showing to a patient.
    """
    model = framingham_2008()
    patients = read_patients(model, with_parents_column(table), exam_age)
    score = model.predictor.scorer.score(patients.values)
    risks = np.column_stack([model.predictor.risks(score, years) for years in model.horizons])
    risks[patients.refused] = np.nan
    return risks


def with_parents_column(table: Table) -> Table:
    """Few records count a patient's hypertensive parents, so an empty column may stand in."""
    if PARENTS.name in matched_columns(framingham_2008(), table):
        return table
    unknown = Column(PARENTS.setup, Cells.of([""] * len(table)))
    return replace(table, columns=(*table.columns, unknown))
