"""Whatever the format, a file gives the same table or a refusal that names the cause."""

import numpy as np
import pytest
from invent import CASES, read_text

from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.editing.edits import add_column
from psobp_engine.tables.reading import read_table
from psobp_engine.tables.setup import Derivation, Kind

SAVED_TABLES = sorted((CASES / "tables").iterdir())


@pytest.fixture(scope="module")
def clean():
    return read_table(CASES / "tables" / "clean.csv")


@pytest.mark.parametrize("path", SAVED_TABLES, ids=lambda path: path.name)
def test_every_way_of_saving_gives_the_clean_table(path, clean):
    table = read_table(path)
    if "dates" in path.name:  # these files hold two dates in place of the onset age
        age = Derivation(formula="age", sources=("出生日期", "确诊日期"))
        table = add_column(table, clean.names.index("发病年龄"), "发病年龄", age)
    assert table.columns[0].cells[0] == "00001"
    for found, wanted in zip(table.columns, clean.columns, strict=False):
        assert found.kind == wanted.kind
        assert found.levels == wanted.levels
        assert np.array_equal(found.values, wanted.values, equal_nan=True)
        assert np.array_equal(found.faults, wanted.faults)


def test_the_clean_table_has_its_known_kinds(clean):
    assert [column.kind for column in clean.columns] == [
        Kind.IDENTIFIER,
        Kind.CATEGORY,
        Kind.CATEGORY,
        Kind.NUMBER,
        Kind.CATEGORY,
        Kind.NUMBER,
        Kind.NUMBER,
        Kind.NUMBER,
    ]


def test_the_clean_table_has_its_levels_in_order(clean):
    assert clean["饮酒"].levels == ("无", "偶尔", "每天")
    assert clean["文化程度"].levels == ("小学", "初中", "高中", "大学")


@pytest.mark.parametrize(
    ("name", "mean"),
    [("体重", 67.107), ("高压值", 133.167), ("低压值", 79.45), ("发病年龄", 51.483)],
)
def test_the_clean_table_has_its_known_means(name, mean, clean):
    assert np.nanmean(clean[name].values) == pytest.approx(mean, abs=1e-3)


def test_chinese_text_far_down_an_ascii_file_is_decoded():
    table = read_text("k,w\n" + "a,1\n" * 60_000 + "男性患者,2\n", "gbk")
    assert table["k"].cells[-1] == "男性患者"


@pytest.mark.parametrize(
    ("content", "code"),
    [
        ("", "empty_file"),
        ("a,b\n", "no_rows"),
        ("1,a,61.5\n2,b,70\n3,a,55\n4,b,80.5\n", "no_header"),
        ("n,k,w\n1,a,61,5\n2,b,70\n3,a,55\n", "overlong_row"),
        ('n,k,w\n1,"a,61\n2,b,70\n', "open_quote"),
        (b"PK\x03\x04 not a workbook", "not_a_table"),
        pytest.param(bytes(range(256)) * 9, "not_a_table", id="binary"),
        ("a b\nInteger Integer\n1 2\n3\n", "wrong_cell_count"),
    ],
)
def test_bad_files_are_refused_by_cause(content, code):
    with pytest.raises(Refusal) as caught:
        read_text(content)
    assert caught.value.message.code == code


def test_a_table_with_too_many_rows_is_refused(monkeypatch):
    monkeypatch.setattr("psobp_engine.tables.table.MAX_ROWS", 3)
    with pytest.raises(Refusal, match="The limits are 3 rows"):
        read_text("n,k,w\n1,a,61.5\n2,b,70\n3,a,55\n4,b,80.5\n")
