from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

# The columns' places in the `data` fixture.
IDENTIFIER = 0
WEIGHT = 3
SYSTOLIC = 5


def type_a_slip_as_the_third_weight(app, grid):
    grid.go_to(2, WEIGHT)
    QTest.keyClick(grid, "7")  # opens the cell's editor
    QTest.keyClicks(grid.focusWidget(), "o\r")
    app.settle()


def test_a_typed_cell_is_kept_until_it_is_undone(app, data):
    type_a_slip_as_the_third_weight(app, data.grid)
    assert app.document.table["体重"].cells[2] == "7o"
    assert app.window.isWindowModified()
    app.menu("Undo")
    assert app.document.table["体重"].cells[2] == "63.4"
    assert not app.window.isWindowModified()


def test_a_slip_is_listed_and_choosing_it_goes_to_its_cell(app, data):
    type_a_slip_as_the_third_weight(app, data.grid)
    _kinds, _counts, source_rows, _examples = data.problems.listing.sheet.columns
    assert source_rows[0] == "4"  # the header is row 1
    data.grid.go_to(0, IDENTIFIER)
    data.problems.listing.choose(0)
    assert data.grid.currentIndex().row() == 2
    assert data.grid.column_at == WEIGHT


def test_tab_and_enter_move_on_and_typing_replaces_the_cell(app, data):
    data.grid.go_to(0, SYSTOLIC)
    for keys in ("120\t", "80\r", "81\r"):
        app.settle()  # the review of the last edit arrives while the next cell is open
        for key in keys:
            QTest.keyClicks(data.grid.focusWidget() or data.grid, key)
        app.settle()
    table = app.document.table
    assert table["高压值"].cells[0] == "120"
    assert table["低压值"].cells.tolist()[:3] == ["80", "81", "87"]


def test_rows_added_under_a_filter_are_shown(app, data):
    QTest.keyClicks(data.filter, "00060")  # only the last of the 60 rows
    QApplication.clipboard().setText("a\nb\nc\n")
    data.grid.go_to(0, IDENTIFIER)
    data.grid.paste()
    assert data.filter.text() == ""
    assert data.grid.cells.rowCount() == 62


def test_edits_under_a_sort_and_filter_reach_the_rows_shown(app, data):
    data.grid.select_column(WEIGHT)
    QTest.keyClicks(data.filter, ">80")
    data.grid.sort(descending=True)
    data.grid.select_column(WEIGHT)
    data.grid.copy()
    assert QApplication.clipboard().text() == "90.4\n83.2\n80.6\n"
    data.grid.go_to(0, SYSTOLIC)
    data.grid.paste()
    cells = app.document.table["高压值"].cells
    assert cells[44] == "90.4"
    assert cells[20] == "83.2"
    assert cells[15] == "80.6"
