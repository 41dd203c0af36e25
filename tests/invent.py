"""Invented tables, and short ways to read and train on them."""

import tempfile
from pathlib import Path

import numpy as np

from psobp_engine.cohort.building import build_cohort
from psobp_engine.cohort.proposal import propose_roles
from psobp_engine.settings.parameters import changed
from psobp_engine.settings.settings import PRESETS
from psobp_engine.tables.cells import Cells
from psobp_engine.tables.inference import infer_columns
from psobp_engine.tables.reading import ReadOptions, read_table
from psobp_engine.tables.table import Table

CASES = Path(__file__).parent / "cases"


def table_of(columns=None, **more):
    columns = {**(columns or {}), **more}
    cells = [Cells.of(v.tolist() if isinstance(v, np.ndarray) else v) for v in columns.values()]
    return Table.of("invented", infer_columns(list(columns), cells))


def read_text(text, encoding="utf-8", **options):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "table.csv"
        path.write_bytes(text if isinstance(text, bytes) else text.encode(encoding))
        return read_table(path, ReadOptions(**options))


def cases_columns(rows=400, seed=0):
    rng = np.random.default_rng(seed)
    weight, drink = rng.normal(70, 10, rows).round(1), rng.integers(1, 5, rows)
    sex = rng.choice(["female", "male"], rows)
    onset = 55 - 0.6 * (weight - 70) - 2 * drink + 5 * (sex == "female") + rng.normal(0, 4, rows)
    noise = rng.normal(size=rows).round(2)
    return {
        "sex": sex,
        "noise": noise,
        "drink": drink,
        "weight": weight,
        "onset_age": onset.round(1),
    }


def cases_table(rows=400, seed=0):
    return table_of(cases_columns(rows, seed))


def simulated_follow_up(rows, seed, shape=1.5):
    """Columns, and each person's true onset age."""
    rng = np.random.default_rng(seed)
    x, age = rng.normal(size=(3, rows)).round(2), rng.uniform(30, 60, rows).round(1)
    hazard = np.exp(0.8 * x[0] + 0.4 * x[1] ** 2 + 0.02 * (age - 45))
    wait = 0.02 + 9 * (rng.exponential(size=rows) / hazard) ** (1 / shape)
    followed = rng.uniform(2, 40, rows)
    end = (age + np.minimum(wait, followed)).round(2)
    columns = {"a": x[0], "b": x[1], "c": x[2], "age_at_exam": age, "age_at_end": end}
    return columns | {"onset": (wait <= followed).astype(int)}, age + wait


def cohort_of(table, **roles):
    return build_cohort(table, propose_roles(table).but(**roles))


def run_on(table, preset="recommended", threads=None, control=None, **changes):
    from psobp_engine.training.pipeline import train

    return train(cohort_of(table), changed(PRESETS[preset], changes), control, threads)


def figure(run, metric, contender="model"):
    return run.model.validation.figures[metric][contender].value


def cell_texts(table):
    return {column.name: column.cells.tolist() for column in table.columns}
