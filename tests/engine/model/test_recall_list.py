from dataclasses import replace
from xml.etree import ElementTree
from zipfile import ZipFile

import numpy as np
import pytest
from invent import cases_table
from patient_lists import BANDS, patient_entries, save_patients
from python_calamine import CalamineWorkbook

from psobp_engine.model.batch import forecast_sheet
from psobp_engine.model.forecast import forecast
from psobp_engine.model.intake import read_patients
from psobp_engine.model.predictor import MEDIAN
from psobp_engine.model.recall_list import recall_list
from psobp_engine.runtime.control import Control
from psobp_engine.tables.export import save_sheet
from psobp_engine.tables.reading import read_table

PEOPLE = 120


@pytest.fixture
def model(follow_up_run):
    return follow_up_run.model.but(bands=BANDS)


@pytest.fixture
def table(tmp_path):
    return read_table(save_patients(patient_entries(PEOPLE), tmp_path / "in.csv"), None, Control())


def listed(model, table):
    return recall_list(model, table, forecast(model, read_patients(model, table)))


def texts(sheet, name):
    return sheet.columns[sheet.names.index(name)].tolist()


def number_format(path, address):
    with ZipFile(path) as book:
        page = ElementTree.fromstring(book.read("xl/worksheets/sheet1.xml"))
        styles = ElementTree.fromstring(book.read("xl/styles.xml"))
    style = int(page.find(f".//{{*}}c[@r='{address}']").get("s", 0))
    codes = {each.get("numFmtId"): each.get("formatCode") for each in styles.find("{*}numFmts")}
    return codes.get(styles.find("{*}cellXfs")[style].get("numFmtId"))


def test_the_pressing_come_first_and_the_unanswered_last(model, table):
    groups = texts(listed(model, table).sheet(), "Group")
    expected = ["See a doctor now", "Measure again", "High", "Raised", "Low", "No forecast"]
    assert groups == sorted(groups, key=expected.index)
    assert set(groups) == set(expected)


def test_risks_fall_down_the_list(model, table):
    shown = texts(listed(model, table).sheet(), "5-year risk")
    risks = [float(text.removesuffix("%")) for text in shown if text]
    assert risks == sorted(risks, reverse=True)


def test_without_risks_the_earliest_onset_comes_first(cases_run):
    recall = listed(cases_run.model, cases_table())
    ages = recall.forecasts.ages[recall.order, MEDIAN]
    np.testing.assert_array_equal(ages, np.sort(ages))


def test_each_person_is_in_one_group(model, table):
    memberships = np.sum([group.members for group in listed(model, table).groups], axis=0)
    assert set(memberships) == {1}


def test_the_list_starts_with_who_each_person_is(model, table):
    assert listed(model, table).sheet().names[:4] == ["id", "name", "phone", "Group"]


def test_people_without_an_identifier_are_known_by_their_row(model, sample):
    nameless = replace(sample, columns=tuple(sample[name] for name in model.names))
    assert listed(model, nameless).sheet().names[0] == "Row"


def test_excel_holds_risks_as_numbers_shown_as_percentages(model, table, tmp_path):
    recall = listed(model, table)
    high = next(group for group in recall.groups if group.title == "High")
    save_sheet(recall.sheet(high), tmp_path / "out.xlsx")
    book = CalamineWorkbook.from_path(tmp_path / "out.xlsx")
    header, first, *_ = book.get_sheet_by_index(0).to_python()
    cells = dict(zip(header, first, strict=True))
    row = recall.rows(high)[0]
    assert cells["5-year risk"] == pytest.approx(recall.forecasts.risks_for(row)[5], abs=0.0005)
    assert cells["id"] == f"{row:05}"
    assert cells["What to do"] == "=Call this month"
    assert number_format(tmp_path / "out.xlsx", "E2") == "0.0%"
    assert number_format(tmp_path / "out.xlsx", "A2") is None


def test_the_plain_table_keeps_its_order_and_gains_the_band_last(model, table):
    recall = listed(model, table)
    plain = forecast_sheet(model, table, recall.forecasts)
    assert plain.names[-2:] == ["note", "band"]
    assert texts(plain, "id") == table["id"].cells.tolist()
    assert set(texts(plain, "band")) == {"", "Low", "Raised", "High"}
