from dataclasses import replace

import numpy as np
from exports import combined, export, note, texts

from psobp_engine.tables.combining.combine import combine

HEADER = "id,date,item,value,unit|"


def test_every_reading_of_a_day_survives():
    table = combined(
        HEADER
        + "1,2018-01-01 08:00,sbp,120,|1,2018-01-01 08:01,dbp,80,|1,2018-01-01 08:05,sbp,124,"
    )
    assert texts(table, "sbp") == ["120", "124"]
    assert texts(table, "dbp") == ["80", ""]
    assert table.source_rows.tolist() == [2, 4]


def test_an_item_in_two_units_takes_the_usual_one():
    table = combined(HEADER + "1,2018-01-01,体重,120,斤|1,2019-01-01,体重,61,kg")
    assert table["体重"].values.tolist() == [60, 61]
    assert table["体重"].setup.unit == "kg"


def test_an_item_that_was_renamed_is_one_column():
    table = combined(HEADER + "1,2018-01-01,收缩压,120,|1,2019-01-01,高压值,130,")
    assert texts(table, "收缩压") == ["120", "130"]


def test_two_pressures_of_one_visit_stay_apart():
    table = combined(HEADER + "1,2018-01-01,收缩压,120,|1,2018-01-01,肺动脉收缩压,30,")
    assert texts(table, "收缩压") == ["120"]


def test_a_pair_of_pressures_is_split():
    table = combined(HEADER + "1,2018-01-01,bp,120/80,mmHg|1,2019-01-01,bp,130/85,mmHg")
    assert texts(table, "bp diastolic") == ["80", "85"]


def test_ambiguous_dates_are_neither_settled_nor_taken_for_one_day():
    table = combined(HEADER + "1,03/04/2018,sbp,120,|1,05/06/2018,dbp,80,")
    assert texts(table, "date") == ["03/04/2018", "05/06/2018"]


def test_damaged_identifiers_are_not_one_person():
    table = combined(HEADER + "4.1E+17,2018-01-01,sbp,120,|4.1E+17,2018-01-01,dbp,80,")
    assert len(table) == 2


def test_columns_of_the_visit_are_kept_and_those_of_an_item_are_reported():
    table = combined(
        "id,date,site,item,value,range|1,2018-01-01,east,sbp,120,<140|1,2018-01-01,east,dbp,80,<90"
    )
    assert table.names == ["id", "date", "site", "sbp", "dbp"]
    assert note(table, "columns_not_combined")["columns"] == ["range"]


def test_rows_without_an_item_are_reported():
    table = combined(HEADER + "1,2018-01-01,sbp,120,|1,2019-01-01,,80,|1,2020-01-01,sbp,125,")
    assert len(table) == 2
    assert note(table, "unnamed_items")["rows"] == [3]


def test_an_item_that_is_left_out_leaves_the_rest_of_its_visit_in():
    items = export(HEADER + "1,2018-01-01,sbp,120,|1,2018-01-01,dbp,80,")
    table = combine([replace(items, left_out=np.array([False, True]))])
    assert table["sbp"].cells.take(~table.left_out).tolist() == ["120"]
    assert table["dbp"].cells.take(~table.left_out).tolist() == [""]


def test_a_weight_among_many_pairs_is_no_pressure():
    pairs = "|".join(f"1,{year}-01-01,bp,120/80," for year in range(2015, 2020))
    table = combined(f"{HEADER}{pairs}|1,2020-01-01,weight,90,kg")
    assert texts(table, "bp systolic")[-1] == ""
    assert texts(table, "weight")[-1] == "90"
