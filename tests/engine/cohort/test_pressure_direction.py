import numpy as np
import pytest
from invent import cases_columns, cohort_of, run_on, table_of

from psobp_engine.tables.reading import read_table


def cases_with_pressures(slope, **more):
    """`slope` is the mmHg of systolic pressure for each year by which the onset is later."""
    rng = np.random.default_rng(6)
    columns = cases_columns(400)
    later = columns["onset_age"] - 50
    return table_of(
        columns,
        systolic=(135 + slope * later + rng.normal(0, 8, 400)).round(),
        diastolic=(80 - 0.5 * later + rng.normal(0, 6, 400)).round(),
        **more,
    )


def test_a_pressure_that_delays_the_onset_starts_unused():
    left_out = cohort_of(cases_with_pressures(1)).left_out
    assert {name: reason.code for name, reason in left_out.items()} == {"systolic": "wrong_way"}


def test_so_it_does_in_a_survey():
    table = cases_with_pressures(1, hypertension=(np.arange(400) % 4 > 0).astype(int))
    cohort = cohort_of(table)
    assert cohort.people.study.censored
    assert list(cohort.left_out) == ["systolic"]


def test_a_pressure_that_hastens_the_onset_stays():
    assert not cohort_of(cases_with_pressures(-1)).left_out


def test_it_is_used_if_asked_for():
    assert "systolic" in cohort_of(cases_with_pressures(1), used=("systolic",)).people.names


def test_the_paper_preset_uses_it_and_its_run_is_not_out_of_date():
    table = cases_with_pressures(1)
    run = run_on(table, "paper", reducer="none", iterations=2, epochs=2, folds=0)
    assert "systolic" in run.model.names
    assert run.is_of(cohort_of(table))


@pytest.mark.parametrize("name", ["nhanes_2015-2016.csv", "nhanes_2017-2018.csv"])
def test_of_nhanes_pressures_only_the_diastolic_stays(real_data, name):
    names = cohort_of(read_table(real_data / name)).people.names
    assert "systolic" not in names
    assert "diastolic" in names
