import numpy as np
import pytest
from invent import run_on, simulated_follow_up, table_of

from psobp_desktop.results.transfer_tab import TransferTab
from psobp_desktop.shell.project_sources import OpenedProject
from psobp_engine.cohort.proposal import propose_roles
from psobp_engine.storage.project import Project
from psobp_engine.storage.project_file import load_project, save_project

ROWS = 600


@pytest.fixture(scope="module")
def project():
    table = table_of(
        simulated_follow_up(ROWS, 0).columns,
        clinic=np.array(["east", "north", "west"])[np.arange(ROWS) % 3],
        enrolled=np.where(np.arange(ROWS) < 5, 2020, 2015),
    )
    return Project(table, propose_roles(table), runs=(run_on(table, epochs=10, folds=2),))


@pytest.fixture
def tab(app, project):
    app.window.show_project(OpenedProject(project))
    app.settle()
    tab = TransferTab(app.document)
    tab.setParent(app.window)
    return tab


def start(tab, column):
    tab.choice.choose(column)
    tab.start.click()


def test_a_validation_by_site_is_shown_and_saved(app, tab, tmp_path):
    start(tab, "clinic")
    app.settle()
    save_project(app.document.project, tmp_path / "p.psobproj")
    opened = load_project(tmp_path / "p.psobproj")
    (kept,) = opened.results_of(opened.runs[0]).transfers
    assert "Each of 3 sites" in tab.view.texts[1]
    assert kept.everyone.validation == tab.result.everyone.validation


def test_too_few_later_people_are_refused_in_the_tab(app, tab):
    start(tab, "enrolled")
    app.settle()
    assert "From 2020 on: 5 people" in tab.notices.texts[0]


def test_a_stop_keeps_nothing(app, tab):
    start(tab, "clinic")
    tab.stop.click()
    app.settle()
    assert tab.result is None
    assert tab.start.isEnabled()
