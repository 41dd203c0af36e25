import numpy as np
import pytest
from invent import simulated_follow_up, table_of

from psobp_engine.cohort.building import build_cohort
from psobp_engine.cohort.durations import as_duration, in_years
from psobp_engine.cohort.proposal import propose_roles
from psobp_engine.cohort.requirements import require_trainable
from psobp_engine.cohort.review import review
from psobp_engine.cohort.roles import Roles
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.editing.edits import set_up

PEOPLE = simulated_follow_up(400, seed=0).columns
YEARS = (PEOPLE["age_at_end"] - PEOPLE["age_at_exam"]).round(2)
MONTHS = (YEARS * 12).round(1)
WEEKS = (YEARS * 365.25 / 7).round(1)
DAYS = (YEARS * 365.25).round().astype(int)


def table_with(header, cells):
    others = {"a": PEOPLE["a"], "age": PEOPLE["age_at_exam"], "status": PEOPLE["onset"]}
    return table_of(others | {header: cells})


def with_unit(values, unit):
    return [f"{value}{unit}" for value in values]


def proposed_waits(table):
    return build_cohort(table, propose_roles(table)).people.outcome.wait


@pytest.mark.parametrize(
    ("header", "cells"),
    [
        ("time", YEARS),
        ("随访年限", YEARS),
        ("survival_months", MONTHS),
        ("随访时间(月)", MONTHS),
        ("time (m)", MONTHS),
        ("time_weeks", WEEKS),
        ("随访周数", WEEKS),
        ("daysToEvent", DAYS),
        ("随访天数", DAYS),
        ("time", with_unit(MONTHS, "个月")),
        ("time", with_unit(MONTHS, "月")),
        ("time", with_unit(MONTHS, " mo")),
        ("time", with_unit(WEEKS, "周")),
        ("time", with_unit(WEEKS, "w")),
        ("time", with_unit(DAYS, " days")),
        ("time", with_unit(DAYS, "日")),
    ],
)
def test_a_length_of_follow_up_is_read_in_years(header, cells):
    assert proposed_waits(table_with(header, cells)) == pytest.approx(YEARS, abs=0.005)


def test_cells_may_mix_units_and_bare_ones_follow_the_header():
    column = table_of(随访月数=["1年6个月", "2 years", "9", "2y 3m"])["随访月数"]
    duration = as_duration(column)
    assert in_years(duration.values, duration.setup.unit) == pytest.approx([1.5, 2, 0.75, 2.25])


def test_a_marked_cell_does_not_give_its_unit_to_bare_ones():
    with pytest.raises(Refusal, match="days, weeks, months or years"):
        as_duration(table_of(time=["4", "7", "30 days"])["time"])


@pytest.mark.parametrize(
    ("cells", "unit"),
    [(DAYS, "Days"), (MONTHS, "Months"), (["0.5 mo", *MONTHS[1:].tolist()], "Months")],
)
def test_a_bare_header_is_asked_about_once_and_the_answer_settles_it(cells, unit):
    table = table_with("time", cells)
    (question,) = review(table, propose_roles(table), Control()).questions
    (answer,) = (answer for answer in question.answers if str(answer.text) == unit)
    setup = table["time"].setup.but(spelling=answer.spelling)
    answered = set_up(table, table.names.index("time"), setup)
    assert proposed_waits(answered)[1:] == pytest.approx(YEARS[1:], abs=0.005)


@pytest.mark.parametrize("exam_age", ["age", None])
@pytest.mark.parametrize("header", ["end", "onset_age"])
@pytest.mark.parametrize("cells", [YEARS, MONTHS.clip(max=120) * np.linspace(0.1, 1, 400)])
def test_a_length_of_time_given_as_an_age_is_refused(cells, header, exam_age):
    roles = Roles(onset_age=header, event="status", exam_age=exam_age)
    with pytest.raises(Refusal, match="--time"):
        build_cohort(table_with(header, cells), roles)


@pytest.mark.parametrize("cells", [YEARS, MONTHS, DAYS])
def test_it_is_refused_in_a_table_without_any_age(cells):
    with pytest.raises(Refusal, match="--time"):
        build_cohort(table_of(a=PEOPLE["a"], end=cells.clip(min=0)), Roles(onset_age="end"))


@pytest.mark.parametrize("header", ["age_at_end", "end (years)"])
def test_an_age_given_as_a_length_of_time_is_refused(header):
    with pytest.raises(Refusal, match="--onset-age"):
        build_cohort(table_with(header, PEOPLE["age_at_end"]), Roles(time=header, event="status"))


def test_a_unit_that_takes_many_people_past_any_age_is_refused():
    table = table_with("time (years)", MONTHS / 2)
    with pytest.raises(Refusal, match="past any age"):
        require_trainable(build_cohort(table, propose_roles(table)))
