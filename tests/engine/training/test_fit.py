"""The paper preset fits the paper's network."""

import numpy as np
import pytest
from engine.model.patients import forecast_ages
from invent import cohort_of, run_on, table_of

from psobp_engine.cohort.extremes import expected_span
from psobp_engine.model.encoding import encode
from psobp_engine.model.predictor import MEDIAN

INPUTS = 6
HIDDEN = 15
FIRST_ONSET = 30
LAST_ONSET = 70


@pytest.fixture(scope="module")
def table():
    """Five numbers and a category."""
    rng = np.random.default_rng(0)
    numbers = {f"x{position}": rng.normal(size=300).round(2) for position in range(5)}
    level = rng.choice(list("abc"), 300)
    onset_age = rng.uniform(FIRST_ONSET, LAST_ONSET, 300).round()
    return table_of(numbers, level=level, onset_age=onset_age)


@pytest.fixture(scope="module")
def model(table):
    return run_on(table, "paper", folds=0, iterations=20, epochs=30).model


def from_0_to_1(values):
    low, high = np.transpose([expected_span(column) for column in values.T])
    return (values - low) / (high - low)


def test_it_is_one_network_of_6_15_and_1_nodes(model):
    (network,) = model.predictor.scorer.members
    assert len(network.weights) == (INPUTS + 1) * HIDDEN + (HIDDEN + 1)


def test_each_attribute_is_one_input_from_0_to_1(model, table):
    values = cohort_of(table).people.values
    (view,) = model.predictor.scorer.views
    assert encode(view, values) == pytest.approx(from_0_to_1(values), abs=1e-6)


def test_the_forecast_is_the_networks_output_scaled_back_to_years(model, table):
    scorer = model.predictor.scorer
    inputs = from_0_to_1(cohort_of(table).people.values)
    output = scorer.shape(0).forward(np.array(scorer.members[0].weights), inputs)
    assert scorer.offset == pytest.approx(FIRST_ONSET, abs=4)
    assert scorer.offset + scorer.scale == pytest.approx(LAST_ONSET, abs=4)
    years = scorer.offset + scorer.scale * output
    assert forecast_ages(model, table)[:, MEDIAN] == pytest.approx(years, abs=1e-4)
