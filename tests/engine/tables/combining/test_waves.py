import pytest
from exports import combined, export, note, texts

from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.combining.combine import combine
from psobp_engine.tables.meaning import Meaning


@pytest.mark.parametrize(
    "header",
    [
        "T01_age,T01_sbp,T02_age,T02_sbp",
        "age1,sbp1,age2,sbp2",
        "age_v1,sbp_v1,age_v2,sbp_v2",
        "r1age,r1sbp,r2age,r2sbp",
        "age,sbp,age_2,sbp_2",
        "age_baseline,sbp_baseline,age_1,sbp_1",
        "age (2018),sbp (2018),age (2020),sbp (2020)",
        "2018年age,2018年sbp,2020年age,2020年sbp",
    ],
)
def test_columns_are_named_without_their_wave(header):
    table = combined(f"id,spo2,{header}|1,98,50,120,52,130")
    assert table.names == ["id", "spo2", "age", "sbp"]
    assert texts(table, "sbp") == ["120", "130"]
    assert table["sbp"].setup.meaning is Meaning.SYSTOLIC


def test_a_suffix_dates_a_wave_that_has_no_date():
    table = combined("id,age,sbp_2018,sbp_2020|1,50,120,130")
    assert texts(table, "year") == ["2018", "2020"]
    assert table["year"].setup.meaning is Meaning.VISIT_TIME
    assert texts(table, "age") == ["50", ""]


def test_each_wave_may_have_its_own_year_column():
    table = combined("id,exam_year_1,sbp_1,exam_year_2,sbp_2|1,2018,120,2020,130")
    assert texts(table, "exam_year") == ["2018", "2020"]


def test_the_readings_within_a_wave_stay_apart():
    table = combined("id,sbp1_2018,sbp2_2018,sbp1_2020,sbp2_2020|1,120,122,130,132")
    assert texts(table, "sbp2") == ["122", "132"]


def test_rows_are_people_where_there_is_no_identifier():
    assert texts(combined("sbp_2018,sbp_2020|120,130|110,115"), "person") == ["1", "2", "1", "2"]


def test_a_person_who_came_to_no_wave_is_reported():
    table = combined("id,sex,sbp_2018,sbp_2020|1,male,120,130|2,male,,")
    assert note(table, "no_wave_filled")["rows"] == [3]


def test_an_undated_wave_among_dated_ones_is_refused():
    with pytest.raises(Refusal, match="sbp_3"):
        combined("id,age_1,sbp_1,age_2,sbp_2,sbp_3|1,50,120,52,130,140")


def test_files_lose_their_waves_prefix():
    table = combined("T01_ID,T01_AGE,T01_SBP|1,50,120", "T02_ID,T02_AGE,T02_SBP|1,52,130")
    assert table.names == ["ID", "AGE", "SBP", "source"]


def test_a_files_suffix_or_name_dates_it():
    table = combine([export("id,sbp_2018|1,120"), export("id,sbp|1,130", "2015-2020.xlsx: 2019")])
    assert texts(table, "year") == ["2018", "2019"]


def test_a_year_beside_dates_is_dated_in_its_middle():
    table = combine([export("id,sbp|1,120", "2018.csv"), export("id,date,sbp|1,2019-02-03,130")])
    assert texts(table, "date") == ["2018-07-01", "2019-02-03"]
    assert note(table, "dated_mid_year")["table"] == "2018.csv"


def test_days_and_months_since_the_first_visit_are_not_mixed():
    table = combined("id,days_since_first,sbp|1,0,120", "id,months_since_first,sbp|1,12,130")
    assert table["days_since_first"].values.tolist() == [0, 365.25]


def test_a_files_year_is_preferred_to_a_date_of_registration():
    text = "档案号,建档日期,收缩压|1,2010-01-01,120"
    table = combine([export(text, "2018.csv"), export(text, "2019.csv")])
    assert texts(table, "year") == ["2018", "2019"]
    assert table["建档日期"].setup.meaning is Meaning.NONE
