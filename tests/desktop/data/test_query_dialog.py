import sqlite3

import pytest
import sqlalchemy
from databases import execute, server_address
from driver import press
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from psobp_desktop.runtime.preferences import recall
from psobp_engine.tables.sources.addresses import without_password

CLINIC = """
CREATE TABLE "visits 2018" (id, visit_date, systolic, diastolic);
INSERT INTO "visits 2018" VALUES ('A1', '2018-03-01', 120, 80), ('A2', '2018-04-01', 130, 84);
CREATE TABLE "visits 2019" (id, visit_date, systolic, diastolic);
INSERT INTO "visits 2019" VALUES ('A1', '2019-03-01', 124, 82), ('A2', '2019-04-01', 150, 92);
CREATE TABLE waiting (id);
CREATE VIEW without_end AS
    WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up) SELECT max(n) FROM up;
"""


@pytest.fixture
def dialog(app, tmp_path):
    connection = sqlite3.connect(tmp_path / "clinic.db")
    connection.executescript(CLINIC)
    connection.close()
    app.open(tmp_path / "clinic.db")
    return app.dialog


def listed(dialog):
    columns = dialog.browser.tables.sheet.columns
    return columns[0].tolist() if columns else []


def click_table(dialog, name, modifier=Qt.KeyboardModifier.NoModifier):
    tables = dialog.browser.tables
    cell = tables.visualRect(tables.model().index(listed(dialog).index(name), 0))
    QTest.mouseClick(tables.viewport(), Qt.MouseButton.LeftButton, modifier, cell.center())


def test_a_database_file_asks_for_a_query_and_stores_neither_it_nor_a_password(app, tmp_path, home):
    connection = sqlite3.connect(tmp_path / "a.db")
    connection.executescript("CREATE TABLE t (a, b); INSERT INTO t VALUES (1, 'Li'), (2, 'Wu');")
    connection.close()
    app.open(tmp_path / "a.db")
    app.dialog.password.setText("hunter2")
    app.dialog.sql.setPlainText("SELECT * FROM t WHERE b <> 'Zhang'")
    app.dialog.ok.click()
    app.settle()
    assert len(app.document.table) == 2
    assert recall("database") == str(tmp_path / "a.db")
    stored = (home / "preferences.ini").read_text()
    assert "hunter2" not in stored
    assert "Zhang" not in stored


def test_a_database_file_lists_its_tables_and_views_at_once(dialog):
    assert listed(dialog) == ["visits 2018", "visits 2019", "waiting", "without_end"]


def test_choosing_a_table_previews_it_and_writes_its_query(app, dialog):
    click_table(dialog, "visits 2019")
    app.settle()
    assert dialog.sql.toPlainText() == 'SELECT * FROM "visits 2019"'
    assert dialog.browser.preview.sheet.columns[2].tolist() == ["124", "150"]


def test_an_empty_table_says_so(app, dialog):
    click_table(dialog, "waiting")
    app.settle()
    assert dialog.browser.preview_caption.text() == "waiting has no rows."


def test_several_chosen_tables_are_combined(app, dialog):
    click_table(dialog, "visits 2018")
    click_table(dialog, "visits 2019", Qt.KeyboardModifier.ControlModifier)
    dialog.ok.click()
    app.settle()
    assert sorted(app.document.table["systolic"].cells.tolist()) == ["120", "124", "130", "150"]


def test_undo_brings_back_a_typed_query(dialog):
    QTest.keyClicks(dialog.sql, "SELECT 1")
    click_table(dialog, "waiting")
    dialog.sql.undo()
    assert dialog.sql.toPlainText() == "SELECT 1"


def test_a_slow_preview_gives_way_to_the_next_choice(app, dialog):
    click_table(dialog, "without_end")
    click_table(dialog, "visits 2018")
    app.settle()
    assert dialog.browser.preview_caption.text() == "First rows of visits 2018"


def test_cancel_ends_a_slow_preview_and_a_slow_import(app, dialog):
    click_table(dialog, "without_end")
    dialog.ok.click()
    press(dialog, "Cancel")
    app.settle()
    assert recall("database") == ""


def test_another_address_empties_the_list(dialog):
    QTest.keyClicks(dialog.address, "x")
    assert listed(dialog) == []


def test_importing_nothing_asks_for_a_table(app, dialog):
    dialog.ok.click()
    app.settle()
    assert dialog.notices.texts == ["Choose a table, or type a query."]
    assert dialog.ok.isEnabled()


@pytest.mark.parametrize("kind", ["postgres", "mariadb"])
def test_a_server_lists_its_tables_once_the_password_is_right(app, kind):
    address = server_address(kind)
    execute(address, "CREATE TABLE IF NOT EXISTS browsed (n INT)")
    app.menu("Import from a database")
    dialog = app.dialog
    dialog.address.setText(without_password(address))
    dialog.password.setText("hunter2")
    press(dialog, "Show tables")
    app.settle()
    assert dialog.notices.texts[0].startswith("The database cannot be opened")
    dialog.password.setText(sqlalchemy.make_url(address).password)
    QTest.keyClick(dialog.password, Qt.Key.Key_Return)
    app.settle()
    assert "browsed" in listed(dialog)
    assert dialog.notices.texts == []
