import zipfile

import pytest
import xlsxwriter
from invent import CASES

from psobp_engine.runtime import files
from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.reading import ReadOptions, read_table
from psobp_engine.tables.setup import Kind

TWO_SHEETS = CASES / "tables" / "second-sheet-merged-header.xlsx"
# The built-in number formats that mean a date in East Asian Excel.
EAST_ASIAN_DATE_FORMATS = [27, 28, 29, 30, 31, 36, 50, 51, 52, 53, 54, 57, 58]
SERIAL_OF_1970_01_01 = 25569


def test_a_named_sheet_is_read_in_place_of_the_largest():
    assert len(read_table(TWO_SHEETS, ReadOptions(sheet="说明", header_row=0))) == 1


def test_an_unknown_sheet_is_refused_with_the_known_ones():
    with pytest.raises(Refusal, match="only: 说明, 体检"):
        read_table(TWO_SHEETS, ReadOptions(sheet="other"))


@pytest.mark.parametrize("path", [CASES / "tables" / "plain.ods", TWO_SHEETS], ids=["ods", "xlsx"])
def test_a_workbook_that_unpacks_past_the_limit_is_refused(path, monkeypatch):
    monkeypatch.setattr(files, "MAX_UNPACKED_BYTES", 1000)
    with pytest.raises(Refusal, match="The limit is"):
        read_table(path)


def test_a_stray_cell_in_the_far_corner_is_named_as_the_cause(tmp_path):
    path = tmp_path / "stray.xlsx"
    with xlsxwriter.Workbook(path) as book:
        sheet = book.add_worksheet()
        sheet.write("A1", "age")
        sheet.write("XFD1048576", 1)
    with pytest.raises(Refusal, match="stray cell"):
        read_table(path)


@pytest.mark.parametrize("format_id", EAST_ASIAN_DATE_FORMATS)
def test_an_east_asian_date_format_gives_a_date(format_id, tmp_path):
    path = tmp_path / "dates.xlsx"
    with xlsxwriter.Workbook(path) as book:
        sheet = book.add_worksheet()
        sheet.write_row("A1", ["formatted", "plain"])
        sheet.write("A2", SERIAL_OF_1970_01_01, book.add_format({"num_format": format_id}))
        sheet.write("B2", SERIAL_OF_1970_01_01)
    with zipfile.ZipFile(path) as archive:
        styles = archive.read("xl/styles.xml").decode()
    assert f'numFmtId="{format_id}"' in styles
    assert "formatCode" not in styles  # so the number alone says that this is a date

    table = read_table(path)
    assert table["formatted"].kind == Kind.DATE
    assert table["formatted"].cells[0] == "1970-01-01"
    assert table["plain"].kind == Kind.NUMBER
