import numpy as np
import pytest
from engine.model.patients import forecast_form
from invent import table_of

from psobp_engine.model.answer import answer
from psobp_engine.model.earlier_pressures import EARLIER_FIELDS
from psobp_engine.model.forecast import forecast
from psobp_engine.model.form_intake import form_order
from psobp_engine.model.visit_intake import patient_table
from psobp_engine.storage.model_file import load_model, save_model

PATIENT = {
    "age_at_exam": "50",
    "sex": "male",
    "weight_kg": "70",
    "systolic": "130",
    "diastolic": "78",
}


@pytest.fixture
def model(visits_run):
    return visits_run.model


def with_earlier(*pressures):
    return PATIENT | dict(zip(EARLIER_FIELDS, pressures, strict=False))


def risk(model, entries):
    return forecast_form(model, entries).risks[0, 0]


def test_the_form_does_not_ask_for_the_history_itself(model):
    assert len(model.history) == 3
    assert {each.name for each in form_order(model)} <= set(PATIENT)


def test_earlier_pressures_move_the_risk(model):
    lower = risk(model, with_earlier("112/70", "110/70"))
    higher = risk(model, with_earlier("137/82", "136/82"))
    assert lower + 0.05 < risk(model, PATIENT) < higher - 0.05


def test_the_form_and_a_table_of_visits_agree(model):
    visits = table_of(
        id=["P1"] * 3,
        age=[48, 49, 50],
        sex=["male"] * 3,
        weight_kg=[70, None, None],
        systolic=[118, 124, 130],
        diastolic=[72, 75, 78],
    )
    (from_table,) = forecast(model, patient_table(model, visits).read(model)).risks
    (from_form,) = forecast_form(model, with_earlier("124/75", "118 / 72 mmHg")).risks
    assert from_table == pytest.approx(from_form)


def test_a_table_without_visits_holds_first_time_patients(model):
    table = table_of(age=[50], sex=["male"], weight_kg=[70], systolic=[130], diastolic=[78])
    risks = forecast(model, patient_table(model, table).read(model)).risks
    np.testing.assert_allclose(risks, forecast_form(model, PATIENT).risks)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("130", "bad_earlier_pressure"),
        ("80/130", "bad_earlier_pressure"),
        ("142/80", "earlier_onset"),
    ],
)
def test_an_unfit_line_gets_a_reason_and_is_marked(model, text, code):
    (reason,) = answer(model, with_earlier("120/80", text)).reasons
    assert reason.code == code
    assert reason.values["field"] == EARLIER_FIELDS[1]


def test_a_pressures_driver_takes_in_its_mean(model):
    strongest = answer(model, with_earlier("136/80")).drivers[0]
    assert str(strongest.title) == "Systolic pressure"
    assert int(strongest.move) > 25


def test_the_saved_model_is_whole_and_names_nobody(model, tmp_path):
    save_model(model, tmp_path / "m.psobp")
    assert load_model(tmp_path / "m.psobp") == model
    assert '"P1' not in (tmp_path / "m.psobp").read_text("utf-8")


def test_someone_diagnosed_since_their_last_visit_gets_no_forecast(model):
    visits = table_of(
        id=["P1", "P1", "P2", "P2"],
        birth_date=["1970-01-15"] * 4,
        visit_date=["2019-03-15", "2020-03-15"] * 2,
        htn_diagnosis_date=["2021-06-15", "2021-06-15", "", ""],
        sex=["male"] * 4,
        weight_kg=[70] * 4,
        systolic=[120, 124, 121, 125],
        diastolic=[75] * 4,
    )
    assert patient_table(model, visits).read(model).refused.tolist() == [True, False]


def test_swapped_digits_in_an_earlier_pressure_give_no_risk(model):
    (reason,) = answer(model, with_earlier("130/28")).reasons
    assert reason.code == "low_earlier_pressure"
    assert reason.values["field"] == EARLIER_FIELDS[0]


def test_a_risk_that_reaches_past_the_data_is_said_to_be_lacking(model):
    age = model.population.last_age - max(model.horizons) + 1
    result = answer(model, PATIENT | {"age_at_exam": str(age)})
    assert max(model.horizons) not in result.shares
    assert result.assumed[-1].code == "short_follow_up"


def test_the_end_of_the_data_is_not_called_the_end_of_health(model):
    (reason,) = answer(model, PATIENT | {"age_at_exam": str(model.population.last_age)}).reasons
    assert "follow too few people" in str(reason)
