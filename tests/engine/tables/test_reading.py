import datetime
import zipfile

import numpy as np
import pandas as pd
import pyreadstat
import pytest
import xlsxwriter
from invent import CASES, cell_texts, read_text

from psobp_engine.runtime import files
from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables import table as limits
from psobp_engine.tables.editing.edits import add_column
from psobp_engine.tables.reading import ReadOptions, read_table
from psobp_engine.tables.setup import Derivation, Fault, Kind
from psobp_engine.tables.sources import delimited

CLEAN = read_table(CASES / "tables" / "clean.csv")
BODY = "1,a,61.5\n2,b,70\n3,a,55\n4,b,80.5\n"


@pytest.mark.parametrize("path", sorted((CASES / "tables").iterdir()), ids=lambda path: path.name)
def test_every_way_of_saving_gives_the_clean_table(path):
    table = read_table(path)
    if "dates" in path.name:
        table = add_column(
            table, 7, "发病年龄", Derivation(formula="age", sources=("出生日期", "确诊日期"))
        )
    assert table.columns[0].cells[0] == "00001"
    for found, wanted in zip(table.columns, CLEAN.columns, strict=False):
        assert (found.kind, found.levels) == (wanted.kind, wanted.levels)
        assert np.array_equal(found.values, wanted.values, equal_nan=True)
        assert np.array_equal(found.faults, wanted.faults)


def test_the_clean_table_has_its_known_answers():
    assert [column.kind[0] for column in CLEAN.columns] == list("iccncnnn")
    assert CLEAN["饮酒"].levels == ("无", "偶尔", "每天")
    assert CLEAN["文化程度"].levels == ("小学", "初中", "高中", "大学")
    means = [np.nanmean(CLEAN[name].values) for name in ("体重", "高压值", "低压值", "发病年龄")]
    assert means == pytest.approx([67.107, 133.167, 79.45, 51.483], abs=1e-3)


@pytest.mark.parametrize(
    "text",
    [
        "n,k,w\n" + BODY,
        "\n\nn,k,w\n\n" + BODY.replace("\n", "\n\n") + ",,\n",
        "Report\nExported on,2026-01-02\n\nn,k,w\n" + BODY + "Total,,267\n",
        "n,k,w\n" + BODY + "\nSource: the north clinic\n",
        "n,k,w\n1,a,61.5\n2,b,70\nn,k,w\n3,a,55\n4,b,80.5\n",
        ",n,k,w,\n" + "".join(f",{line},\n" for line in BODY.split()),
        "sep=|\n" + ("n,k,w\n" + BODY).replace(",", "|"),
        ("n,k,w\n" + BODY).replace(",", "，"),
        ("n,k,w\n" + BODY).replace(",", ", ").replace("\n", "\r"),
    ],
)
def test_layout_does_not_change_the_table(text):
    assert cell_texts(read_text(text)) == {
        "n": list("1234"),
        "k": list("abab"),
        "w": ["61.5", "70", "55", "80.5"],
    }


def test_rows_keep_their_numbers_in_the_file_and_skipped_ones_are_named():
    table = read_text("Title\n\nn,k,w\n1,a,2\n\n2,b,3\nTotal,,5\n")
    assert table.source_rows.tolist() == [4, 6]
    assert table.notes[0].values["rows"] == [1, 7]


def test_a_level_called_average_is_not_a_total():
    assert len(read_text("diet,w\n" + "good,1\naverage,2\npoor,3\n" * 10 + "average,4\n")) == 31


def test_blank_and_repeated_names_become_distinct():
    assert read_text("w,,W,k\n1,2,3,a\n4,5,6,b\n").names == ["w", "column 2", "W (2)", "k"]


def test_a_row_of_units_joins_the_header():
    table = read_text("sex,weight\n,kg\nm,60\nf,70\nm,80\n")
    assert (len(table), table.columns[1].setup.unit) == (3, "kg")


def test_chinese_text_far_down_an_ascii_file_is_decoded():
    table = read_text("k,w\n" + "a,1\n" * 60_000 + "男性患者,2\n", "gbk")
    assert table["k"].cells[-1] == "男性患者"


