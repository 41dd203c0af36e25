import sqlite3
import subprocess
import sys

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from invent import CASES, cell_texts
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox, QPushButton

from psobp_desktop.document import document as document_module
from psobp_desktop.runtime.jobs import JobName
from psobp_desktop.runtime.preferences import recall
from psobp_desktop.shell.probes import wait_until
from psobp_desktop.shell.recovery import abandoned_work
from psobp_engine.cohort.roles import Study
from psobp_engine.tables.setup import Kind

CONTROL = Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def data(app):
    app.open(CASES / "tables" / "gbk.csv")
    return app.step("data")


def opened(app, path, text):
    path.write_text(text, "utf-8")
    app.open(path)
    return app.step("data")


def press(widget, text):
    next(b for b in widget.findChildren(QPushButton) if b.text() == text and b.isVisible()).click()


def retype(field, text):
    field.selectAll()
    QTest.keyClicks(field, text)
    QTest.keyClick(field, Qt.Key.Key_Return)


def test_a_typed_cell_is_checked_listed_and_undone(app, data):
    data.grid.go_to(2, 3)
    QTest.keyClick(data.grid, "7")
    QTest.keyClicks(data.grid.focusWidget(), "o\r")
    app.settle()
    assert (app.document.table["体重"].cells[2], app.window.isWindowModified()) == ("7o", True)
    data.grid.go_to(0, 0)
    data.problems.listing.choose(0)
    assert (
        data.grid.currentIndex().row(),
        data.grid.column_at,
        data.problems.listing.sheet.columns[2][0],
    ) == (2, 3, "4")
    app.menu("Undo")
    assert (app.document.table["体重"].cells[2], app.window.isWindowModified()) == ("63.4", False)


def test_tab_and_enter_move_on_and_typing_replaces_the_cell(app, data):
    data.grid.go_to(0, 5)
    for keys in ("120\t", "80\r", "81\r"):
        app.settle()  # the review of the last edit arrives while the next cell is open
        for key in keys:
            QTest.keyClicks(data.grid.focusWidget() or data.grid, key)
        app.settle()
    table = app.document.table
    assert (table["高压值"].cells[0], table["低压值"].cells.tolist()[:3]) == (
        "120",
        ["80", "81", "87"],
    )


def test_rows_added_under_a_filter_are_shown(app, data):
    QTest.keyClicks(data.filter, "00060")
    QApplication.clipboard().setText("a\nb\nc\n")
    data.grid.go_to(0, 0)
    data.grid.paste()
    assert (data.filter.text(), data.grid.cells.rowCount()) == ("", 62)


def test_edits_under_a_sort_and_filter_reach_the_rows_shown(app, data):
    data.grid.select_column(3)
    QTest.keyClicks(data.filter, ">80")
    data.grid.sort(True)
    data.grid.select_column(3)
    data.grid.copy()
    assert QApplication.clipboard().text() == "90.4\n83.2\n80.6\n"
    data.grid.go_to(0, 5)
    data.grid.paste()
    assert [app.document.table["高压值"].cells[row] for row in (44, 20, 15)] == [
        "90.4",
        "83.2",
        "80.6",
    ]


def test_replacing_merging_and_renaming_keep_roles_and_levels_in_step(app, data):
    data.find_bar.old.setText("每天")
    data.find_bar.new.setText("经常")
    data.find_bar.replace_all.click()
    data.grid.select_column(4)
    app.settle()
    assert app.document.table["饮酒"].levels == ("无", "偶尔", "每天", "经常")
    for row in (1, 3):
        data.panel.levels.list.item(row).setSelected(True)
    data.panel.levels.merge.click()
    assert set(app.document.table["饮酒"].values) == {0, 1}
    data.grid.select_column(7)
    retype(data.panel.fields["name"], "onset")
    app.settle()
    assert app.document.cohort.roles.onset_age == "onset"


@pytest.mark.parametrize("in_background", [False, True])
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=12)
@given(
    moves=st.lists(st.tuples(st.integers(0, 7), st.integers(0, 40), st.integers(0, 3)), max_size=8)
)
def test_undo_restores_any_sequence_of_edits(app, data, monkeypatch, in_background, moves):
    monkeypatch.setattr(document_module, "_QUICK_CELLS", 0 if in_background else 10**6)
    document, grid = app.document, data.grid

    def state():
        table = document.table
        return (
            cell_texts(table),
            [c.setup for c in table.columns],
            table.left_out.tolist(),
            document.roles,
        )

    before = state()
    QApplication.clipboard().setText("1\tx\n2\ty\n")
    edits = [
        grid.clear_cells,
        grid.paste,
        grid.delete_rows,
        grid.delete_columns,
        lambda: grid.leave_out(True),
    ]
    edits += [
        lambda: grid.insert_row(False),
        lambda: data.panel.kind.choose(Kind.TEXT),
        lambda: data.panel.role.choose("event"),
    ]
    for edit, row, column in moves:
        grid.go_to(row, min(column, grid.cells.columnCount() - 1))
        edits[edit]()
        document.jobs.finish(JobName.EDIT)
    after, steps = state(), document.undo.index()
    document.undo.setIndex(0)
    assert state() == before
    document.undo.setIndex(steps)
    assert state() == after
    document.undo.setIndex(0)


