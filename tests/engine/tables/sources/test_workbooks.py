import zipfile

import pytest
import xlsxwriter
from invent import CASES, cell_texts, read_text

from psobp_engine.cohort.visits.workbooks import visits_across_sheets
from psobp_engine.runtime import files
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.reading import ReadOptions, open_file, read_table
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


def read_ods(folder, rows):
    path = folder / "table.ods"
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("content.xml", ODS_CONTENT.format(rows="".join(rows)))
    return read_table(path)


def test_an_error_in_an_ods_file_is_not_a_blank(tmp_path):
    error = ods_cell("#DIV/0!", f'{ODS_ERROR} calcext:value-type="error"')
    rows = [
        ods_row(ods_cell("onset_age"), ods_cell("last_age")),
        ods_row(ods_cell(50), ods_cell(60)),
        ods_row(error, ods_cell(61)),
        ods_row(ods_cell(55), ods_cell(62)),
    ]
    assert read_ods(tmp_path, rows)["onset_age"].cells.tolist() == ["50", "#DIV/0!", "55"]


def test_an_error_in_an_xls_file_is_not_a_blank():
    table = read_table(CASES / "outcomes" / "error_onset.xls")
    assert table["onset_age"].cells.tolist() == ["50", "", "#VALUE!", "55"]


def test_an_error_in_an_xlsx_file_is_not_a_blank():
    table = read_table(CASES / "outcomes" / "error_onset.xlsx")
    assert table["onset_age"].cells.tolist().count("#VALUE!") == 20


def test_the_sheet_with_the_most_filled_cells_opens():
    assert len(read_table(CASES / "cells" / "sparse_notes.xlsx")) == 60


@pytest.fixture
def with_a_hidden_year(tmp_path):
    path = tmp_path / "years.xlsx"
    with xlsxwriter.Workbook(path) as book:
        for year, people in [(2018, 30), (2019, 30), (2020, 40)]:
            sheet = book.add_worksheet(str(year))
            sheet.write_row(0, 0, ["patient_id", "exam_date", "age", "systolic", "diastolic"])
            for person in range(people):
                visit = [f"P{person}", f"{year}-03-01", year - 1970, 110 + person, 70]
                sheet.write_row(person + 1, 0, visit)
        sheet.hide()
    return path


def test_a_hidden_sheet_is_not_chosen(with_a_hidden_year):
    assert len(read_table(with_a_hidden_year)) == 30


def test_a_hidden_sheet_is_not_combined(with_a_hidden_year):
    opened = open_file(with_a_hidden_year, ReadOptions(), Control())
    assert len(visits_across_sheets(with_a_hidden_year, opened, Control())) == 60


def test_a_hidden_sheet_can_be_asked_for(with_a_hidden_year):
    assert len(read_table(with_a_hidden_year, ReadOptions(sheet="2020"))) == 40


def test_a_cell_merged_down_fills_its_rows():
    table = read_table(CASES / "cells" / "merged_down.xlsx")
    assert table["patient_id"].cells.tolist()[:4] == ["P0", "P0", "P1", "P1"]


def test_only_merged_cells_are_filled_in_a_table_away_from_the_corner(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row("C3", ["sex", "age"])
        sheet.merge_range("C4:C5", "F")
        sheet.write_column("D4", [50, 51, 52])
    assert read_table(tmp_path / "a.xlsx")["sex"].cells.tolist() == ["F", "F", ""]


def test_a_percentage_is_read_as_it_is_shown():
    assert read_table(CASES / "cells" / "percent.xlsx")["HbA1c (%)"].values[0] == 5.6


@pytest.mark.parametrize(
    ("number_format", "value"), [(9, 50), ("0.0%", 50), ('0.0"%"', 0.5), ("0.0\\%", 0.5), (2, 0.5)]
)
def test_only_a_true_percent_format_multiplies(number_format, value, tmp_path):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as book:
        book.add_worksheet()
        sheet = book.add_worksheet()
        sheet.write_row("B2", ["age", "basophils (%)"])
        sheet.write("B3", 50)
        sheet.write("C3", 0.5, book.add_format({"num_format": number_format}))
    assert read_table(tmp_path / "a.xlsx").columns[1].values[0] == value


def test_an_ods_file_keeps_percentages_and_merged_cells(tmp_path):
    share = ods_cell("5.6%", 'office:value-type="percentage" office:value="0.056"')
    merged = ods_cell("F", 'office:value-type="string" table:number-rows-spanned="2"')
    rows = [
        ods_row(ods_cell("sex"), ods_cell("share")),
        ods_row(merged, share),
        ods_row("<table:covered-table-cell/>", share),
    ]
    assert cell_texts(read_ods(tmp_path, rows)) == {"sex": ["F", "F"], "share": ["5.6%", "5.6%"]}


def test_two_lines_of_a_web_page_do_not_run_into_one_number():
    assert read_table(CASES / "cells" / "html_br.xls")["sbp"].cells[1] == "5; 6"


@pytest.mark.parametrize(
    ("markup", "text"),
    [("<p>120</p> <p>100</p>", "120; 100"), ("<b>1</b>20<br>", "120"), ("5<br/>kg", "5 kg")],
)
def test_only_lines_are_kept_apart_in_a_web_page(markup, text):
    page = f"<table><tr><th>age<th>x<tr><td>50<td>{markup}</table>"
    assert read_text(page)["x"].cells[0] == text


def test_a_cell_that_spans_rows_of_a_web_page_fills_them():
    page = "<table><tr><th>sex<th>age<tr><td rowspan=2>F<td>50<tr><td>51</table>"
    assert read_text(page)["sex"].cells.tolist() == ["F", "F"]


def test_excel_2003_xml_opens():
    assert cell_texts(read_table(CASES / "cells" / "xmlss.xls")) == {"age": ["50"], "sbp": ["120"]}


XML_WORKBOOK = """<?xml version="1.0" encoding="GBK"?>
<Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet"
 xmlns:ss="urn:schemas-microsoft-com:office:spreadsheet">
<Styles><Style ss:ID="p"><NumberFormat ss:Format="Percent"/></Style></Styles>
<Worksheet ss:Name="体检"><Table>
<Row ss:Index="2"><Cell><Data ss:Type="String">性别</Data></Cell>
 <Cell><Data ss:Type="String">date</Data></Cell><Cell><Data ss:Type="String">x</Data></Cell></Row>
<Row><Cell ss:MergeDown="1"><Data ss:Type="String">女</Data></Cell>
 <Cell><Data ss:Type="DateTime">2010-03-01T00:00:00.000</Data></Cell>
 <Cell><Data ss:Type="Number">5.0999999999999996</Data></Cell></Row>
<Row><Cell ss:Index="3" ss:StyleID="p"><Data ss:Type="Number">0.056</Data></Cell></Row>
</Table></Worksheet></Workbook>"""


@pytest.mark.parametrize("encoding", ["gbk", "utf-8-sig", "utf-16"])
def test_excel_2003_xml_keeps_gaps_dates_percentages_and_merged_cells(encoding):
    expected = {"性别": ["女", "女"], "date": ["2010-03-01", ""], "x": ["5.1", "5.6%"]}
    assert cell_texts(read_text(XML_WORKBOOK, encoding)) == expected
