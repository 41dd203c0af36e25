import numpy as np
import pandas as pd
from driver import press
from invent import cases_columns, simulated_follow_up

from psobp_engine.settings.settings import PRESETS


def open_columns(app, tmp_path, columns):
    pd.DataFrame(columns).to_csv(tmp_path / "table.csv", index=False)
    app.open(tmp_path / "table.csv")


def test_a_column_that_predicts_too_well_is_settled_by_one_click(app, tmp_path):
    columns = simulated_follow_up(600, seed=1).columns
    leak = 3 * columns["onset"] + np.random.default_rng(0).normal(size=600)
    open_columns(app, tmp_path, columns | {"x": leak.round(2)})
    assert app.document.cohort is None
    press(app.step("data").notices, "No, leave it out")
    app.settle()
    assert "x" in app.document.cohort.left_out


def test_the_preset_decides_whether_a_misleading_pressure_is_used(app, tmp_path):
    columns = cases_columns()
    systolic = 85 + columns["onset_age"] + np.random.default_rng(9).normal(0, 8, 400)
    open_columns(app, tmp_path, columns | {"systolic": systolic.round()})
    assert "systolic" in app.document.cohort.left_out
    app.document.set_settings(PRESETS["paper"])
    assert "systolic" in app.document.cohort.people.names