def test_an_ambiguous_value_is_asked_about_before_training(app, tmp_path):
    data = opened(
        app,
        tmp_path / "a.csv",
        "dose,onset_age\n" + "".join(f'"1,{200 + n}",{40 + n % 7}\n' for n in range(30)),
    )
    assert app.document.cohort is None
    press(data.notices, "A decimal mark")
    app.settle()
    assert app.document.cohort.people.values[0, 0] == 1.2


def test_the_kind_of_table_proposes_its_columns(app, tmp_path):
    rows = "".join(
        f"{n % 7},{60 + n % 9},{n % 2},{30 + n // 3 if n % 2 else ''}\n" for n in range(60)
    )
    data = opened(app, tmp_path / "a.csv", "x,age,hypertension,onset_age\n" + rows)
    assert "wastes the 30 healthy rows" in data.notices.texts[0]
    data.study.study.choose(Study.SURVEY)
    app.settle()
    assert (app.document.roles.event, app.document.roles.last_age, data.account.text()) == (
        "hypertension",
        "age",
        "60 rows: 60 used",
    )


def test_import_options_preview_another_reading(app, data):
    press(data, "Import options…")
    app.settle()
    dialog = app.dialog
    assert (dialog.header.value(), dialog.encoding.value) == (1, "gb18030")
    dialog.header.setValue(0)
    app.settle()
    dialog.kind.choose(Kind.TEXT)
    dialog.ok.click()
    assert (len(app.document.table), app.document.table.columns[0].kind) == (61, Kind.TEXT)


def test_a_saved_set_up_reads_next_months_export(app, data, tmp_path):
    data.grid.select_column(5)
    retype(data.panel.fields["missing_codes"], "146")
    data.panel.role.choose("unused")
    app.file = tmp_path / "setup.json"
    app.menu("Save column set-up")
    app.open(CASES / "tables" / "legacy.xls")
    app.menu("Apply a saved set-up")
    assert (app.document.table["高压值"].setup.missing_codes, app.document.roles.unused) == (
        ("146",),
        ("高压值",),
    )


def test_a_database_file_asks_for_a_query_and_stores_neither_it_nor_a_password(app, tmp_path, home):
    connection = sqlite3.connect(tmp_path / "a.db")
    connection.executescript("CREATE TABLE t (a, b); INSERT INTO t VALUES (1, 'Li'), (2, 'Wu');")
    connection.close()
    app.open(tmp_path / "a.db")
    app.dialog.password.setText("hunter2")
    app.dialog.sql.setPlainText("SELECT * FROM t WHERE b <> 'Zhang'")
    app.dialog.ok.click()
    app.settle()
    assert (len(app.document.table), recall("database")) == (2, str(tmp_path / "a.db"))
    assert not {"hunter2", "Zhang"} & set(
        (home / "preferences.ini").read_text().replace("'", " ").replace("=", " ").split()
    )


def test_a_bad_file_leaves_the_open_project_alone(app, data, tmp_path):
    (tmp_path / "empty.csv").touch()
    app.open(tmp_path / "empty.csv")
    assert (app.window.notices.texts, len(app.document.table)) == (["empty.csv is empty."], 60)


def test_unsaved_work_prompts_and_stays_if_it_cannot_be_saved(app, data, tmp_path):
    data.grid.delete_rows()
    app.reply = QMessageBox.StandardButton.Cancel
    assert not app.window.close()
    app.reply, app.file = QMessageBox.StandardButton.Save, tmp_path / "no folder" / "p"
    assert not app.window.close()
    app.file = tmp_path / "p"
    app.menu("Close")
    assert len(app.open(tmp_path / "p.psobproj").document.table) == 59


EDIT_AND_WAIT = """
import sys, driver, pathlib
app = driver.Driver(pathlib.Path(sys.argv[1]))
app.step("data").grid.delete_rows()
driver.wait_until(lambda: False)
"""


@pytest.mark.parametrize("launch_with", [None, CASES / "tables" / "clean.csv"])
def test_unsaved_work_is_offered_back_after_a_kill(app, home, launch_with):
    command = [sys.executable, "-c", EDIT_AND_WAIT, CASES / "tables" / "gbk.csv"]
    with subprocess.Popen(command, cwd=CASES.parent) as other:
        try:
            wait_until(lambda: list(home.glob("unsaved/*.psobproj")), 60)
            assert not abandoned_work()  # its window is still open
        finally:
            other.kill()
    app.window.start(launch_with)
    app.settle()
    press(app.window, "Recover")
    app.settle()
    assert (len(app.document.table), app.document.modified) == (59, True)
    app.menu("Close")
    assert not list(home.glob("unsaved/*"))
