import csv
import socket

import pytest
from driver import Driver
from invent import cases_columns, cohort_of, run_on, table_of
from pypdf import PdfReader
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QWidget

from psobp_desktop.predict.page import PredictPage
from psobp_desktop.shell.errors import log_path
from psobp_desktop.shell.probes import fill_in
from psobp_desktop.shell.project_sources import OpenedProject
from psobp_engine.storage.model_file import save_model
from psobp_engine.storage.project import Project
from psobp_engine.tables.export import Sheet, save_sheet

KEYS = ["47", "m", "c", "83,25", "h", "n", "d", "131", "?", "y"]


def type_patient(page):
    for keys in KEYS:
        QTest.keyClicks(page.window().focusWidget(), keys)
        QTest.keyClick(page.window().focusWidget(), Qt.Key.Key_Tab)


def pdf_text(path):
    (page,) = PdfReader(path).pages
    assert [round(side) for side in page.mediabox.upper_right] == [595, 842]
    return " ".join(page.extract_text().split())


def test_the_form_starts_blank_works_by_keyboard_and_clears(app, form):
    assert (
        set(form.form.entries().values()),
        form.view.headline.text(),
        form.print.isEnabled(),
    ) == ({""}, "", False)
    type_patient(form)
    assert form.view.headline.text() == f"About age {form.answer.ages[1]:.0f}"
    assert form.view.assumed.text().startswith("Diastolic pressure is missing; assumed")
    QTest.keyClicks(form.form.fields["weight_kg"].editor, "x")
    assert (form.view.headline.text(), form.print.isEnabled(), form.view.curve.isVisible()) == (
        "",
        False,
        False,
    )
    form.next.click()
    assert (set(form.form.entries().values()), form.view.reasons.texts) == ({""}, [])


def test_the_last_model_opens_by_itself(app, form):
    with Driver() as again:
        assert again.window.page.model == form.model


@pytest.mark.parametrize(("folds", "reason"), [(0, "not been validated"), (5, "no skill")])
def test_a_model_without_skill_is_refused_with_the_reason(app, tmp_path, folds, reason):
    columns = cases_columns()
    save_model(
        run_on(table_of(columns, onset_age=columns["onset_age"][::-1]), folds=folds).model,
        tmp_path / "m.psobp",
    )
    assert not isinstance(app.open(tmp_path / "m.psobp"), PredictPage)
    assert reason in app.window.notices.texts[0]


def test_the_sheet_is_one_page_and_nothing_typed_is_stored(app, form, tmp_path, home):
    type_patient(form)
    form.print.click()
    app.dialog.clinic.setText("North Clinic")
    app.dialog.patient.setText("<b>Li</b>")
    (tmp_path / "Li Wei").mkdir()
    app.file = tmp_path / "Li Wei" / "sheet.pdf"
    app.dialog.pdf.click()
    text = pdf_text(app.file)
    for part in (
        "North Clinic",
        "<b>Li</b>",
        "83,25",
        form.view.headline.text(),
        "no diagnosis",
        "signature",
        "lives that long",
    ):
        assert part in text
    stored = "".join(path.read_text("utf-8") for path in home.rglob("*") if path.is_file())
    assert "North Clinic" in stored
    assert not any(part in stored for part in ("Li<", "Li Wei", "83,25"))


def test_markup_in_names_stays_text_on_every_screen(app):
    columns = cases_columns()
    table = table_of(
        {"<b>w</b>": columns["weight"], "<i>k": ["<u>a", "b"] * 200}, onset_age=columns["onset_age"]
    )
    app.window.show_project(OpenedProject(Project(table, cohort_of(table).roles)))
    app.settle()
    app.train(reducer="none")
    assert "&lt;b&gt;w" in app.step("reduction").cuts.plot.plotItem.titleLabel.text
    app.step("results")
    fill_in(app.step("predict").page)
    labels = [label for label in app.window.findChildren(QLabel) if "<" in label.text()]
    assert labels
    assert all(label.textFormat() == Qt.TextFormat.PlainText for label in labels)
    assert not any("<b>" in widget.toolTip() for widget in app.window.findChildren(QWidget))


def test_a_batch_maps_columns_and_agrees_with_the_form(app, form, tmp_path):
    type_patient(form)
    entries = {
        name.replace("diet", "food"): [text, "700"] for name, text in form.form.entries().items()
    }
    save_sheet(
        Sheet.of_rows(list(entries), list(zip(*entries.values(), strict=True))),
        tmp_path / "in.xlsx",
    )
    app.file = tmp_path / "in.xlsx"
    form.batch.click()
    app.settle()
    assert not app.dialog.ok.isEnabled()
    app.dialog.columns["diet"].choose("food")
    app.settle()
    app.file = tmp_path / "out.csv"
    app.dialog.ok.click()
    app.settle()
    first, second = csv.DictReader(app.file.read_text("utf-8-sig").splitlines())
    assert float(first["predicted_onset_age"]) == pytest.approx(form.answer.ages[1], abs=0.011)
    assert (second["predicted_onset_age"], "outside the data" in second["note"]) == ("", True)


def test_no_step_opens_a_connection(trained, monkeypatch):
    attempts = []
    monkeypatch.setattr(socket.socket, "__init__", lambda *args, **_: attempts.append(args))
    trained.train(epochs=3)
    for name in ("data", "reduction", "results", "predict"):
        trained.step(name)
    trained.menu("Manual")
    assert not attempts


def test_an_unexpected_error_keeps_the_work_and_logs_no_patient_data(trained, home):
    try:
        float("Zhang San")
    except ValueError as error:
        trained.window.report_error(error)
    assert "a copy of it has been kept" in trained.questions[-1]
    assert list(home.glob("unsaved/*.psobproj"))
    assert "ValueError" in log_path().read_text()
    assert "Zhang" not in log_path().read_text()
