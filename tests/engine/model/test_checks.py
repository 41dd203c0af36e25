import pytest
from engine.model.patients import CASE, PATIENT
from invent import cases_columns, run_on, table_of

from psobp_engine.model.answer import answer
from psobp_engine.model.form_intake import CURRENT_AGE
from psobp_engine.model.predictor import MEDIAN


@pytest.mark.parametrize(
    ("name", "text", "code"),
    [
        ("age_at_exam", "8", "outside"),
        ("age_at_exam", "85", "outside"),
        ("age_at_exam", "", "no_age"),
        ("weight_kg", "700", "outside"),
        ("weight_kg", "20", "outside"),
        ("weight_kg", "7o", "not_a_number"),
        ("diet", "vegan", "unknown_level"),
    ],
)
def test_a_patient_outside_the_data_gets_a_reason_and_no_number(follow_up_run, name, text, code):
    result = answer(follow_up_run.model, PATIENT | {name: text})
    (reason,) = result.reasons
    assert reason.code == code
    assert reason.values["field"] == name
    assert result.headline is None
    assert result.risks == []
    assert result.curve is None


def test_swapped_pressures_get_a_reason_and_no_alert(follow_up_run):
    result = answer(follow_up_run.model, PATIENT | {"systolic": "84", "diastolic": "118"})
    assert result.reasons[-1].code == "swapped"
    assert result.alerts == []


def test_a_child_is_outside_an_adult_cases_only_model(cases_run):
    result = answer(cases_run.model, CASE | {CURRENT_AGE: "8"})
    assert result.reasons[0].code == "outside"


def test_a_missing_value_is_filled_and_named(follow_up_run):
    missing = answer(follow_up_run.model, PATIENT | {"diet": "?"})
    commonest = answer(follow_up_run.model, PATIENT | {"diet": "medium"})
    assert missing.ages == commonest.ages
    assert [str(note) for note in missing.assumed] == ["Diet is missing; assumed medium"]


@pytest.fixture(scope="module")
def model_with_an_unused_level():
    """Only a row without an onset age has the sex "a", which sorts before the true levels."""
    columns = cases_columns()
    sexes = ["a", *columns["sex"][1:]]
    onset_ages = ["", *columns["onset_age"][1:]]
    table = table_of(columns, sex=sexes, onset_age=onset_ages)
    return run_on(table, folds=0, reducer="none").model


def test_a_level_that_only_unused_rows_have_is_unknown(model_with_an_unused_level):
    result = answer(model_with_an_unused_level, CASE | {"sex": "a"})
    assert result.reasons[0].code == "unknown_level"


def test_an_unused_level_does_not_shift_the_others(model_with_an_unused_level):
    woman = answer(model_with_an_unused_level, CASE | {"sex": "female"})
    man = answer(model_with_an_unused_level, CASE | {"sex": "male"})
    assert woman.ages[MEDIAN] - man.ages[MEDIAN] == pytest.approx(5, abs=1.5)
