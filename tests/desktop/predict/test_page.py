from driver import type_patient
from PySide6.QtTest import QTest

from psobp_engine.model.predictor import MEDIAN


def test_the_form_starts_blank(form):
    assert set(form.form.entries().values()) == {""}
    assert form.view.headline.text() == ""
    assert not form.print.isEnabled()


def test_a_patient_typed_by_keyboard_alone_is_answered(form):
    type_patient(form)
    assert form.view.headline.text() == f"About age {form.answer.ages[MEDIAN]:.0f}"
    assert form.view.assumed.text().startswith("Diastolic pressure is missing; assumed")


def test_a_slip_takes_the_answer_away(form):
    type_patient(form)
    QTest.keyClicks(form.form.fields["weight_kg"].editor, "x")
    assert form.view.headline.text() == ""
    assert not form.print.isEnabled()
    assert not form.view.curve.isVisible()


def test_next_patient_clears_the_form_and_its_warnings(form):
    type_patient(form)
    QTest.keyClicks(form.form.fields["weight_kg"].editor, "x")
    form.next.click()
    assert set(form.form.entries().values()) == {""}
    assert form.view.reasons.texts == []


def test_what_is_still_to_fill_in_is_named_without_units(form):
    assert "Weight" in form.form.blank_titles()


def test_what_if_starts_at_the_systolic_pressure(form):
    assert form.what_if.attribute.value == "systolic"
