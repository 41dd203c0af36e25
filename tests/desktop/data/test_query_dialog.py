import sqlite3

from psobp_desktop.runtime.preferences import recall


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
