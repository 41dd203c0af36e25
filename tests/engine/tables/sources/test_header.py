import pytest
from invent import read_text

BODY = "1,120,80\n2,130,85\n3,125,75\n"


def test_a_row_of_units_joins_the_header():
    table = read_text("sex,weight\n,kg\nm,60\nf,70\nm,80\n")
    assert len(table) == 3
    assert table.columns[1].setup.unit == "kg"


@pytest.mark.parametrize("headings", ["n,pressure,\n", "n,pressure,pressure\n"])
def test_subheadings_join_the_heading_that_spans_them(headings):
    table = read_text(headings + ",high,low\n" + BODY)
    assert table.names == ["n", "pressure high", "pressure low"]


def test_an_underline_is_not_data():
    assert len(read_text("n,high,low\n-,----,---\n" + BODY)) == 3


def test_a_wide_line_of_labels_is_not_the_header():
    table = read_text("Clinic:,North,Ward\nn,high,low\n" + BODY)
    assert table.names == ["n", "high", "low"]
