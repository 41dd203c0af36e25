import csv

import pytest
from driver import pdf_text, wait_until
from patient_lists import BANDS, in_chinese_with_jin, patient_entries, save_patients
from pypdf import PdfReader
from PySide6.QtCore import QItemSelectionModel
from PySide6.QtWidgets import QPushButton

from psobp_desktop.predict import batch
from psobp_desktop.predict.many_sheets import ManySheetsDialog
from psobp_desktop.predict.sheet import sheet
from psobp_engine.model.standing import Standing
from psobp_engine.storage.model_file import save_model

IMPOSSIBLE_WEIGHT = "700"  # the note quotes it, but it is no value to base anything on
ENTRIES = patient_entries(24, seed=1)
GROUP_OF_STANDING = {Standing.URGENT: "See a doctor now", Standing.REMEASURE: "Measure again"}


@pytest.fixture
def page(app, follow_up_run, tmp_path):
    save_model(follow_up_run.model.but(bands=BANDS), tmp_path / "banded.psobp")
    return app.open(tmp_path / "banded.psobp")


@pytest.fixture
def dialog(app, page, tmp_path):
    app.file = save_patients(ENTRIES, tmp_path / "in.csv")
    page.batch.click()
    app.settle()
    return app.dialog


def open_printing(dialog):
    dialog.print.click()
    return dialog.findChild(ManySheetsDialog)


def test_the_form_the_sheet_and_the_list_agree_on_every_row(page, dialog):
    recall = dialog.view.recall
    printing = open_printing(dialog)
    for row, cells in zip(recall.order.tolist(), dialog.sheet.typed_rows(), strict=True):
        listed = dict(zip(dialog.sheet.names, cells, strict=True))
        page.form.fill(ENTRIES[row])
        answer = page.answer
        for message in (*answer.alerts, *answer.reasons):
            assert str(message).rstrip(".") in listed["Note"]
        if answer.standing != Standing.HEALTHY:
            assert listed["Group"] == GROUP_OF_STANDING[answer.standing]
        elif answer.headline is None:
            assert listed["Group"] == "No forecast"
            continue
        else:
            assert listed["Group"] == answer.band.name
            age = str(listed["Onset age"]).removesuffix(".0")
            assert age.split()[-1] == str(answer.headline).split()[-1]
        for years in page.model.horizons:
            share = answer.shares.get(years)
            assert listed[f"{years:g}-year risk"] == (share and f"{share:.1%}")
        inputs = page.form.titled_entries()
        inputs |= {title: "Unknown" for title, text in inputs.items() if text == IMPOSSIBLE_WEIGHT}
        alone = sheet(page.model, inputs, answer, "", recall.who(row))
        assert printing.sheet_of(row).toPlainText() == alone.toPlainText()


def test_a_group_is_exported_as_it_is_shown(app, dialog, tmp_path):
    dialog.view.filter.choose(Standing.REMEASURE - Standing.URGENT)
    app.file = tmp_path / "out.csv"
    dialog.ok.click()
    app.settle()
    rows = list(csv.DictReader(app.file.read_text("utf-8-sig").splitlines()))
    assert {row["Group"] for row in rows} == {"Measure again"}
    assert dialog.view.filter.currentText() == f"Measure again ({len(rows)})"


def test_selected_rows_get_a_page_each_in_one_pdf(app, dialog, tmp_path):
    listing = dialog.view.listing
    flags = QItemSelectionModel.SelectionFlag
    for place in (0, 15):
        listing.selectionModel().select(listing.model().index(place, 0), flags.Select | flags.Rows)
    app.file = tmp_path / "sheets.pdf"
    open_printing(dialog).pdf.click()
    wait_until(app.file.exists)
    app.settle()
    assert len(PdfReader(app.file).pages) == 2
    assert dialog.sheet.columns[1][15] in pdf_text(app.file)


def test_cancelled_printing_writes_no_file(app, dialog, tmp_path):
    app.file = tmp_path / "sheets.pdf"
    printing = open_printing(dialog)
    printing.pdf.click()
    wait_until(lambda: printing.progress.value() > 0)
    printing.reject()
    app.settle()
    assert not app.file.exists()


def test_too_many_sheets_are_refused_with_a_way_out(dialog, monkeypatch):
    monkeypatch.setattr(batch, "_MOST_SHEETS", 3)
    assert open_printing(dialog) is None
    assert "select some rows" in dialog.notices.texts[0]


def test_a_weight_in_jin_is_asked_about_and_then_converted(app, page, tmp_path):
    app.file = save_patients(in_chinese_with_jin(ENTRIES), tmp_path / "jin.csv")
    page.batch.click()
    app.settle()
    dialog = app.dialog
    assert dialog.choices.mapping()["systolic"] == "收缩压"
    assert not dialog.ok.isEnabled()

    dialog.notices.findChildren(QPushButton)[0].click()
    app.settle()
    entered = dialog.view.recall.forecasts.patients.entered
    assert entered[0, page.model.names.index("weight_kg")] == 70
