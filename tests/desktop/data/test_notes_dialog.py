from dataclasses import replace

from PySide6.QtWidgets import QPushButton

from psobp_engine.runtime.messages import Message


def test_notes_that_do_not_fit_are_one_click_away(app, visits):
    notes = tuple(Message("note", "Note {n}", n=number) for number in range(9))
    app.document.edit("", lambda table: replace(table, notes=notes))
    app.settle()
    assert len(visits.notices.texts) == 2
    visits.notices.findChildren(QPushButton)[-1].click()
    assert app.dialog.notes.texts[-1] == "Note 8"
