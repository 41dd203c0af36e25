import pytest
from driver import pdf_text, type_patient
from pypdf import PdfReader

from psobp_desktop.predict.hundred_people import filled_count, printed_people
from psobp_desktop.predict.sheet import sheet
from psobp_desktop.widgets import printing
from psobp_engine.model.answer import answer
from psobp_engine.model.bands import RiskBand, RiskBands
from psobp_engine.model.eligibility import DIABETES_FIELD
from psobp_engine.model.published import framingham_2008
from psobp_engine.storage.model_file import save_model

FOLLOW_UP = "<b>Return</b> in 3 months"
BANDS = RiskBands(horizon=5, bands=(RiskBand(from_risk=0, name="<i>Watch", follow_up=FOLLOW_UP),))


def open_form(app, model, tmp_path):
    save_model(model, tmp_path / "m.psobp")
    return app.open(tmp_path / "m.psobp")


def print_sheet(app, page, tmp_path):
    page.print.click()
    app.file = tmp_path / "sheet.pdf"
    app.dialog.pdf.click()
    return pdf_text(app.file)


@pytest.fixture
def banded(app, follow_up_run, tmp_path):
    page = open_form(app, follow_up_run.model.but(bands=BANDS), tmp_path)
    type_patient(page)
    return page


@pytest.fixture
def equation(app, tmp_path):
    page = open_form(app, framingham_2008(), tmp_path)
    entries = {each.name: next(iter(each.options), "") for each in page.model.attributes}
    entries[DIABETES_FIELD] = "no"
    page.form.fill(entries | {"age": "50", "systolic": "128", "diastolic": "82", "bmi": "27"})
    return page


@pytest.mark.parametrize(("risk", "filled"), [(0.009, 0), (0.01, 1), (0.236, 24), (0.991, 100)])
def test_figures_are_filled_as_the_sentence_counts(risk, filled):
    assert filled_count(risk) == filled


def test_filled_figures_are_black_and_the_others_hollow(app):
    image = printed_people(0.3)
    width = image.width() // 10
    height = image.height() // 10
    chests = [
        image.pixelColor(place * width + width // 2, line * height + height // 2).lightness()
        for line in range(10)
        for place in range(10)
    ]
    assert chests == [0] * 30 + [255] * 70


def test_the_figures_show_the_risk_that_the_bands_go_by(banded):
    people = banded.view.forecast.people
    assert people.filled == round(100 * banded.answer.shares[5])
    assert f"{people.filled} in 100 people like this within 5" in people.accessibleDescription()


def test_the_band_and_its_text_are_shown_and_printed_as_typed(app, banded, tmp_path):
    assert banded.view.forecast.band.text().endswith("<i>Watch")
    assert banded.view.forecast.follow_up.text() == FOLLOW_UP
    assert f"<i>Watch {FOLLOW_UP}" in print_sheet(app, banded, tmp_path)


@pytest.mark.parametrize(("typed", "is_printed"), [("70", True), ("", False), ("7x", False)])
def test_only_an_answered_what_if_is_printed(app, banded, tmp_path, typed, is_printed):
    banded.what_if.attribute.choose("weight_kg")
    banded.what_if.fields["weight_kg"].set_text(typed)
    assert ("What if" in print_sheet(app, banded, tmp_path)) == is_printed


@pytest.mark.parametrize("systolic", ["150", "190"])
def test_a_high_pressure_is_the_whole_answer(app, banded, tmp_path, systolic):
    banded.form.fields["systolic"].set_text(systolic)
    assert banded.view.alerts.isVisible()
    assert not banded.view.heading.isVisible()
    assert not banded.view.forecast.isVisible()
    text = print_sheet(app, banded, tmp_path)
    assert banded.view.alerts.texts[0] in text
    assert "healthy" not in text
    assert "in 100" not in text


def test_an_instruction_does_not_wait_for_the_rest_of_the_form(form):
    form.form.fields["systolic"].set_text("190")
    assert form.view.alerts.isVisible()
    assert form.print.isEnabled()


def test_the_equation_leads_with_a_risk_and_prints_no_age(app, equation, tmp_path):
    assert "in 100" in equation.view.headline.text()
    text = print_sheet(app, equation, tmp_path)
    assert "Framingham equation" in text
    assert "About age" not in text


@pytest.mark.parametrize(("inputs", "lines"), [(1, 0), (12, 6), (60, 40)])
def test_a_sheet_is_always_one_page(banded, tmp_path, inputs, lines):
    band = RiskBand(from_risk=0, name="Watch", follow_up="Come back soon.\n" * lines)
    model = banded.model.but(bands=RiskBands(horizon=5, bands=(band,)))
    titled = {f"Measurement {number}": "1" for number in range(inputs)}
    printed = sheet(model, titled, answer(model, banded.form.entries()), "Clinic", "")
    printing.save_pdf(printed, tmp_path / "sheet.pdf", one_page=True)
    assert len(PdfReader(tmp_path / "sheet.pdf").pages) == 1
