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


ODS_CONTENT = """\
<office:document-content
 xmlns:office="urn:oasis:names:tc:opendocument:xmlns:office:1.0"
 xmlns:table="urn:oasis:names:tc:opendocument:xmlns:table:1.0"
 xmlns:text="urn:oasis:names:tc:opendocument:xmlns:text:1.0"
 xmlns:calcext="urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0"
><office:body><office:spreadsheet><table:table table:name="people">{rows}</table:table>\
</office:spreadsheet></office:body></office:document-content>"""
ODS_ERROR = 'table:formula="of:=1/0" office:value-type="string" office:string-value=""'


def ods_row(*cells):
    return f"<table:table-row>{''.join(cells)}</table:table-row>"


def ods_cell(text, attributes='office:value-type="string"'):
    return f"<table:table-cell {attributes}><text:p>{text}</text:p></table:table-cell>"


def test_an_error_in_an_ods_file_is_not_a_blank(tmp_path):
    error = ods_cell("#DIV/0!", f'{ODS_ERROR} calcext:value-type="error"')
    rows = [
        ods_row(ods_cell("onset_age"), ods_cell("last_age")),
        ods_row(ods_cell(50), ods_cell(60)),
        ods_row(error, ods_cell(61)),
        ods_row(ods_cell(55), ods_cell(62)),
    ]
    path = tmp_path / "errors.ods"
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("content.xml", ODS_CONTENT.format(rows="".join(rows)))
    assert read_table(path)["onset_age"].cells.tolist() == ["50", "#DIV/0!", "55"]


def test_an_error_in_an_xls_file_is_not_a_blank():
    table = read_table(CASES / "outcomes" / "error_onset.xls")
    assert table["onset_age"].cells.tolist() == ["50", "", "#VALUE!", "55"]


def test_an_error_in_an_xlsx_file_is_not_a_blank():
    table = read_table(CASES / "outcomes" / "error_onset.xlsx")
    assert table["onset_age"].cells.tolist().count("#VALUE!") == 20
