import numpy as np
import pytest
from invent import table_of

from psobp_engine.tables.setup import Fault, Kind
from psobp_engine.tables.values.dates import looks_like_date, read_date

APRIL_13_1960 = np.datetime64("1960-04-13").astype(int)


@pytest.mark.parametrize(
    "text",
    [
        "1960-04-13",
        "1960/4/13 08:30",
        "1960年4月13日",
        "19600413",
        "19600413.0",
        "13.04.1960",
        "13 Apr 1960",
        "13APR1960",
        "13thApr1960",
        "13-Apr-1960 8:30 PM CST",
        "13. Apr. 1960",
        "13 aprile 1960",
        "April 13, 1960",
        "Apr 13,1960",
        "Wednesday, 13th April 1960",
    ],
)
def test_dates_are_read_in_every_usual_spelling(text):
    assert table_of(x=[text])["x"].values[0] == APRIL_13_1960


@pytest.mark.parametrize(
    "text",
    [
        "13 apr",
        "april",
        "13 1960",
        "4th 1960",
        "monday, 13 1960",
        "13 apr 60",
        "13 apr 0060",
        "13/04/60",
        "1960",
    ],
)
def test_no_month_year_or_century_is_invented(text):
    assert read_date(text, day_first=True) is Fault.UNREADABLE


@pytest.mark.parametrize("text", ["31 feb 1960", "45 apr 1960", "0 apr 1960", "1960-02-31"])
def test_an_impossible_date_is_unreadable(text):
    assert read_date(text, day_first=True) is Fault.UNREADABLE


def test_dates_without_a_century_make_a_date_column_whose_cells_are_problems():
    column = table_of(x=["13-Apr-60", "2-May-61"])["x"]
    assert column.kind == Kind.DATE
    assert set(column.faults) == {Fault.UNREADABLE}


@pytest.mark.parametrize("text", ["room 1204", "10 tablets 20", "dec0012", "may be 12", "120.50"])
def test_other_words_and_numbers_do_not_look_like_dates(text):
    assert not looks_like_date(text)


@pytest.mark.parametrize("text", ["1960年4月", "1960-04", "1960/4", "04/1960", "Apr 1960"])
def test_a_month_stands_for_its_middle(text):
    assert table_of(x=[text])["x"].values[0] == APRIL_13_1960 + 2


@pytest.mark.parametrize("text", ["196004", "1960.04"])
def test_a_month_that_could_be_a_number_needs_the_header_of_a_date(text):
    table = table_of(出生年月=[text], x=[text])
    assert table["出生年月"].values[0] == APRIL_13_1960 + 2
    assert table["x"].kind == Kind.NUMBER


def test_a_month_that_may_have_lost_its_zero_is_not_guessed():
    assert read_date("1960.1", day_first=None) is Fault.UNREADABLE


def test_decimal_years_are_not_months():
    assert table_of(birth=["1960.5", "1971.2", "1980.8"])["birth"].kind == Kind.NUMBER


@pytest.mark.parametrize("serial", ["22019", "22019.0", "22019.354"])
def test_serials_beside_dates_are_dates_under_any_header(serial):
    assert table_of(x=[serial] * 9 + ["1971-06-04"])["x"].values[0] == APRIL_13_1960


def test_serials_alone_need_a_header_that_says_date():
    table = table_of(csrq=["22019", "23970"], income=["22019", "23970"])
    assert table["csrq"].kind == Kind.DATE
    assert table["income"].kind == Kind.NUMBER


def test_missing_codes_do_not_hide_that_a_column_holds_dates():
    assert table_of(x=["9999", "0", "0", "1971-06-04", "1960-04-13"])["x"].kind == Kind.DATE
