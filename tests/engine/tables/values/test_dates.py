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
        "apr 1960",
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
def test_no_day_month_or_century_is_invented(text):
    assert read_date(text, day_first=True) is Fault.UNREADABLE


@pytest.mark.parametrize("text", ["31 feb 1960", "45 apr 1960", "0 apr 1960", "1960-02-31"])
def test_an_impossible_date_is_unreadable(text):
    assert read_date(text, day_first=True) is Fault.UNREADABLE


@pytest.mark.parametrize("texts", [["13-Apr-60", "2-May-61"], ["Apr 1960", "May 1961"]])
def test_incomplete_dates_make_a_date_column_whose_cells_are_problems(texts):
    column = table_of(x=texts)["x"]
    assert column.kind == Kind.DATE
    assert set(column.faults) == {Fault.UNREADABLE}


@pytest.mark.parametrize("text", ["room 1204", "10 tablets 20", "dec0012", "may be 12", "120.50"])
def test_other_words_and_numbers_do_not_look_like_dates(text):
    assert not looks_like_date(text)
