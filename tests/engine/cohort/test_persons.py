import numpy as np
import pytest
from invent import cases_columns, cases_table, cohort_of, follow_up_table, table_of
from invent_people import repeated_columns, without

from psobp_engine.cohort.building import build_cohort
from psobp_engine.cohort.roles import Roles
from psobp_engine.cohort.visits.proposal import holds_visits


def answered(table, cohort, answer):
    return build_cohort(table, cohort.doubts[0].answers[answer].roles)


def test_rows_alike_in_all_but_a_line_number_are_one_person():
    thrice = {name: np.repeat(values, 3) for name, values in cases_columns(30).items()}
    table = table_of(thrice, line=range(90))
    assert cohort_of(table).people.distinct == 30


def test_rows_that_coarse_columns_make_equal_are_different_people():
    columns = without(cases_columns(400), "noise", "weight")
    table = table_of(columns, onset_age=columns["onset_age"].round())
    assert cohort_of(table).people.distinct == 400


def test_rows_that_share_an_identifier_are_one_person():
    columns, person = repeated_columns(30, rows_each=3)
    assert cohort_of(table_of(columns, id=[f"P{each}" for each in person])).people.distinct == 30


def test_damaged_identifiers_are_not_one_person():
    table = table_of(cases_columns(40), id=["4.10523E+17"] * 40)
    cohort = cohort_of(table, person="id")
    assert cohort.people.distinct == 40
    assert cohort.notices[0].code == "damaged_ids"


@pytest.mark.parametrize("header", ["x7", "卡", "ref"])
@pytest.mark.parametrize(("rows_each", "share"), [(2, 1), (10, 1), (3, 0.2)])
def test_a_chart_number_under_any_header_is_the_person(header, rows_each, share):
    columns, person = repeated_columns(100, rows_each, share=share)
    cohort = cohort_of(table_of(columns | {header: 3000 + 7 * person}))
    assert cohort.people.distinct == 100
    assert header not in cohort.people.names
    assert not cohort.doubts


def test_a_chart_number_with_no_role_is_asked_about():
    columns, person = repeated_columns()
    table = table_of(columns, ref=1000 + person)
    cohort = build_cohort(table, Roles(onset_age="onset_age"))
    assert "ref" not in answered(table, cohort, 0).people.names
    assert "ref" in answered(table, cohort, 1).people.names
    assert not answered(table, cohort, 1).doubts


@pytest.mark.parametrize("size", [3, 10, 40, 200])
def test_a_household_or_a_site_is_no_person(size):
    table = table_of(cases_columns(600), site_id=[f"S{row // size}" for row in range(600)])
    cohort = cohort_of(table)
    assert cohort.people.distinct == 600
    assert not cohort.doubts


def test_a_ward_of_one_sex_is_no_person():
    columns = cases_columns(600)
    wards = [f"{sex}{row % 15}" for row, sex in enumerate(columns["sex"])]
    assert cohort_of(table_of(columns, ward_id=wards)).people.distinct == 600


def test_small_groups_that_nothing_tells_of_are_asked_about():
    columns = without(cases_columns(300), "sex")
    table = table_of(columns, id=[f"H{row // 3}" for row in range(300)])
    cohort = cohort_of(table)
    assert answered(table, cohort, 0).people.distinct == 100
    assert answered(table, cohort, 1).people.distinct == 300


def test_a_measurement_that_tells_the_sex_names_nobody():
    columns = cases_columns(400)
    level = np.where(columns["sex"] == "male", 500, 20) + np.arange(400) % 60
    cohort = cohort_of(table_of(columns, t=level))
    assert "t" in cohort.people.names
    assert cohort.people.distinct == 400


@pytest.mark.parametrize(("rows_each", "share"), [(2, 1), (5, 1), (10, 1), (4, 0.2)])
def test_repeats_without_an_identifier_are_kept_together(rows_each, share):
    columns, person = repeated_columns(150, rows_each, share=share)
    found = cohort_of(table_of(columns)).people.person
    pieces = len(set(zip(person, found, strict=True)))
    assert pieces <= 158
    assert len(set(found)) >= 130


def test_the_analyst_can_say_that_lookalikes_are_different_people():
    columns, _ = repeated_columns()
    assert cohort_of(table_of(columns), one_row_each=True).people.distinct == 750


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("invented", [cases_table, follow_up_table])
def test_different_people_stay_different(invented, seed):
    cohort = cohort_of(invented(1000, seed))
    assert cohort.people.distinct == len(cohort.people)


def test_a_table_sorted_by_its_outcome_shows_no_repeats():
    columns = cases_columns(2000)
    columns["onset_age"] = columns["onset_age"].round()
    order = np.argsort(columns["onset_age"])
    table = table_of({name: values[order] for name, values in columns.items()})
    assert cohort_of(table).people.distinct >= 1995


def test_repeats_too_noisy_to_pair_are_asked_about():
    columns, _ = repeated_columns(noise=3, seed=1)
    table = table_of(without(columns, "height", "sex"))
    cohort = cohort_of(table)
    assert cohort.doubts[0].text.code == "repeated_or_alike"
    assert not answered(table, cohort, 0).doubts


def test_the_ages_of_a_villages_people_are_not_one_persons_visits():
    columns, _ = repeated_columns(400, rows_each=1)
    columns["age"] = columns.pop("onset_age")
    assert not holds_visits(table_of(columns, village_id=[f"V{row % 20}" for row in range(400)]))
