from driver import press

from psobp_engine.tables.setup import Kind


def test_import_options_preview_another_reading(app, data):
    press(data, "Import options…")
    app.settle()
    dialog = app.dialog
    assert dialog.header.value() == 1
    assert dialog.encoding.value == "gb18030"
    dialog.header.setValue(0)
    app.settle()
    dialog.kind.choose(Kind.TEXT)
    dialog.ok.click()
    assert len(app.document.table) == 61
    assert app.document.table.columns[0].kind == Kind.TEXT