@pytest.mark.parametrize(
    ("content", "code"),
    [
        ("", "empty_file"),
        ("a,b\n", "no_rows"),
        (BODY, "no_header"),
        ("n,k,w\n1,a,61,5\n2,b,70\n3,a,55\n", "overlong_row"),
        ('n,k,w\n1,"a,61\n2,b,70\n', "open_quote"),
        (b"PK\x03\x04 not a workbook", "not_a_table"),
        (bytes(range(256)) * 9, "not_a_table"),
        ("a b\nInteger Integer\n1 2\n3\n", "wrong_cell_count"),
    ],
)
def test_bad_files_are_refused_by_cause(content, code):
    with pytest.raises(Refusal) as caught:
        read_text(content)
    assert caught.value.message.code == code


@pytest.mark.parametrize("row", [59_999, 60_000, 60_001])
def test_an_overlong_row_is_found_at_the_edge_of_a_chunk(row, monkeypatch):
    monkeypatch.setattr(delimited, "_CELLS_AT_ONCE", 3000)
    with pytest.raises(Refusal, match=f"Row {row + 1:,} has more cells"):
        read_text("n,k,w\n" + "1,a,61\n" * (row - 1) + "1,a,61,5\n" + "1,a,61\n" * 5)


def test_options_override_what_is_found():
    assert len(read_text(BODY, header_row=0)) == 4
    book = CASES / "tables" / "second-sheet-merged-header.xlsx"
    assert len(read_table(book, ReadOptions(sheet="说明", header_row=0))) == 1
    with pytest.raises(Refusal, match="only: 说明, 体检"):
        read_table(book, ReadOptions(sheet="other"))


def test_tables_past_the_limits_are_refused(monkeypatch):
    monkeypatch.setattr(limits, "MAX_ROWS", 3)
    with pytest.raises(Refusal, match="The limits are 3 rows"):
        read_text("n,k,w\n" + BODY)
    monkeypatch.setattr(files, "MAX_UNPACKED_BYTES", 1000)
    with pytest.raises(Refusal, match="The limit is"):
        read_table(CASES / "tables" / "plain.ods")


def test_a_stray_cell_in_the_far_corner_is_named_as_the_cause(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "t.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write("A1", "age")
        sheet.write("XFD1048576", 1)
    with pytest.raises(Refusal, match="stray cell"):
        read_table(tmp_path / "t.xlsx")


def test_a_chinese_date_format_gives_a_date(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as book:
        page = book.add_worksheet()
        page.write_row(0, 0, ["x", "w"])
        page.write_row(1, 0, [25569], book.add_format({"num_format": 31}))
        page.write(1, 1, 25569)
    assert b'numFmtId="31"' in zipfile.ZipFile(tmp_path / "a.xlsx").read("xl/styles.xml")
    table = read_table(tmp_path / "a.xlsx")
    assert (table["x"].kind, table["x"].cells[0], table["w"].kind) == (
        Kind.DATE,
        "1970-01-01",
        Kind.NUMBER,
    )


@pytest.mark.parametrize(
    "write", [pyreadstat.write_sav, pyreadstat.write_dta, pyreadstat.write_xport]
)
def test_statistical_files_are_known_by_content(write, tmp_path):
    born = [datetime.date(1960, 4, 3)] * 3
    write(
        pd.DataFrame({"w": [0.0, np.nan, 70.5], "born": born}),
        str(tmp_path / "a.csv"),
        column_labels=["Weight", "Born"],
    )
    table = read_table(tmp_path / "a.csv")
    assert cell_texts(table) == {"w": ["0", "", "70.5"], "born": ["1960-04-03"] * 3}
    assert table["w"].setup.label == "Weight"


def test_dont_know_codes_in_a_real_sas_file_are_not_ages(real_data):
    ages = read_table(real_data / "BPQ_I.xpt")["BPD035"]
    assert (np.sum(ages.faults == Fault.IMPLAUSIBLE), np.nanmax(ages.values)) == (61, 80)
