from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from psobp_desktop.document.step_name import StepName
from psobp_desktop.runtime.preferences import recall
from psobp_desktop.shell.probes import wait_until


def test_the_start_page_opens_the_sample(app):
    app.window.page.sample.click()
    app.settle()
    assert app.document.table.invented
    assert app.document.cohort.visits


def test_a_projects_actions_show_only_while_one_is_open(app):
    assert not app.action("Save project").isVisible()
    app.open()
    assert app.action("Save project").isVisible()
    app.menu("Close")
    assert not app.action("Save project").isVisible()


def test_shortcuts_still_work_once_a_menu_has_changed_the_appearance(app, data):
    data.grid.delete_rows()
    app.action("Appearance").menu().actions()[-1].trigger()
    app.settle()
    assert recall("appearance") == "dark"
    wait_until(app.window.isActiveWindow, seconds=10)
    QTest.keyClick(app.window, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert not app.document.modified
    QTest.keyClick(app.window, Qt.Key.Key_4, Qt.KeyboardModifier.ControlModifier)
    assert app.window.workspace.step(StepName.RESULTS).isVisible()
