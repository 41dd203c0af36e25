import socket
import subprocess
import sys
from pathlib import Path

from driver import Driver, start_long_run
from invent import CASES, cases_columns, cohort_of, table_of
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

from psobp_desktop.runtime.preferences import recall
from psobp_desktop.shell.probes import fill_in
from psobp_desktop.shell.project_sources import OpenedProject
from psobp_desktop.shell.start_page import StartPage
from psobp_engine.storage.project import Project

OPEN_AND_LIST_MODULES = """
import sys, driver, pathlib
with driver.Driver(pathlib.Path(sys.argv[1])) as app:
    assert app.window.page.form
    print(*sys.modules)
"""


def test_the_last_model_opens_by_itself(app, form):
    with Driver() as again:
        assert again.window.page.model == form.model


def test_a_last_model_that_no_longer_opens_gives_the_start_page_and_the_reason(app, form):
    model_file = Path(recall("last_model"))
    model_file.write_bytes(model_file.read_bytes()[:200])
    with Driver() as again:
        assert isinstance(again.window.page, StartPage)
        assert again.window.notices.texts


def test_the_clinicians_form_loads_neither_numba_nor_pandas(app, form):
    command = [sys.executable, "-c", OPEN_AND_LIST_MODULES, recall("last_model")]
    modules = subprocess.check_output(command, cwd=CASES.parent, text=True).split()
    assert "numba" not in modules
    assert "pandas" not in modules


def test_opening_another_file_stops_the_run_and_nothing_arrives_late(trained):
    start_long_run(trained)
    trained.open(CASES / "tables" / "clean.csv")
    assert len(trained.document.table) == 60
    assert trained.document.run is None


def test_closing_while_paused_is_clean(trained):
    start_long_run(trained).pause.click()
    jobs = trained.document.jobs
    assert trained.window.close()
    assert jobs.idle


def test_markup_in_names_stays_text_on_every_screen(app):
    columns = cases_columns()
    table = table_of(
        {"<b>w</b>": columns["weight"], "<i>k": ["<u>a", "b"] * 200}, onset_age=columns["onset_age"]
    )
    app.window.show_project(OpenedProject(Project(table, cohort_of(table).roles)))
    app.settle()
    app.train(reducer="none")
    assert "&lt;b&gt;w" in app.step("reduction").cuts.plot.plotItem.titleLabel.text
    app.step("results")
    fill_in(app.step("predict").page)
    labels = [label for label in app.window.findChildren(QLabel) if "<" in label.text()]
    assert labels
    assert all(label.textFormat() == Qt.TextFormat.PlainText for label in labels)
    assert not any("<b>" in widget.toolTip() for widget in app.window.findChildren(QWidget))


def test_no_step_opens_a_connection(trained, monkeypatch):
    attempts = []
    monkeypatch.setattr(socket.socket, "__init__", lambda *args, **_: attempts.append(args))
    trained.train(epochs=3)
    for name in ("data", "reduction", "results", "predict"):
        trained.step(name)
    trained.menu("Manual")
    assert not attempts
