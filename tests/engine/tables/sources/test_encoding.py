import pytest
from invent import CASES, read_text

from psobp_engine.tables.reading import read_table

CHINESE = [["男", "女"], ["是", "否"], ["有"], ["王喆", "张堃"], ["±", "+"]]
WESTERN = [["Müller", "Meier"], ["männlich", "weiblich"], ["José", "Zoë"], ["sí", "no"]]


def read_back(words, encoding, rows):
    lines = [f"{words[row % len(words)]},{40 + row % 30}\r\n" for row in range(rows)]
    table = read_text("answer,age\r\n" + "".join(lines), encoding)
    return table["answer"].cells.tolist()[: len(words)]


@pytest.mark.parametrize("rows", [4, 500])
@pytest.mark.parametrize("encoding", ["gbk", "utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
@pytest.mark.parametrize("words", CHINESE, ids="".join)
def test_a_few_chinese_characters_are_read_in_any_encoding(words, encoding, rows):
    assert read_back(words, encoding, rows) == words


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("words", WESTERN, ids="".join)
def test_western_words_are_not_taken_for_chinese(words, encoding):
    assert read_back(words, encoding, rows=30) == words


@pytest.mark.parametrize("name", ["gbk_sex_cells.csv", "gbk_undeclared.sav", "gbk_stata12.dta"])
def test_gbk_is_read_where_the_file_does_not_declare_it(name):
    assert set(read_table(CASES / "cells" / name)["sex"].levels) == {"男", "女"}


def test_a_western_label_does_not_keep_a_sas_file_from_opening():
    assert len(read_table(CASES / "cells" / "micro_label.xpt")) == 40
