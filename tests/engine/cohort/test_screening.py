from dataclasses import replace

import numpy as np
import pytest
from invent import cases_columns, cohort_of, simulated_follow_up, table_of

from psobp_engine.cohort.building import build_cohort
from psobp_engine.cohort.roles import Roles
from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.inference import infer_columns
from psobp_engine.tables.reading import read_table


@pytest.fixture
def leaky_table():
    """Cases and healthy people, with four more columns whose headers say nothing."""
    rng = np.random.default_rng(1)
    columns = cases_columns(400)
    onset_age = columns["onset_age"]
    is_healthy = np.arange(400) % 2 == 0
    current_age = onset_age + rng.exponential(6, 400)
    treatment = np.where(is_healthy, "", rng.choice(["a", "b"], 400))
    onset_in_months = onset_age * 12
    honest_pressure = 120 + 0.2 * onset_age + rng.normal(0, 12, 400)
    return table_of(
        columns,
        onset_age=np.where(is_healthy, np.nan, onset_age),
        p=current_age.round(),
        q=treatment,
        r=onset_in_months,
        s=honest_pressure.round(),
    )


def with_headers_hidden(table):
    """The table with its columns named v0, v1 and so on."""
    names = [f"v{position}" for position in range(len(table.columns))]
    cells = [column.cells for column in table.columns]
    return replace(table, columns=infer_columns(names, cells))


def test_leaks_are_found_by_their_values(leaky_table):
    reasons = {name: reason.code for name, reason in cohort_of(leaky_table).left_out.items()}
    assert reasons == {"p": "current_age", "q": "filled_by_outcome", "r": "copy"}


def test_a_leak_that_is_asked_for_is_used_with_a_notice(leaky_table):
    cohort = cohort_of(leaky_table, used=("p",))
    assert "p" in cohort.people.names
    assert "leak_used" in [notice.code for notice in cohort.notices]


@pytest.mark.parametrize("hide_headers", [False, True])
def test_nhanes_leaks_are_left_out_and_the_papers_attributes_stay(real_data, hide_headers):
    table = read_table(real_data / "nhanes_2015-2016.csv")
    onset_position = table.names.index("onset_age")
    if hide_headers:
        table = with_headers_hidden(table)
    cohort = build_cohort(table, Roles(onset_age=table.names[onset_position]))
    assert cohort.under("paper").people.names == table.names[1:9]
    assert str(cohort.account) == "5,469 rows: 1,934 used, 3,535 with no onset age"
    assert cohort.notices[0].code == "healthy_wasted"


def test_framinghams_identifier_and_end_reason_are_left_out_without_their_headers(real_data):
    table = with_headers_hidden(read_table(real_data / "framingham_onset.csv"))
    cohort = build_cohort(table, Roles(onset_age="v13", event="v14", exam_age="v12"))
    assert list(cohort.left_out) == ["v0", "v15"]
    assert len(cohort.people) == 3003


def test_a_measurement_is_refused_as_the_exam_age():
    table = table_of(simulated_follow_up(100, seed=0).columns, glucose=np.linspace(4, 9, 100))
    with pytest.raises(Refusal, match="glucose is marked as a measurement"):
        cohort_of(table, exam_age="glucose")
