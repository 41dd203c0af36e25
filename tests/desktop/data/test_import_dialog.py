import pytest
from driver import press

from psobp_engine.tables.setup import Kind


@pytest.fixture
def dialog(app, data):
    press(data, "Import options…")
    app.settle()
    return app.dialog


def test_the_dialog_shows_how_the_file_was_understood(dialog):
    assert dialog.header.value() == 1
    assert dialog.encoding.value == "gb18030"


def test_another_reading_replaces_the_table(app, dialog):
    dialog.header.setValue(0)  # no header, so that line joins the 60 rows
    app.settle()
    dialog.kind.choose(Kind.TEXT)
    dialog.ok.click()
    app.settle()
    assert len(app.document.table) == 61
    assert app.document.table.columns[0].kind == Kind.TEXT
