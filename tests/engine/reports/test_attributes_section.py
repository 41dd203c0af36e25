import numpy as np
import pytest
from invent import cases_columns, cases_table, cohort_of, run_on, table_of
from invent_towns import town_columns
from invent_visits import table_from_frame, yearly_visits

from psobp_engine.model.published import framingham_2008
from psobp_engine.reports.attributes import attributes_section
from psobp_engine.reports.parts import Chart, Tabulation
from psobp_engine.reports.subject import Subject
from psobp_engine.validation.dependence import partial_dependence
from psobp_engine.validation.external import evaluate


def parts_of(run, cohort, kind):
    validation = run.model.validation
    subject = Subject(run.model, run.held_out, validation, validation.horizon, cohort)
    return [part for part in attributes_section(subject).parts if isinstance(part, kind)]


def charts_of(run, cohort):
    return {str(chart.title): chart for chart in parts_of(run, cohort, Chart)}


def test_importance_names_attributes_by_title_with_the_greatest_on_top(follow_up_run):
    importance = charts_of(follow_up_run, None)["Attribute importance"]
    assert str(importance.y_names[-1]) == "Systolic pressure"


@pytest.mark.parametrize("has_cohort", [True, False])
def test_a_curve_of_onset_age_has_the_true_slope(cases_run, has_cohort):
    cohort = cohort_of(cases_table()) if has_cohort else None
    (line,) = charts_of(cases_run, cohort)["Weight"].series
    assert np.polyfit(line.x, line.y, 1)[0] == pytest.approx(-0.6, abs=0.08)


def test_the_risks_of_two_levels_lie_either_side_of_the_mean_risk(follow_up_run, sample):
    cohort = cohort_of(sample)
    (dots,) = charts_of(follow_up_run, cohort)["Family history"].series
    model = follow_up_run.model
    score = model.predictor.scorer.score(cohort.people.values)
    mean_risk = 100 * model.predictor.risks(score, model.validation.horizon).mean()
    assert dots.y[0] < mean_risk < dots.y[1]


def test_a_mean_pressure_has_no_curve_of_its_own(visits_run):
    assert "Mean systolic" not in charts_of(visits_run, None)


def test_a_mean_pressure_moves_with_the_pressure(visits_run):
    model = visits_run.model
    at = model.names.index("systolic")
    lowest = model.attributes[at].usual[0]
    row = np.array([model.predictor.scorer.fills])
    row[0, [at, model.names.index("mean_systolic")]] += lowest - row[0, at]
    risk = model.predictor.risks(model.predictor.scorer.score(row), 5)[0]
    assert partial_dependence(model, None, at, 5)[0] == pytest.approx(risk, rel=1e-4)


def test_a_ratio_is_per_a_round_amount(follow_up_run, sample):
    (table,) = parts_of(follow_up_run, cohort_of(sample), Tabulation)
    comparisons = {str(row[0]): str(row[1]) for row in table.rows}
    assert comparisons["Systolic pressure"] == "Per 10 mmHg more"


def test_cases_get_the_true_years_for_each_round_amount(cases_run):
    (table,) = parts_of(cases_run, cohort_of(cases_table()), Tabulation)
    effect = next(row[2] for row in table.rows if str(row[0]) == "Weight").values
    assert effect["low"] < -6 < effect["high"]


def test_there_are_no_ratios_without_the_cohort(follow_up_run):
    assert parts_of(follow_up_run, None, Tabulation) == []


def test_a_test_on_other_visits_has_ratios_too(visits_run):
    model = visits_run.model
    test = evaluate(model, table_from_frame(yearly_visits(200, seed=5)))
    subject = Subject(model, test.held_out, test.validation, test.validation.horizon, test.cohort)
    assert any(isinstance(part, Tabulation) for part in attributes_section(subject).parts)


def test_the_published_equation_has_a_curve_for_each_attribute(follow_up_run):
    model = framingham_2008()
    validation = follow_up_run.model.validation.but(importance={})
    section = attributes_section(Subject(model, follow_up_run.held_out, validation, 4.0, None))
    assert sum(isinstance(part, Chart) for part in section.parts) == len(model.attributes)


def ratios_with(run, column):
    """The rows of the table, with this column in the place of `noise`."""
    cohort = cohort_of(table_of(cases_columns() | {"noise": column}))
    (table,) = parts_of(run, cohort, Tabulation)
    return {str(row[0]): str(row[1]) for row in table.rows}


def test_yes_is_set_against_no_even_where_it_is_commoner(cases_run):
    assert ratios_with(cases_run, ["yes", "yes", "no", "yes"] * 100)["Noise"] == "yes against no"


def test_a_count_is_not_compared_by_halves(cases_run):
    counts = [*range(2, 9), 0, *[0, 1] * 196]
    assert ratios_with(cases_run, counts)["Noise"] == "Per 1 more"


@pytest.fixture(scope="module")
def towns():
    """A run on two categories of 160 levels, and its cohort. The first town's onsets are late."""
    columns = town_columns(4000, towns=160, effect=0.5, cases=True)
    columns["onset_age"] += np.where(columns["town"] == "town aa", 15, 0)
    table = table_of(columns, workplace=np.roll(columns["town"], 1))
    return run_on(table, folds=2, reducer="none", epochs=10), cohort_of(table)


def test_a_chart_of_many_levels_names_those_at_both_extremes(towns):
    chart = charts_of(*towns)["Town"]
    (dots,) = chart.series
    assert len(chart.x_names) == 12
    assert str(chart.x_names[0]) == "town aa"
    assert dots.y[:6].min() > dots.y[6:].max() + 4


def test_among_hundreds_of_ratios_the_rarer_levels_share_one(towns):
    (table,) = parts_of(*towns, Tabulation)
    of_town = [str(row[1]) for row in table.rows if str(row[0]) == "Town"]
    assert len(of_town) == 149
    assert of_town[-1].startswith("The rarer levels together against town")
