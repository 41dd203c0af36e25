import csv

import pytest
from driver import type_patient

from psobp_engine.model.predictor import MEDIAN
from psobp_engine.tables.export import Sheet, save_sheet


def test_a_batch_maps_columns_and_agrees_with_the_form(app, form, tmp_path):
    type_patient(form)
    entries = form.form.entries()
    names = [name.replace("diet", "food") for name in entries]
    same_patient = list(entries.values())
    impossible_patient = ["700"] * len(names)
    save_sheet(Sheet.of_rows(names, [same_patient, impossible_patient]), tmp_path / "in.xlsx")
    app.file = tmp_path / "in.xlsx"
    form.batch.click()
    app.settle()
    assert not app.dialog.ok.isEnabled()
    app.dialog.choices.columns["diet"].choose("food")
    app.settle()
    app.file = tmp_path / "out.csv"
    app.dialog.plain.click()
    app.settle()
    answered, refused = csv.DictReader(app.file.read_text("utf-8-sig").splitlines())
    on_the_form = pytest.approx(form.answer.ages[MEDIAN], abs=0.011)  # the file rounds up to 0.01
    assert float(answered["predicted_onset_age"]) == on_the_form
    assert refused["predicted_onset_age"] == ""
    assert "outside the data" in refused["note"]
