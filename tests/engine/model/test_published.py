import math

import numpy as np
import pytest
from invent import table_of

from psobp_engine.model import wording
from psobp_engine.model.answer import answer
from psobp_engine.model.forecast import forecast
from psobp_engine.model.form_intake import read_form
from psobp_engine.model.intake import read_patients
from psobp_engine.model.published import framingham_2008
from psobp_engine.storage.model_file import open_model, save_model

MODEL = framingham_2008()
MAN = {
    "age": "50",
    "sex": "male",
    "systolic": "120",
    "diastolic": "80",
    "bmi": "25",
    "smoking": "no",
    "parents_with_hypertension": "0",
}
WOMAN = dict(zip(MAN, ["62", "female", "135", "85", "31", "yes", "2"], strict=True))


def forecast_for(entries):
    return forecast(MODEL, read_form(MODEL, entries))


def risks(entries):
    return forecast_for(entries).risks[0].tolist()


def test_the_worked_man_gets_the_published_risks():
    assert risks(MAN) == pytest.approx([0.0209, 0.0456, 0.0977], abs=5e-5)


def test_the_worked_woman_gets_the_published_risks():
    assert risks(WOMAN) == pytest.approx([0.2470, 0.4649, 0.7480], abs=5e-5)


@pytest.mark.parametrize("age", [20, 37, 69, 69.9])
def test_it_is_the_formula_at_every_age_it_was_made_for(age):
    location = 22.949536 - 0.156412 * age - 0.05933 * 120 - 0.128468 * 80 - 0.033881 * 25
    location += 0.001624 * age * 80
    expected = [1 - math.exp(-math.exp((math.log(t) - location) / 0.87692)) for t in (1, 2, 4)]
    assert risks(MAN | {"age": str(age)}) == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize(
    ("name", "spelling", "level"),
    [
        ("sex", "M", "male"),
        ("sex", "男", "male"),
        ("sex", "女", "female"),
        ("smoking", "1", "current"),
        ("smoking", "Yes", "current"),
        ("smoking", "0", "no"),
        ("smoking", "never", "no"),
        ("smoking", "former", "no"),
        ("smoking", "已戒烟", "no"),
        ("parents_with_hypertension", "1.0", "1"),
        ("parents_with_hypertension", "both", "2"),
    ],
)
def test_usual_spellings_are_understood(name, spelling, level):
    assert risks(MAN | {name: spelling}) == risks(MAN | {name: level})


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("age", "19"),
        ("age", "70"),
        ("age", ""),
        ("sex", "1"),
        ("bmi", "80"),
        ("systolic", "140"),
        ("diastolic", "90"),
        ("parents_with_hypertension", "yes"),
        ("parents_with_hypertension", "3"),
    ],
)
def test_what_it_was_not_made_for_gets_no_risk(name, text):
    assert np.isnan(risks(MAN | {name: text})).all()


def test_a_high_pressure_is_not_taken_for_a_slip():
    reasons = answer(MODEL, MAN | {"systolic": "190", "diastolic": "120"}).reasons
    assert "outside" not in [reason.code for reason in reasons]


def test_an_unknown_value_is_owned_up_to():
    (note,) = forecast_for(MAN | {"parents_with_hypertension": ""}).patients.assumed[0]
    assert str(note).endswith("assumed 0")


def test_it_survives_a_model_file(tmp_path):
    save_model(open_model("framingham-2008"), tmp_path / "equation.psobp")
    assert open_model(tmp_path / "equation.psobp") == MODEL


def test_it_says_whose_it_is():
    assert "Parikh" in str(wording.about(MODEL)[0])


def test_it_warns_that_it_was_not_validated_here():
    assert [warning.code for warning in wording.warnings(MODEL)] == ["not_validated_here"]


def test_smoking_in_three_codes_is_not_read_as_yes_and_no():
    columns = {name: [text] * 3 for name, text in MAN.items()}
    assert read_patients(MODEL, table_of(columns, smoking=["0", "1", "2"])).refused.all()
    assert not read_patients(MODEL, table_of(columns, smoking=["0", "1", "1"])).refused.any()


def test_its_ages_are_named_in_whole_years():
    (reason,) = answer(MODEL, MAN | {"age": "70"}).reasons
    assert str(reason).endswith("(20 to 69)")
