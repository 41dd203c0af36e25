import pytest
from invent import table_of

from psobp_engine.tables.recipe import read_as
from psobp_engine.tables.setup import Kind

AGES = {
    "3个月": 0.25,
    "3月": 0.25,
    "6m": 0.5,
    "18天": 0.049,
    "半岁": 0.5,
    "1个半月": 0.125,
    "45岁半": 45.5,
    "45岁6个月": 45.5,
    "1岁零3个月": 1.25,
    "45y6m": 45.5,
    "45 years and 6 months": 45.5,
    "45 y/o": 45,
    "四十五岁": 45,
}


@pytest.mark.parametrize("others", [["35岁", "50岁"], ["35", "50"]])
@pytest.mark.parametrize(("text", "years"), AGES.items())
def test_ages_in_words_are_read_in_years(text, years, others):
    assert table_of(年龄=[text, *others])["年龄"].values == pytest.approx([years, 35, 50], abs=1e-3)


@pytest.mark.parametrize(("text", "years"), AGES.items())
def test_an_age_in_words_is_read_on_its_own(text, years):
    column = read_as(table_of(age=[text])["age"], table_of(age=[35, 50])["age"].setup)
    assert column.values[0] == pytest.approx(years, abs=1e-3)


@pytest.mark.parametrize("texts", [["3月", "4月"], ["3月5日", "4月6日"], ["80年2月", "65年8月"]])
def test_parts_of_dates_are_not_lengths_of_time(texts):
    assert table_of(x=texts * 3)["x"].kind == Kind.CATEGORY


def test_metres_stay_metres():
    assert table_of(x=["2m", "150cm", "160cm"])["x"].values[0] == 200
