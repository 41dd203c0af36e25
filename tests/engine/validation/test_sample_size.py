"""Reference values are from pmsampsize 0.1.0 for Python, which needs a later Python than ours.

They are its `sample_size`: for type "s" with `csrsquared` at 0.15 of its own `max_r2a`, and for
type "c" with `rsquared=0.15, intercept=52, sd=11`.
"""

import math

import pytest
from invent import cases_table, cohort_of, follow_up_table
from invent_visits import table_from_frame, yearly_visits

from psobp_engine.validation.sample_size import cases_needed, people_needed, sample_size


@pytest.mark.parametrize(
    ("parameters", "rate", "follow_up", "horizon", "expected"),
    [
        (1, 0.01, 5, 5, 178),
        (3, 0.01, 5, 5, 532),
        (3, 0.065, 2, 2, 315),
        (3, 0.025, 20, 10, 206),
        (8, 0.01, 5, 5, 1417),
        (8, 0.04, 10, 10, 572),
        (20, 0.065, 2, 2, 2095),
        (20, 0.025, 20, 10, 1369),
        (60, 0.01, 5, 5, 10627),
        (60, 0.04, 10, 10, 4285),
    ],
)
def test_people_needed_match_pmsampsize(parameters, rate, follow_up, horizon, expected):
    assert people_needed(parameters, rate, follow_up, horizon) == expected


@pytest.mark.parametrize(
    ("parameters", "expected"), [(1, 235), (3, 237), (8, 320), (20, 984), (60, 3197)]
)
def test_cases_needed_match_pmsampsize(parameters, expected):
    assert cases_needed(parameters) == expected


def test_the_overall_risk_is_fixed_to_five_in_a_hundred():
    """pmsampsize asks for 72 here, and only reports that the margin is then 0.091."""
    people = people_needed(1, rate=0.04, follow_up=10, horizon=10)
    highest_rate = 0.04 + 1.96 * math.sqrt(0.04 / (10 * people))
    assert math.exp(-0.4) - math.exp(-10 * highest_rate) == pytest.approx(0.05, abs=0.0005)


def test_a_category_counts_each_level_but_the_first(sample):
    assert sample_size(cohort_of(sample)).parameters == 15


def test_a_small_cohort_is_told_that_it_is_small():
    assert "too few" in str(sample_size(cohort_of(follow_up_table(80))).sentence)


def test_enough_cases_are_called_enough():
    assert "There are enough onsets (400)" in str(sample_size(cohort_of(cases_table())).sentence)


def test_an_onset_counts_once_however_many_visits_came_before():
    cohort = cohort_of(table_from_frame(yearly_visits(200)))
    assert sample_size(cohort).onsets == cohort.visits.flow.onsets


def test_a_category_of_many_levels_counts_as_the_one_score_that_is_fitted():
    visits = yearly_visits(600)
    plain = sample_size(cohort_of(table_from_frame(visits))).parameters
    visits["village"] = [f"village {row % 30}" for row in range(len(visits))]
    assert sample_size(cohort_of(table_from_frame(visits))).parameters == plain + 1
