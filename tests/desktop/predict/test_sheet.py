from driver import pdf_text, type_patient
from pypdf import PdfReader

A4_POINTS = [595, 842]


def test_the_sheet_is_one_page_and_nothing_typed_is_stored(app, form, tmp_path, home):
    type_patient(form)
    form.print.click()
    app.dialog.clinic.setText("North Clinic")
    app.dialog.patient.setText("<b>Li</b>")
    (tmp_path / "Li Wei").mkdir()
    app.file = tmp_path / "Li Wei" / "sheet.pdf"
    app.dialog.pdf.click()
    (page,) = PdfReader(app.file).pages
    assert [round(side) for side in page.mediabox.upper_right] == A4_POINTS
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
    for private in ("Li<", "Li Wei", "83,25"):
        assert private not in stored
