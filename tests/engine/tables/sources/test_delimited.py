import random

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


def cells_or_refusal(text):
    start = text.replace("\r\n", "\n")
    try:
        grid = delimited.read_delimited(text.encode(), "utf-8", start, Control())
    except Refusal as refusal:
        return str(refusal)
    return [cells.tolist() for cells in grid.columns]


def test_a_small_file_is_read_as_a_large_one_would_be(monkeypatch):
    pieces = ["a", "007", "男", " ", ",", ",", '"', '""', "\n", "\r\n", "'=", "\ufeff"]
    chance = random.Random(0)
    texts = ["n,k\n" + "".join(chance.choices(pieces, k=10)) for _ in range(300)]
    as_small = [cells_or_refusal(text) for text in texts]
    monkeypatch.setattr(delimited, "_SMALL_FILE_BYTES", 0)
    assert [cells_or_refusal(text) for text in texts] == as_small


@pytest.mark.parametrize(
    ("lines", "separator"),
    [
        ("A title\nn,k\n1,2", ","),
        ("n;k\n1,5;2,5", ";"),
        ("n\tk\n1\ta;b", "\t"),
        ("A title\nn;k\n1;2", None),
        ("n;weight, kg\n1;61,5", None),
        ('"n;k"\n"1;2"', None),
        ("n;k\n1\n2", None),
    ],
)
def test_a_separator_is_evident_only_where_it_has_no_rival(lines, separator):
    assert delimited._evident_separator(lines) == separator
