import numpy as np
from invent import cases_columns, cohort_of, table_of


def test_rows_alike_in_all_but_a_line_number_are_one_person():
    thrice = {name: np.repeat(values, 3) for name, values in cases_columns(30).items()}
    table = table_of(thrice, line=range(90))
    assert cohort_of(table).people.distinct == 30


def test_rows_that_share_an_identifier_are_one_person():
    visits = table_of(cases_columns(90), id=[f"P{row // 3}" for row in range(90)])
    assert cohort_of(visits).people.distinct == 30


def test_damaged_identifiers_are_not_one_person():
    table = table_of(cases_columns(40), id=["4.10523E+17"] * 40)
    cohort = cohort_of(table, person="id")
    assert cohort.people.distinct == 40
    assert cohort.notices[0].code == "damaged_ids"
