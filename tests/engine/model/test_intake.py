import numpy as np
from engine.model.patients import CASE, PATIENT, forecast_ages, forecast_form
from invent import cases_columns, read_text, run_on, table_of

from psobp_engine.tables.editing.edits import add_column
from psobp_engine.tables.setup import Derivation


def test_kinds_and_levels_come_from_the_model(cases_run):
    model = cases_run.model
    one_row = read_text("sex,noise,drink,weight\nMALE ,0,2,70\n")
    assert forecast_ages(model, one_row).tolist() == forecast_form(model, CASE).ages.tolist()


def test_typing_habits_do_not_change_the_forecast(follow_up_run):
    model = follow_up_run.model
    typed = PATIENT | {"weight_kg": "７０，５", "systolic": "128 mmHg", "age_at_exam": "45岁"}
    assert forecast_form(model, typed).ages.tolist() == forecast_form(model, PATIENT).ages.tolist()


def test_a_model_derives_its_columns_from_a_new_export():
    export = table_of(cases_columns(400), height=np.full(400, 170))
    with_bmi = add_column(export, 0, "bmi", Derivation(formula="bmi", sources=("weight", "height")))
    model = run_on(with_bmi, folds=0, reducer="none").model
    assert "bmi" in model.names
    assert np.array_equal(forecast_ages(model, export), forecast_ages(model, with_bmi))
