from driver import type_patient
from PySide6.QtTest import QTest


def test_the_form_starts_blank_works_by_keyboard_and_clears(app, form):
    assert set(form.form.entries().values()) == {""}
    assert form.view.headline.text() == ""
    assert not form.print.isEnabled()
    type_patient(form)
    assert form.view.headline.text() == f"About age {form.answer.ages[1]:.0f}"
    assert form.view.assumed.text().startswith("Diastolic pressure is missing; assumed")
    QTest.keyClicks(form.form.fields["weight_kg"].editor, "x")
    assert form.view.headline.text() == ""
    assert not form.print.isEnabled()
    assert not form.view.curve.isVisible()
    form.next.click()
    assert set(form.form.entries().values()) == {""}
    assert form.view.reasons.texts == []
