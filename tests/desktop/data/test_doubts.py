import numpy as np
import pandas as pd
from driver import press
from invent import simulated_follow_up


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
