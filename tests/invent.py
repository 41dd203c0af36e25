"""Invented tables, and short ways to read and train on them."""

import tempfile
from pathlib import Path
from typing import NamedTuple

import numpy as np

from psobp_engine.cohort.building import build_cohort
from psobp_engine.cohort.proposal import propose_roles
from psobp_engine.settings.parameters import changed
from psobp_engine.settings.settings import PRESETS
from psobp_engine.tables.cells import Cells
from psobp_engine.tables.inference import infer_columns
from psobp_engine.tables.reading import ReadOptions, read_table
from psobp_engine.tables.table import Table

CASES = Path(__file__).parent / "cases"  # awkward files, each a test case for the readers


class Simulation(NamedTuple):
    columns: dict
    true_onset_ages: np.ndarray  # known even for those who left the study healthy


def table_of(columns=None, **more):
    """A table of lists or arrays, by name. `more` adds columns, or replaces them."""
    columns = {**(columns or {}), **more}
    cells = [_cells_of(values) for values in columns.values()]
    return Table.of("invented", infer_columns(list(columns), cells))


def _cells_of(values):
    return Cells.of(values.tolist() if isinstance(values, np.ndarray) else values)


def read_text(text, encoding="utf-8", **options):
    """The table in a CSV file that holds this text, or these bytes."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "table.csv"
        path.write_bytes(text if isinstance(text, bytes) else text.encode(encoding))
        return read_table(path, ReadOptions(**options))


def cell_texts(table):
    return {column.name: column.cells.tolist() for column in table.columns}


def cases_columns(rows=400, seed=0):
    """Cases whose onset age is linear in weight, drink and sex. `noise` says nothing of it."""
    rng = np.random.default_rng(seed)
    weight = rng.normal(70, 10, rows).round(1)
    drink = rng.integers(1, 5, rows)
    sex = rng.choice(["female", "male"], rows)
    delay_of_women = np.where(sex == "female", 5, 0)
    onset_age = 55 - 0.6 * (weight - 70) - 2 * drink + delay_of_women + rng.normal(0, 4, rows)
    return {
        "sex": sex,
        "noise": rng.normal(size=rows).round(2),
        "drink": drink,
        "weight": weight,
        "onset_age": onset_age.round(1),
    }


def cases_table(rows=400, seed=0):
    return table_of(cases_columns(rows, seed))


def simulated_follow_up(rows, seed, shape=1.5):
    """Weibull waits, whose log hazard is linear in `a` and age, and curved in `b`. `c` is noise."""
    rng = np.random.default_rng(seed)
    a, b, c = rng.normal(size=(3, rows)).round(2)
    age = rng.uniform(30, 60, rows).round(1)
    hazard = np.exp(0.8 * a + 0.4 * b**2 + 0.02 * (age - 45))
    wait = 0.02 + 9 * (rng.exponential(size=rows) / hazard) ** (1 / shape)
    followed = rng.uniform(2, 40, rows)
    columns = {
        "a": a,
        "b": b,
        "c": c,
        "age_at_exam": age,
        "age_at_end": (age + np.minimum(wait, followed)).round(2),
        "onset": np.where(wait <= followed, 1, 0),
    }
    return Simulation(columns, true_onset_ages=age + wait)


def follow_up_table(rows=400, seed=0):
    return table_of(simulated_follow_up(rows, seed).columns)


def survey_table(rows=400, seed=0):
    """The people of `cases_table`, each asked once. Some have not had their onset yet."""
    columns = cases_columns(rows, seed)
    age = np.random.default_rng(seed + 1).integers(35, 80, rows)
    is_case = columns["onset_age"] <= age
    return table_of(
        columns,
        onset_age=np.where(is_case, columns["onset_age"], np.nan),
        age=age,
        hypertension=np.where(is_case, 1, 0),
    )


def cohort_of(table, **roles):
    """The cohort under the proposed roles, with `roles` in their place."""
    return build_cohort(table, propose_roles(table).but(**roles))


def run_on(table, preset="recommended", threads=None, control=None, **changes):
    """Train under the proposed roles, with `changes` to the preset."""
    from psobp_engine.training.pipeline import train  # it loads numba, which many tests never need

    settings = changed(PRESETS[preset], changes)
    return train(cohort_of(table), settings, control, threads)


def figure(run, metric, contender="model"):
    """One held-out figure, without its interval."""
    return run.model.validation.figures[metric][contender].value
