"""The contract that every kind of study keeps. A new kind needs only a table in `TABLES`."""

import numpy as np
import pytest
from invent import cases_table, follow_up_table, survey_table

from psobp_engine.cohort.building import build_cohort
from psobp_engine.cohort.proposal import propose_roles
from psobp_engine.cohort.roles import OUTCOME_ROLES
from psobp_engine.cohort.study import STUDIES
from psobp_engine.settings.settings import Settings
from psobp_engine.storage.model_file import model_bytes, parse_model
from psobp_engine.training.pipeline import train
from psobp_engine.validation.scoring import scoring_for

TABLES = {"cases": cases_table, "follow_up": follow_up_table, "survey": survey_table}


@pytest.fixture(scope="module", params=STUDIES)
def study(request):
    return STUDIES[request.param]


@pytest.fixture(scope="module")
def cohort(study):
    table = TABLES[study.name]()
    return build_cohort(table, propose_roles(table, study))


@pytest.fixture(scope="module")
def population(study, cohort):
    return study.population(cohort.people.outcome)


def test_person_years_are_told_only_where_some_stayed_healthy(study, cohort):
    totals = str(cohort.totals)
    assert totals.startswith(f"{cohort.counted.outcome.onsets:,} onsets")
    assert ("person-years" in totals) == study.censored


def test_its_title_and_description_are_its_own(study):
    for other in STUDIES.values():
        if other is not study:
            assert str(other.title) != str(study.title)
            assert str(other.description) != str(study.description)


def test_it_asks_only_for_outcome_roles(study):
    assert set(study.roles) <= set(OUTCOME_ROLES)


def test_it_asks_for_the_role_that_defines_it(study):
    assert study.defining_role in study.roles


def test_the_roles_proposed_for_it_lead_back_to_it(study, cohort):
    assert cohort.roles.study is study


def test_it_is_censored_if_its_tables_hold_healthy_people(study, cohort):
    has_healthy_people = not cohort.people.outcome.seen.all()
    assert study.censored == has_healthy_people


def test_a_patients_time_starts_where_that_of_the_cohort_did(study, cohort):
    start = cohort.people.outcome.start
    first_age = cohort.table[cohort.roles.exam_age or cohort.roles.onset_age].values
    assert np.array_equal(study.start_age(first_age[cohort.people.rows]), start)


def test_its_population_counts_rows_and_onsets(cohort, population):
    assert population.rows == len(cohort.people)
    assert population.onsets == cohort.people.outcome.onsets


def test_its_population_does_not_reach_past_the_data(cohort, population):
    outcome = cohort.people.outcome
    assert 0 <= population.youngest < population.oldest
    assert population.first_onset < population.last_age <= np.ceil(outcome.end.max())
    assert 0 < population.follow_up <= np.ceil(outcome.wait.max())


def test_a_forecast_age_within_the_data_is_left_alone(study, population):
    ages = np.array([[population.first_onset + 1, population.last_age - 1]])
    limit = np.array([population.last_age])
    assert np.array_equal(study.within_data(ages, limit, population), ages)


def test_a_forecast_age_past_the_data_is_left_open_or_cut_to_the_last_age(study, population):
    ages = np.array([[population.last_age + 1]])
    limit = np.array([population.last_age])
    expected = np.inf if study.censored else population.last_age
    assert study.within_data(ages, limit, population).item() == expected


def test_it_gives_risks_or_says_why_not(study, cohort):
    assert bool(cohort.people.horizons) != bool(study.risk_notes)


def test_it_says_what_its_forecasts_do_not_mean(study):
    assert study.limits


def test_it_is_judged_at_a_round_time_if_it_holds_healthy_people(study, cohort):
    horizon = scoring_for(cohort.people).horizon
    if study.censored:
        assert horizon % 5 == 0
    else:
        assert horizon is None


def test_its_sentences_show_what_they_are_given(study, population):
    assert "diabetes" in str(study.heading("diabetes"))
    assert f"{population.rows} records" in str(study.describe(population))
    assert "12.5" in str(study.at_time(12.5))
    assert "12.5" in str(study.calibration_title(12.5))
    assert "40 to 50" in str(study.decision_class("40 to 50"))


def test_its_model_keeps_it_through_a_file(study, cohort):
    model = train(cohort, Settings(epochs=2, folds=0)).model
    assert parse_model(model_bytes(model), "a.psobp").study is study
