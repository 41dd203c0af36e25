import pytest
from engine.model.test_published import MAN
from invent import table_of

from psobp_engine.model.answer import answer
from psobp_engine.model.eligibility import DIABETES_FIELD, DIAGNOSED_FIELD, diagnosis_question
from psobp_engine.model.forecast import forecast
from psobp_engine.model.published import framingham_2008
from psobp_engine.model.standing import Standing
from psobp_engine.model.visit_intake import patient_table

EQUATION = framingham_2008()
HEALTHY = MAN | {DIABETES_FIELD: "no"}


def forecasts_of_two(**more_columns):
    table = table_of({name: [text] * 2 for name, text in MAN.items()}, **more_columns)
    return forecast(EQUATION, patient_table(EQUATION, table).read(EQUATION))


def test_the_equation_gives_no_risk_with_diabetes():
    result = answer(EQUATION, HEALTHY | {DIABETES_FIELD: "yes"})
    assert not result.shares
    assert [reason.code for reason in result.reasons] == ["has_diabetes"]


def test_only_unknown_diabetes_is_owned_up_to():
    assert answer(EQUATION, HEALTHY).assumed == []
    (note,) = answer(EQUATION, HEALTHY | {DIABETES_FIELD: "?"}).assumed
    assert str(note) == "Diabetes is missing; assumed no"


def test_diabetes_hides_no_alert():
    diabetic = HEALTHY | {DIABETES_FIELD: "yes"}
    assert answer(EQUATION, diabetic | {"systolic": "185"}).standing is Standing.URGENT
    assert answer(EQUATION, diabetic | {DIAGNOSED_FIELD: "yes"}).standing is Standing.PRESENT


def test_a_treated_patient_with_a_normal_pressure_gets_no_risk():
    result = answer(EQUATION, HEALTHY | {DIAGNOSED_FIELD: "yes"})
    assert result.standing is Standing.PRESENT
    assert not result.shares


def test_a_cases_only_model_may_look_back_at_a_diagnosis(cases_run):
    assert diagnosis_question(cases_run.model) is None


@pytest.mark.parametrize(
    "column",
    [{"diabetes": ["0", "1"]}, {"糖尿病史": ["无", "有"]}, {"是否服用降压药": ["否", "是"]}],
)
def test_a_table_tells_who_is_left_out(column):
    assert forecasts_of_two(**column).is_answered.tolist() == [True, False]


@pytest.mark.parametrize("column", [{"diabetes": ["1", "2"]}, {"糖尿病家族史": ["无", "有"]}])
def test_an_unclear_column_is_not_taken_for_diabetes(column):
    forecasts = forecasts_of_two(**column)
    assert forecasts.is_answered.all()
    assert "Diabetes is missing" in str(forecasts.notes_for(1)[-1])


def test_smoking_in_three_codes_stays_unread_in_a_batch():
    table = table_of({name: [text] * 3 for name, text in MAN.items()}, smoking=["0", "1", "2"])
    assert patient_table(EQUATION, table).read(EQUATION).refused.all()
