import tempfile
from zipfile import ZipFile

import pytest
from python_calamine import CalamineWorkbook

from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables import xlsx
from psobp_engine.tables.export import Sheet, save_sheet


def written_and_read(rows, path):
    save_sheet(Sheet.of_rows(["a", "b"], rows), path)
    return CalamineWorkbook.from_path(path).get_sheet_by_index(0).to_python()[1:]


@pytest.mark.parametrize(
    "value",
    [
        "=1+1",
        "<b>&amp;</b>",
        "</sheetData>",
        " a ",
        "a\nb",
        "a\x01b",
        "_x0041_",
        "张😀",
        "007",
        -1.25,
        1e-07,
        1e22,
    ],
)
def test_a_cell_reads_back_as_it_was(value, tmp_path):
    assert written_and_read([[value, 1]], tmp_path / "a.xlsx") == [[value, 1]]


def test_an_empty_cell_does_not_shift_its_row(tmp_path):
    assert written_and_read([["", 1], ["x", 2]], tmp_path / "a.xlsx") == [["", 1], ["x", 2]]


def test_the_sheet_states_its_extent(tmp_path):
    written_and_read([[1, 2], [3, 4]], tmp_path / "a.xlsx")
    with ZipFile(tmp_path / "a.xlsx") as book:
        assert b'<dimension ref="A1:B3"/>' in book.read("xl/worksheets/sheet1.xml")


def test_an_export_needs_no_temporary_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "none"))
    assert written_and_read([[1, 2]], tmp_path / "a.xlsx") == [[1, 2]]


def test_a_sheet_too_large_to_open_again_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(xlsx, "MAX_UNPACKED_BYTES", 1000)
    with pytest.raises(Refusal, match="too large for xlsx"):
        written_and_read([[1, 2]] * 100, tmp_path / "a.xlsx")
