"""The form and a batch tell every patient the same."""

import random

import pytest
from invent import table_of

from psobp_engine.model.answer import answer, answers
from psobp_engine.model.batch import forecast_sheet, written_horizons
from psobp_engine.model.forecast import forecast
from psobp_engine.model.form_intake import age_field
from psobp_engine.model.published import framingham_2008
from psobp_engine.model.standing import Standing
from psobp_engine.model.typed_pressures import PRESSURE_FIELDS, pressure_fields
from psobp_engine.model.visit_intake import patient_table
from psobp_engine.tables.meaning import Meaning

ROWS = 80
BLANK_SHARE = 0.08
PRESSURES = {
    Meaning.SYSTOLIC: [*range(104, 140, 2), 139, 140, 160, 179, 180, 240],
    Meaning.DIASTOLIC: [*range(64, 90), 90, 109, 110],
}


@pytest.fixture(params=["follow_up_run", "cases_run", "visits_run", "diabetes", "published"])
def model(request):
    if request.param == "published":
        return framingham_2008()
    if request.param == "diabetes":
        model = request.getfixturevalue("follow_up_run").model
        return model.but(condition=model.condition.named("diabetes"))
    return request.getfixturevalue(request.param).model


def texts(things):
    return [str(each) for each in things]


def invented_entries(model, chance):
    entries = {age_field(model): chance.randint(35, 60)}
    for each in model.measurements:
        if each.meaning in PRESSURES:
            entries[each.name] = chance.choice(PRESSURES[each.meaning])
        elif each.options:
            entries[each.name] = chance.choice(list(each.options))
        else:
            entries[each.name] = round(chance.uniform(*each.usual), 1)
    for name in pressure_fields(model):
        entries[name] = chance.choice(PRESSURES[PRESSURE_FIELDS[name]])
    return {name: "" if chance.random() < BLANK_SHARE else str(entries[name]) for name in entries}


def test_the_form_and_the_batch_agree_on_every_row(model):
    chance = random.Random(18)
    people = [invented_entries(model, chance) for _ in range(ROWS)]
    table = table_of({name.strip("\0"): [each[name] for each in people] for name in people[0]})
    patients = patient_table(model, table).read(model, age_field(model).strip("\0"))
    forecasts = forecast(model, patients, written_horizons(model))
    notes = forecast_sheet(model, table, forecasts).columns[-1]
    assert {Standing.URGENT, Standing.REMEASURE, Standing.HEALTHY} <= set(forecasts.standing)
    for row, entries in enumerate(people):
        in_form = answer(model, entries)
        in_batch = answers(model, forecasts, row)
        assert in_batch.standing == in_form.standing
        assert texts(in_batch.alerts) == texts(in_form.alerts)
        assert texts(in_batch.reasons) == texts(in_form.reasons)
        assert str(in_batch.headline) == str(in_form.headline)
        assert in_batch.ages == pytest.approx(in_form.ages)
        assert in_batch.shares == pytest.approx(in_form.shares)
        assert texts(in_batch.drivers) == texts(in_form.drivers)
        assert all(str(alert).rstrip(".") in notes[row] for alert in in_form.alerts)
