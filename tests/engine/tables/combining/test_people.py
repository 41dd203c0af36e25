from dataclasses import replace

import numpy as np
from exports import combined, export, note, texts

from psobp_engine.tables.combining.combine import combine

VISITS = "id,date,sbp|701,2018-01-01,120|701,2019-01-01,125|802,2018-01-01,130"


def test_unmatched_people_on_either_side_are_counted_without_their_identifiers():
    table = combined(VISITS, "id,sex|802,female|903,male")
    assert texts(table, "sex") == ["", "", "female"]
    assert note(table, "not_among_people")["people"] == 1
    assert note(table, "not_among_people")["rows"] == [2, 3]
    assert note(table, "people_without_visits")["rows"] == [3]
    assert not any(person in str(table.notes) for person in ("701", "903"))


def test_a_person_listed_twice_multiplies_no_visit():
    table = combined(VISITS, "id,sex|701,male|701,male|802,female|802,male")
    assert texts(table, "sex") == ["male", "male", "female"]
    assert note(table, "conflicting_people")["rows"] == [5]


def test_a_visits_own_cell_is_kept_and_its_gap_is_filled():
    table = combined(
        "id,date,sbp,sex|1,2018-01-01,120,|1,2019-01-01,125,female", "id,gender|1,male"
    )
    assert texts(table, "sex") == ["male", "female"]
    assert note(table, "disagrees_with_people")["rows"] == [3]


def test_a_date_of_registration_is_no_visit():
    assert len(combined(VISITS, "id,sex,registration date|701,male,2010-01-01")) == 3


def test_a_person_who_is_left_out_takes_their_visits_along():
    people = replace(export("id,sex|701,male|802,female"), left_out=np.array([True, False]))
    assert combine([export(VISITS), people]).left_out.tolist() == [True, True, False]


def test_zeros_that_a_spreadsheet_dropped_are_restored():
    table = combined(VISITS, "id,date,sbp|0701,2020-01-01,120|802.0,2020-01-01,120")
    assert texts(table, "id") == ["0701", "0701", "802", "0701", "802"]


def test_numbers_that_one_file_tells_apart_stay_two_people():
    table = combined(
        "id,date,sbp|01,2018-01-01,120|001,2018-01-01,130", "id,sex|01,male|001,female"
    )
    assert texts(table, "sex") == ["male", "female"]


def test_blank_identifiers_match_nobody():
    table = combined("id,date,sbp|,2018-01-01,120|1,2018-01-01,120", "id,sex|,male|1,female")
    assert texts(table, "sex") == ["", "female"]


def test_the_person_is_neither_the_row_counter_nor_the_name():
    table = combined(
        "序号,姓名,档案号,体检日期,收缩压|1,张三,A7,2018-01-01,120",
        "序号,姓名,patient_id,性别|1,张三,B8,女|2,张三,A7,男",
    )
    assert table.names[0] == "档案号"
    assert texts(table, "性别") == ["男"]
