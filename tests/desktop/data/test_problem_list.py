import numpy as np
from driver import press

from psobp_engine.storage.project_file import load_project, save_project


def open_with(app, path, glucoses):
    rng = np.random.default_rng(0)
    values = [*glucoses, *rng.normal(5.5, 0.7, 60).round(1)]
    rows = [f"{value},{40 + row / 4}\n" for row, value in enumerate(values)]
    path.write_text("glucose,onset_age\n" + "".join(rows), "utf-8")
    app.open(path)
    return app.step("data")


def test_one_click_keeps_a_code_as_a_value(app, tmp_path):
    data = open_with(app, tmp_path / "t.csv", [999])
    assert np.isnan(app.document.table["glucose"].values[0])
    data.problems.listing.choose(0)
    press(data.problems, "Keep as a real value")
    app.settle()
    assert app.document.table["glucose"].values[0] == 999


def test_an_answer_about_two_units_is_kept_in_the_project(app, tmp_path):
    data = open_with(app, tmp_path / "t.csv", [90.08, 100, 110])
    press(data.notices, "Convert from mg/dL to mmol/L")
    app.settle()
    save_project(app.document.project, tmp_path / "p")
    assert load_project(tmp_path / "p").table["glucose"].values[0] == 5
