"""Every command on small and awkward tables, and reading a large one beside pandas."""

import sys
import tempfile
from pathlib import Path

from common import PSOBP, best_of, process, report, wide_table  # isort: skip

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

SHAPES = {
    "50 rows": (wide_table, (50, 8), []),
    "200 attributes": (wide_table, (2000, 200), []),
    "100 levels": (wide_table, (5000, 8, 100), []),
    "64 hidden nodes": (wide_table, (2000, 8), ["--set", "hidden=64"]),
    "censored, 50,000 rows": (
        wide_table,
        (50_000, 12, 0, True),
        ["--event", "onset", "--exam-age", "age_at_exam"],
    ),
}


def clinic_export(path, rows):
    """The sample's kinds of column, with a running number and two more measurements: 15 in all."""
    save_sheet(Sheet.of_table(sample_table()), path)
    rng = np.random.default_rng(0)
    frame = pd.read_csv(path, dtype=str).sample(rows, replace=True, random_state=0)
    frame["id"] = [f"P{n:08}" for n in range(rows)]
    frame.assign(
        glucose=rng.normal(5.4, 0.9, rows).round(2), height=rng.normal(165, 9, rows).round(1)
    ).to_csv(path, index=False)


def reading(folder):
    clinic_export(path := folder / "large.csv", 1_000_000)
    ours, bare = (
        best_of(3, lambda: read_table(path, None, Control()))[0],
        best_of(3, lambda: pd.read_csv(path))[0],
    )
    report(
        "Open a CSV of 1,000,000 × 15",
        f"{ours:.2f} s against {bare:.2f} s: {ours / bare:.1f}x",
        "3x",
        ours <= 3 * bare,
    )
    seconds, memory = process(*PSOBP, "inspect", path)
    report(
        "  psobp inspect, with every cell checked",
        f"{seconds:.1f} s, {memory:.0f} MB",
        "1 GB",
        memory < 1000,
    )


def predicting(folder):
    clinic_export(path := folder / "batch.csv", 100_000)
    model = run_on(sample_table(), folds=0).model

    def predict():
        table = read_table(path)
        save_sheet(
            forecast_sheet(model, table, forecast(model, read_patients(model, table))),
            folder / "out.csv",
        )

    seconds = best_of(3, predict)[0]
    report("Predict 100,000 rows, from CSV to CSV", f"{seconds:.2f} s", "2 s", seconds < 2)


def shapes(folder):
    table, model, book = folder / "t.csv", folder / "m.psobp", folder / "t.xlsx"
    for name, (make, size, options) in SHAPES.items():
        make(*size).to_csv(table, index=False)
        study = [table, "--onset-age", "onset_age", *options]
        lines = {
            "inspect": ["inspect", table],
            "reduce": ["reduce", *study],
            "train": ["train", *study, "--out", model],
            "predict": ["predict", model, table],
            "evaluate": ["evaluate", model, table],
            "to xlsx": ["export", table, "--out", book],
            "from xlsx": ["inspect", book],
        }
        report(
            name,
            "; ".join(
                f"{command} {process(*PSOBP, *line)[0]:.1f}" for command, line in lines.items()
            ),
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for part in sys.argv[1:] or ("reading", "predicting", "shapes"):
            globals()[part](Path(scratch))
