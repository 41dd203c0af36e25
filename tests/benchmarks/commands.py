"""Every command on small and awkward tables, and reading a large one beside pandas.

`python tests/benchmarks/commands.py [PART...]`
"""

import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from common import best_of, report, run_psobp, wide_table  # isort: skip

import numpy as np
import pandas as pd
from invent import run_on

from psobp_engine.model.batch import forecast_sheet
from psobp_engine.model.forecast import forecast
from psobp_engine.model.intake import read_patients
from psobp_engine.runtime.control import Control
from psobp_engine.tables.export import Sheet, save_sheet
from psobp_engine.tables.reading import read_table
from psobp_engine.tables.sample import sample_table

TRIES = 3
READ_ROWS = 1_000_000
PREDICTED_ROWS = 100_000


class Shape(NamedTuple):
    make: Callable
    options: tuple = ()  # of reduce and train


SHAPES = {
    "50 rows": Shape(partial(wide_table, 50, 8)),
    "200 attributes": Shape(partial(wide_table, 2000, 200)),
    "100 levels": Shape(partial(wide_table, 5000, 8, levels=100)),
    "64 hidden nodes": Shape(partial(wide_table, 2000, 8), ("--set", "hidden=64")),
    "censored, 50,000 rows": Shape(
        partial(wide_table, 50_000, 12, censored=True),
        ("--event", "onset", "--exam-age", "age_at_exam"),
    ),
}


def write_clinic_export(path, rows):
    """The sample's kinds of column, with a running number and two more measurements: 15 in all."""
    save_sheet(Sheet.of_table(sample_table()), path)
    frame = pd.read_csv(path, dtype=str).sample(rows, replace=True, random_state=0)
    rng = np.random.default_rng(0)
    frame["id"] = [f"P{number:08}" for number in range(rows)]
    frame["glucose"] = rng.normal(5.4, 0.9, rows).round(2)
    frame["height"] = rng.normal(165, 9, rows).round(1)
    frame.to_csv(path, index=False)


def reading(folder):
    path = folder / "large.csv"
    write_clinic_export(path, READ_ROWS)
    ours = best_of(TRIES, lambda: read_table(path, None, Control())).seconds
    theirs = best_of(TRIES, lambda: pd.read_csv(path)).seconds
    report(
        f"Open a CSV of {READ_ROWS:,} × 15",
        f"{ours:.2f} s against {theirs:.2f} s: {ours / theirs:.1f}x",
        target="3x",
        met=ours <= 3 * theirs,
    )
    cost = run_psobp("inspect", path)
    report(
        "  psobp inspect, with every cell checked",
        f"{cost.seconds:.1f} s, {cost.megabytes:.0f} MB",
        target="1 GB",
        met=cost.megabytes < 1000,
    )


def predicting(folder):
    path = folder / "batch.csv"
    write_clinic_export(path, PREDICTED_ROWS)
    model = run_on(sample_table(), folds=0).model

    def predict():
        table = read_table(path)
        forecasts = forecast(model, read_patients(model, table))
        save_sheet(forecast_sheet(model, table, forecasts), folder / "out.csv")

    seconds = best_of(TRIES, predict).seconds
    report(
        f"Predict {PREDICTED_ROWS:,} rows, from CSV to CSV",
        f"{seconds:.2f} s",
        target="2 s",
        met=seconds < 2,
    )


def shapes(folder):
    for name, shape in SHAPES.items():
        time_commands(folder, name, shape.make(), shape.options)


def time_commands(folder, name, frame, options=()):
    """Report the seconds of each command on one table. `options` go to reduce and train."""
    table = folder / "table.csv"
    model = folder / "model.psobp"
    workbook = folder / "table.xlsx"
    frame.to_csv(table, index=False)
    study = [table, "--onset-age", "onset_age", *options]
    commands = {
        "inspect": ["inspect", table],
        "reduce": ["reduce", *study],
        "train": ["train", *study, "--out", model],
        "predict": ["predict", model, table],
        "evaluate": ["evaluate", model, table],
        "to xlsx": ["export", table, "--out", workbook],
        "from xlsx": ["inspect", workbook],
    }
    times = [f"{title} {run_psobp(*line).seconds:.1f}" for title, line in commands.items()]
    report(name, "; ".join(times))


PARTS = {"reading": reading, "predicting": predicting, "shapes": shapes}

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for part in sys.argv[1:] or PARTS:
            PARTS[part](Path(scratch))
