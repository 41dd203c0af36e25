import threading

from driver import retype
from invent import CASES
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QMessageBox

from psobp_desktop.document import document as document_module
from psobp_desktop.runtime.jobs import JobName
from psobp_engine.cohort.restriction import Restriction
from psobp_engine.cohort.visit_roles import OnsetRule
from psobp_engine.storage.setup_file import load_setup
from psobp_engine.tables.reading import read_table


def test_a_saved_set_up_reads_next_months_export(app, data, tmp_path):
    data.grid.select_column(5)
    retype(data.panel.fields["missing_codes"], "146")
    data.panel.role.choose("unused")
    app.file = tmp_path / "setup.json"
    app.menu("Save column set-up")
    app.open(CASES / "tables" / "legacy.xls")
    app.menu("Apply a saved set-up")
    assert app.document.table["高压值"].setup.missing_codes == ("146",)
    assert app.document.roles.unused == ("高压值",)


def test_unsaved_work_prompts_and_stays_if_it_cannot_be_saved(app, data, tmp_path):
    data.grid.delete_rows()
    app.reply = QMessageBox.StandardButton.Cancel
    assert not app.window.close()
    app.reply = QMessageBox.StandardButton.Save
    app.file = tmp_path / "no folder" / "p"
    assert not app.window.close()
    app.file = tmp_path / "p"
    app.menu("Close")
    assert len(app.open(tmp_path / "p.psobproj").document.table) == 59


def test_the_window_keeps_running_while_a_closing_project_is_saved(app, data, tmp_path):
    timer_fired = threading.Event()
    seen_by_the_save = []
    app.document.write(tmp_path / "p", lambda _: seen_by_the_save.append(timer_fired.wait(30)))
    QTimer.singleShot(0, timer_fired.set)
    assert app.window.close()
    assert seen_by_the_save == [True]


def choose_a_recipe(app):
    """Returns roles with a rule and a restriction of their own."""
    roles = app.document.roles
    visits = roles.visits.but(rule=OnsetRule(systolic=130, diastolic=80, confirmed=True))
    roles = roles.but(visits=visits, only=(Restriction(column="age_at_exam", low=40),))
    app.document.set_roles("", roles)
    return roles


def test_a_project_of_visits_reopens_with_its_recipe(app, visits, tmp_path):
    roles = choose_a_recipe(app)
    app.file = tmp_path / "visits.psobproj"
    app.menu("Save project")
    app.open(app.file)
    assert app.document.roles == roles


def test_a_set_up_carries_the_recipe_to_other_files(app, visits, tmp_path):
    roles = choose_a_recipe(app)
    app.file = tmp_path / "setup.json"
    app.menu("Save column set-up")
    app.menu("Close")
    app.drop(*(CASES / "visits").glob("year_*.csv"))
    app.menu("Apply a saved set-up")
    assert app.document.roles == roles


def test_an_export_waits_for_an_edit_that_is_under_way(app, data, tmp_path, monkeypatch):
    monkeypatch.setattr(document_module, "_QUICK_CELLS", 0)
    app.file = tmp_path / "clean.csv"
    data.grid.delete_rows()
    app.window.workspace.saving.export_table()
    app.document.jobs.finish(JobName.SAVE)
    assert len(read_table(app.file)) == 59


def test_a_saved_set_up_waits_for_an_edit_that_is_under_way(app, data, tmp_path, monkeypatch):
    monkeypatch.setattr(document_module, "_QUICK_CELLS", 0)
    app.file = tmp_path / "setup.json"
    data.grid.select_column(5)
    retype(data.panel.fields["missing_codes"], "146")
    app.window.workspace.saving.save_setup()
    app.document.jobs.finish(JobName.SAVE)
    saved = {setup.name: setup for setup in load_setup(app.file).columns}
    assert saved["高压值"].missing_codes == ("146",)
