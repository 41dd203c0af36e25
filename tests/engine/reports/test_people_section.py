import numpy as np
from invent import cases_columns, cohort_of, simulated_follow_up, table_of
from invent_visits import table_from_frame, yearly_visits

from psobp_engine.reports.people import people_section
from psobp_engine.reports.subject import Subject


def section_of(run, cohort):
    return people_section(Subject(run.model, run.held_out, run.model.validation, None, cohort))


def rows_of(run, cohort):
    table = section_of(run, cohort).parts[1]
    return {str(row[0]): [str(cell) for cell in row[1:]] for row in table.rows}


def test_there_is_no_section_without_the_cohort(cases_run):
    assert section_of(cases_run, None) is None


def test_each_person_of_a_table_of_visits_counts_once(visits_run):
    cohort = cohort_of(table_from_frame(yearly_visits(300)))
    flow = cohort.visits.flow
    expected = [flow.included, flow.onsets, flow.included - flow.onsets]
    assert rows_of(visits_run, cohort)["People"][:3] == [str(count) for count in expected]


def test_the_flow_of_visits_accounts_for_everyone(visits_run):
    cohort = cohort_of(table_from_frame(yearly_visits(300)))
    everyone, included, _ = section_of(visits_run, cohort).parts[0].stages
    lost = sum(reason.values["n"] for reason in everyone.lost)
    assert lost + included.text.values["n"] == 300


def test_a_number_has_its_quartiles_and_its_gaps(cases_run):
    weights = [*np.linspace(50, 90, 393).round(2).tolist(), *[""] * 7]
    cohort = cohort_of(table_of(cases_columns() | {"weight": weights}))
    assert rows_of(cases_run, cohort)["Weight, kg"] == ["70.0 (60.0 to 80.0)", "7"]


def test_a_rare_value_is_not_listed(cases_run):
    columns = cases_columns()
    columns["drink"][:9] = 5
    rows = rows_of(cases_run, cohort_of(table_of(columns)))
    assert "– 4" in rows
    assert "– 5" not in rows


def test_a_handful_without_the_onset_are_not_described_apart(follow_up_run):
    columns = simulated_follow_up(200, seed=0).columns
    columns["onset"] = np.where(np.arange(200) < 4, 0, 1)
    assert rows_of(follow_up_run, cohort_of(table_of(columns)))["People"] == ["200", ""]


def test_the_flow_quotes_no_cell(cases_run):
    columns = cases_columns()
    columns["onset_age"] = ["ask Mrs Wang", *columns["onset_age"][1:].tolist()]
    flow = section_of(cases_run, cohort_of(table_of(columns))).parts[0]
    assert [str(each) for each in flow.stages[0].lost] == ["1 with an unusable value in onset_age"]
