import pytest
from invent import cell_texts, read_text

from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.sources import delimited

PLAIN = "n,k,w\n1,a,61.5\n2,b,70\n3,a,55\n4,b,80.5\n"
DIALECTS = {
    "Excel's hint": "sep=|\n" + PLAIN.replace(",", "|"),
    "Chinese commas": PLAIN.replace(",", "，"),
    "spaces and carriage returns": PLAIN.replace(",", ", ").replace("\n", "\r"),
}


@pytest.mark.parametrize("dialect", DIALECTS)
def test_the_dialect_does_not_change_the_table(dialect):
    assert cell_texts(read_text(DIALECTS[dialect])) == {
        "n": ["1", "2", "3", "4"],
        "k": ["a", "b", "a", "b"],
        "w": ["61.5", "70", "55", "80.5"],
    }


@pytest.mark.parametrize("rows_above", [59_999, 60_000, 60_001])
def test_an_overlong_row_is_found_at_the_edge_of_a_chunk(rows_above, monkeypatch):
    monkeypatch.setattr(delimited, "_CELLS_AT_ONCE", 3000)  # chunks of 1,000 rows
    good_row = "1,a,61\n"
    text = "n,k,w\n" + good_row * (rows_above - 1) + "1,a,61,5\n" + good_row * 5
    with pytest.raises(Refusal, match=f"Row {rows_above + 1:,} has more cells"):
        read_text(text)


def test_a_file_with_chinese_commas_reports_its_own_encoding():
    start = DIALECTS["Chinese commas"]
    grid = delimited.read_delimited(start.encode("gb18030"), "gb18030", start, Control())
    assert grid.encoding == "gb18030"
