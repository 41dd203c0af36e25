import pytest
from driver import pdf_text, type_patient
from pypdf import PdfReader

A4_POINTS = [595, 842]
TYPED_WEIGHT = "83,25"


@pytest.fixture
def saved_sheet(app, form, tmp_path):
    """A patient's PDF, saved in a folder that is named after the patient."""
    type_patient(form)
    form.print.click()
    app.dialog.clinic.setText("North Clinic")
    app.dialog.patient.setText("<b>Li</b>")
    (tmp_path / "Li Wei").mkdir()
    app.file = tmp_path / "Li Wei" / "sheet.pdf"
    app.dialog.pdf.click()
    return app.file


def test_the_sheet_is_one_a4_page_with_the_patient_the_answer_and_its_limits(form, saved_sheet):
    [page] = PdfReader(saved_sheet).pages
    assert [round(side) for side in page.mediabox.upper_right] == A4_POINTS
    text = pdf_text(saved_sheet)
    assert "North Clinic" in text
    assert "<b>Li</b>" in text
    assert TYPED_WEIGHT in text
    assert form.view.headline.text() in text
    assert "lives that long" in text
    assert "no diagnosis" in text
    assert "signature" in text


def test_the_clinic_is_remembered_and_nothing_of_the_patient(saved_sheet, home):
    stored = "".join(path.read_text("utf-8") for path in home.rglob("*") if path.is_file())
    assert "North Clinic" in stored
    assert "Li<" not in stored
    assert "Li Wei" not in stored
    assert TYPED_WEIGHT not in stored


def test_a_high_pressures_sheet_has_a_line_for_the_second_reading(app, form, tmp_path):
    form.form.fill({"systolic": "150", "diastolic": "95"})
    form.print.click()
    app.file = tmp_path / "sheet.pdf"
    app.dialog.pdf.click()
    assert len(PdfReader(app.file).pages) == 1
    assert "Pressure on measuring again" in pdf_text(app.file)
