import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from psobp_desktop.predict.form import PatientForm
from psobp_engine.model.body_size import is_bmi
from psobp_engine.model.published import framingham_2008
from psobp_engine.runtime.messages import Message
from psobp_engine.tables.values.level_words import common_title


@pytest.fixture
def entry(form):
    return form.form


@pytest.fixture
def published(entry):
    widget = PatientForm(framingham_2008())
    yield widget
    widget.deleteLater()


def line_titled(form, title):
    return next(line for line in form.lines if line.title == title)


def test_an_unusual_weight_is_marked_and_read_out(entry):
    line = line_titled(entry, "Weight, kg")
    line.field.set_text("112")
    assert line.note.isVisible()
    assert entry.titled_entries()["Weight, kg"] == "112 (outside the usual range)"


def test_a_chosen_unit_is_converted(entry):
    line = line_titled(entry, "Weight, kg")
    line.field.set_text("143")
    line.field.unit.choose("斤")
    assert not line.note.isVisible()
    assert entry.titled_entries()["Weight, kg"] == "71.5 (entered as 143 斤)"


def test_unknown_is_a_tab_stop_of_a_blank_field(entry):
    field = entry.fields["weight_kg"]
    field.setFocus()
    for key in (Qt.Key.Key_Tab, Qt.Key.Key_Tab, Qt.Key.Key_Space):
        QTest.keyClick(entry.window().focusWidget(), key)
    assert field.text() == "?"


def test_every_control_has_a_name_of_its_own(entry):
    parts = [part for line in entry.lines for part in line.field.children()]
    names = [part.accessibleName() for part in parts if isinstance(part, QWidget)]
    assert all(names)
    assert len(set(names)) == len(names)


def test_height_and_weight_give_the_bmi_until_the_form_is_cleared(published):
    bmi = next(filter(is_bmi, framingham_2008().attributes)).name
    line_titled(published, "Height, cm").field.set_text("1.7 m")
    line_titled(published, "Weight, kg").field.set_text("130斤")
    assert published.entries()[bmi] == "22.5"
    published.fill({})
    assert published.titled_entries() == {}


def test_the_equation_waits_to_hear_of_diabetes(published):
    assert "Diabetes" in published.blank_titles()


def test_graded_levels_are_offered_in_words_that_are_translated():
    levels = ("light", "medium", "heavy")
    assert all(isinstance(common_title(level, levels), Message) for level in levels)
