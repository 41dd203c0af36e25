import pytest
from engine.model.patients import CASE, PATIENT

from psobp_engine.model.answer import answer, what_if
from psobp_engine.model.earlier_pressures import EARLIER_FIELDS
from psobp_engine.model.form_intake import CURRENT_AGE
from psobp_engine.model.standing import Standing
from psobp_engine.model.typed_pressures import PRESSURE_FIELDS, pressure_fields
from psobp_engine.tables.values.vocabulary import concept_for, propose_meaning

SYSTOLIC_FIELD, DIASTOLIC_FIELD = PRESSURE_FIELDS


def renamed(model, **names):
    """The model as it would be if those columns had had other headers."""
    attributes = []
    for each in model.attributes:
        if each.name in names:
            name = names[each.name]
            meaning = propose_meaning(name)
            unit = concept_for(meaning).unit
            each = each.but(setup=each.setup.but(name=name, meaning=meaning, unit=unit))
        attributes.append(each)
    return model.but(attributes=tuple(attributes))


@pytest.mark.parametrize(
    ("systolic", "diastolic", "standing"),
    [
        ("139", "89", Standing.HEALTHY),
        ("140", "80", Standing.REMEASURE),
        ("130", "90", Standing.REMEASURE),
        ("179", "109", Standing.REMEASURE),
        ("180", "80", Standing.URGENT),
        ("150", "110", Standing.URGENT),
        ("310", "", Standing.URGENT),
        ("120", "190", Standing.URGENT),
        ("190/120", "", Standing.URGENT),
        ("24 kPa", "80", Standing.URGENT),
    ],
)
def test_only_a_healthy_pressure_gets_a_forecast(follow_up_run, systolic, diastolic, standing):
    result = answer(follow_up_run.model, PATIENT | {"systolic": systolic, "diastolic": diastolic})
    assert result.standing is standing
    assert bool(result.ages) == (standing is Standing.HEALTHY)
    assert bool(result.shares) == (standing is Standing.HEALTHY)


def test_an_urgent_pressure_asks_for_a_doctor_while_the_rest_is_blank(follow_up_run):
    (alert,) = answer(follow_up_run.model, {"systolic": "190"}).alerts
    assert "doctor's attention now" in str(alert)


def test_a_code_for_missing_is_no_pressure(follow_up_run):
    assert answer(follow_up_run.model, PATIENT | {"systolic": "999"}).alerts == []


@pytest.mark.parametrize(
    ("top", "bottom"),
    [("T01_SBP", "T01_DBP"), ("BPXSY1", "BPXDI1"), ("bpSys", "bpDia"), ("V8", "V7")],
)
def test_the_check_does_not_hang_on_a_header(follow_up_run, top, bottom):
    model = renamed(follow_up_run.model, systolic=top, diastolic=bottom)
    assert answer(model, {top: "190"}).standing is Standing.URGENT
    assert answer(model, {bottom: "95"}).standing is Standing.REMEASURE


def test_a_previous_pressure_does_not_hide_the_present_one(follow_up_run):
    model = renamed(follow_up_run.model, diastolic="systolic", systolic="systolic_previous")
    entries = {"systolic": "190", "systolic_previous": "120"}
    assert answer(model, entries).standing is Standing.URGENT


def test_a_model_with_only_a_previous_pressure_offers_a_field_for_the_present(follow_up_run):
    model = renamed(follow_up_run.model, systolic="systolic_previous")
    assert list(pressure_fields(model)) == [SYSTOLIC_FIELD]


def test_a_model_without_pressures_checks_the_optional_fields(cases_run):
    result = answer(cases_run.model, CASE | {CURRENT_AGE: "45", DIASTOLIC_FIELD: "95"})
    assert result.standing is Standing.REMEASURE
    assert result.headline is None


def test_an_unreadable_optional_pressure_gets_a_reason(cases_run):
    (reason,) = answer(cases_run.model, CASE | {SYSTOLIC_FIELD: "19o"}).reasons
    assert reason.values["field"] == SYSTOLIC_FIELD


def test_without_a_current_age_a_cases_onset_is_still_estimated(cases_run):
    result = answer(cases_run.model, CASE | {SYSTOLIC_FIELD: "190"})
    assert result.standing is Standing.URGENT
    assert result.ages == answer(cases_run.model, CASE).ages


@pytest.mark.parametrize(
    ("name", "withholds"),
    [
        ("diabetes", False),
        ("糖尿病", False),
        ("原发性高血压", True),
        ("HTN", True),
        ("high BP", True),
    ],
)
def test_a_high_pressure_withholds_only_a_forecast_of_itself(follow_up_run, name, withholds):
    model = follow_up_run.model.but(condition=follow_up_run.model.condition.named(name))
    result = answer(model, PATIENT | {"systolic": "140"})
    assert len(result.alerts) == 1
    assert (result.headline is None) == withholds


def test_an_earlier_high_pressure_means_that_it_is_present(visits_run):
    entries = {"systolic": "120", "diastolic": "80", EARLIER_FIELDS[0]: "150/95"}
    assert answer(visits_run.model, entries).standing is Standing.PRESENT


def test_a_what_if_past_the_threshold_gets_no_forecast(follow_up_run):
    said = what_if(follow_up_run.model, PATIENT, "systolic", "140")
    assert str(said) == "There is no forecast for a pressure at or above 140/90."


def test_an_urgent_pressure_is_not_called_outside_the_data(follow_up_run):
    result = answer(follow_up_run.model, PATIENT | {"systolic": "230", "diastolic": "130"})
    assert [reason.code for reason in result.reasons] == ["not_healthy"]
