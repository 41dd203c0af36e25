import numpy as np
import pytest
from engine.model.patients import CASE
from invent import table_of

from psobp_engine.model.forecast import forecast
from psobp_engine.model.standing import Standing
from psobp_engine.model.visit_intake import patient_table

ROWS = 200


def forecasts_with(model, columns):
    rows = len(next(iter(columns.values())))
    own = {name: [text] * rows for name, text in (CASE | {"age": "45"}).items()}
    table = table_of(own | columns)
    return forecast(model, patient_table(model, table).read(model, "age"))


@pytest.mark.parametrize(
    "columns",
    [
        {"T01_SBP": [120, 150, 190]},
        {"DBP_mean": [80, 95, 115]},
        {"收缩压(kPa)": [16.0, 18.7, 24.0]},
        {"sbp": [16.0, 18.7, 24.0]},
        {"reading": ["120/80", "130/92", "190/120"]},
        {"systolic": [120, 150, 190], "systolic_previous": [150, 120, 120]},
        {"systolic_previous": [120, 150, 190]},
        {"sbp1": [120, 150, 170], "sbp2": [118, 138, 190]},
        {"systolic": [999, 150, 310]},
        {"systolic": ["cuff too small", "150", "190/120"]},
    ],
)
def test_a_tables_own_pressures_are_checked(cases_run, columns):
    result = forecasts_with(cases_run.model, columns)
    assert result.standing.tolist() == [Standing.HEALTHY, Standing.REMEASURE, Standing.URGENT]
    assert result.is_answered.tolist() == [True, False, False]


@pytest.mark.parametrize(
    "header", ["father_sbp", "target_systolic", "end_diastolic_volume", "height", "system", "V3"]
)
def test_a_look_alike_raises_no_alert(cases_run, header):
    assert forecasts_with(cases_run.model, {header: [120, 150, 190]}).answered == 3


@pytest.mark.parametrize("rise_together", [True, False])
def test_bare_codes_are_pressures_only_if_their_values_behave_so(cases_run, rise_together):
    random = np.random.default_rng(0)
    top = random.normal(125, 15, ROWS).round()
    bottom = (0.5 * top + random.normal(16, 6, ROWS)).round()
    if not rise_together:
        random.shuffle(bottom)
    result = forecasts_with(cases_run.model, {"V3": top, "V4": bottom})
    is_high = (top >= 140) | (bottom >= 90)
    assert (result.standing != Standing.HEALTHY).tolist() == (is_high & rise_together).tolist()
