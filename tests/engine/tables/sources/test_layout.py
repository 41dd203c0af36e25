import pytest
from invent import cell_texts, read_text

HEADER = "n,k,w\n"
BODY = "1,a,61.5\n2,b,70\n3,a,55\n4,b,80.5\n"
LAYOUTS = {
    "plain": HEADER + BODY,
    "empty rows": "\n\nn,k,w\n\n1,a,61.5\n\n2,b,70\n\n3,a,55\n\n4,b,80.5\n\n,,\n",
    "title and total": "Report\nExported on,2026-01-02\n\n" + HEADER + BODY + "Total,,267\n",
    "closing remark": HEADER + BODY + "\nSource: the north clinic\n",
    "repeated header": "n,k,w\n1,a,61.5\n2,b,70\nn,k,w\n3,a,55\n4,b,80.5\n",
    "empty margins": ",n,k,w,\n,1,a,61.5,\n,2,b,70,\n,3,a,55,\n,4,b,80.5,\n",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layout_does_not_change_the_table(layout):
    assert cell_texts(read_text(LAYOUTS[layout])) == {
        "n": ["1", "2", "3", "4"],
        "k": ["a", "b", "a", "b"],
        "w": ["61.5", "70", "55", "80.5"],
    }


def test_rows_keep_their_numbers_in_the_file_and_skipped_ones_are_named():
    table = read_text("Title\n\nn,k,w\n1,a,2\n\n2,b,3\nTotal,,5\n")
    assert table.source_rows.tolist() == [4, 6]
    assert table.notes[0].values["rows"] == [1, 7]


def test_blank_and_repeated_names_become_distinct():
    assert read_text("w,,W,k\n1,2,3,a\n4,5,6,b\n").names == ["w", "column 2", "W (2)", "k"]


def test_header_row_zero_makes_every_row_data():
    assert len(read_text(BODY, header_row=0)) == 4
