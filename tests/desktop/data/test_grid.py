from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication


def test_a_typed_cell_is_checked_listed_and_undone(app, data):
    data.grid.go_to(2, 3)
    QTest.keyClick(data.grid, "7")
    QTest.keyClicks(data.grid.focusWidget(), "o\r")
    app.settle()
    assert app.document.table["体重"].cells[2] == "7o"
    assert app.window.isWindowModified()
    data.grid.go_to(0, 0)
    data.problems.listing.choose(0)
    assert data.grid.currentIndex().row() == 2
    assert data.grid.column_at == 3
    assert data.problems.listing.sheet.columns[2][0] == "4"
    app.menu("Undo")
    assert app.document.table["体重"].cells[2] == "63.4"
    assert not app.window.isWindowModified()


def test_tab_and_enter_move_on_and_typing_replaces_the_cell(app, data):
    data.grid.go_to(0, 5)
    for keys in ("120\t", "80\r", "81\r"):
        app.settle()  # the review of the last edit arrives while the next cell is open
        for key in keys:
            QTest.keyClicks(data.grid.focusWidget() or data.grid, key)
        app.settle()
    table = app.document.table
    assert table["高压值"].cells[0] == "120"
    assert table["低压值"].cells.tolist()[:3] == ["80", "81", "87"]


def test_rows_added_under_a_filter_are_shown(app, data):
    QTest.keyClicks(data.filter, "00060")
    QApplication.clipboard().setText("a\nb\nc\n")
    data.grid.go_to(0, 0)
    data.grid.paste()
    assert data.filter.text() == ""
    assert data.grid.cells.rowCount() == 62


def test_edits_under_a_sort_and_filter_reach_the_rows_shown(app, data):
    data.grid.select_column(3)
    QTest.keyClicks(data.filter, ">80")
    data.grid.sort(True)
    data.grid.select_column(3)
    data.grid.copy()
    assert QApplication.clipboard().text() == "90.4\n83.2\n80.6\n"
    data.grid.go_to(0, 5)
    data.grid.paste()
    cells = app.document.table["高压值"].cells
    assert cells[44] == "90.4"
    assert cells[20] == "83.2"
    assert cells[15] == "80.6"
