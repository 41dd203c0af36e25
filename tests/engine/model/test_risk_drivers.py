import numpy as np
import pytest
from engine.model.patients import PATIENT

from psobp_engine.model.answer import answer
from psobp_engine.model.explanation import typical_person
from psobp_engine.model.form_intake import read_form
from psobp_engine.model.risk_drivers import MOST_DRIVERS
from psobp_engine.model.shapley import shapley_values

PRESSURES = [str(systolic) for systolic in range(100, 140)]


def test_the_shown_drivers_add_up_to_the_gap_from_the_typical_person(follow_up_run):
    model = follow_up_run.model
    years = model.horizons[-1]
    typical = typical_person(model, read_form(model, PATIENT)).risks_for(0)[years]
    for systolic in PRESSURES:
        result = answer(model, PATIENT | {"systolic": systolic})
        gap = round(100 * result.shares[years]) - round(100 * typical)
        assert sum(driver.people for driver in result.drivers) == gap
        assert len(result.drivers) <= MOST_DRIVERS


def test_a_higher_pressure_never_shows_a_smaller_share(follow_up_run):
    shares = []
    for systolic in PRESSURES:
        drivers = answer(follow_up_run.model, PATIENT | {"systolic": systolic}).drivers
        shares.append(sum(each.people for each in drivers if "Systolic" in str(each.title)))
    assert shares == sorted(shares)


@pytest.mark.parametrize("inputs", [2, 9, 10, 60])
def test_two_inputs_share_their_joint_effect_equally(inputs):
    alone = np.arange(inputs, dtype=float)
    values = shapley_values(lambda on: on @ alone + 6 * (on[:, 0] & on[:, 1]), inputs)
    np.testing.assert_allclose(values - alone, [3, 3] + [0] * (inputs - 2), atol=1e-9)


@pytest.mark.parametrize("inputs", [0, 1, 5, 30, 400])
def test_the_values_add_up_however_the_inputs_interact(inputs):
    values = shapley_values(lambda on: np.sqrt(on @ np.arange(1.0, inputs + 1)), inputs)
    assert values.sum() == pytest.approx(np.sqrt(inputs * (inputs + 1) / 2))
